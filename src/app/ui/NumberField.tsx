import { type ComponentProps, type ReactNode, useState } from 'react';
import kit from './kit.module.css';

/** Props for an input whose text counts on Enter or on leaving it. Escape puts `value` back. */
export function useDraft(
  value: string | number,
  onCommit: (typed: string) => void,
): Pick<ComponentProps<'input'>, 'value' | 'onChange' | 'onBlur' | 'onKeyDown'> {
  const [draft, setDraft] = useState<string | null>(null);

  function commit(): void {
    setDraft(null);
    if (draft !== null) onCommit(draft.trim());
  }

  return {
    value: draft ?? value,
    onChange: ({ target }) => setDraft(target.value),
    onBlur: commit,
    onKeyDown({ key }) {
      if (key === 'Enter') commit();
      if (key === 'Escape') setDraft(null);
    },
  };
}

interface NumberFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: number;
  min: number;
  max: number;
  whole?: boolean;
  onCommit(value: number): void;
}

/** Commits on Enter or on leaving, within its range. What is not a number is put back. */
export function NumberField({
  value,
  min,
  max,
  whole,
  onCommit,
  className,
  ...rest
}: NumberFieldProps): ReactNode {
  const draft = useDraft(value, (text) => {
    const typed = text ? Number(text) : NaN;
    const next = Math.max(min, Math.min(whole ? Math.round(typed) : typed, max));
    if (!Number.isNaN(next) && next !== value) onCommit(next);
  });
  return (
    <input
      className={`${kit.field} ${className ?? ''}`}
      inputMode={whole ? 'numeric' : 'decimal'}
      {...draft}
      {...rest}
    />
  );
}

import { type ComponentProps, type ReactNode, useState } from 'react';
import kit from './kit.module.css';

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
  const [draft, setDraft] = useState<string | null>(null);

  function commit(): void {
    const typed = draft?.trim() ? Number(draft) : NaN;
    const next = Math.max(min, Math.min(whole ? Math.round(typed) : typed, max));
    setDraft(null);
    if (!Number.isNaN(next) && next !== value) onCommit(next);
  }

  return (
    <input
      className={`${kit.field} ${className ?? ''}`}
      inputMode={whole ? 'numeric' : 'decimal'}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(null);
      }}
      {...rest}
    />
  );
}

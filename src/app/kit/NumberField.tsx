import type { ComponentProps, ReactNode } from 'react';
import { useDraft } from './draft';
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

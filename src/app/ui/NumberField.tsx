import { type ComponentProps, createContext, type ReactNode, use, useEffect, useRef, useState } from 'react';
import kit from './kit.module.css';
import { readNumber } from './typed-number';

/** Tells the person why what they typed was not taken. */
export const Refuse = createContext((_reason: string): void => {});

/**
 * Props for an input whose text counts on Enter, on leaving it, and when it is taken off the page. Escape puts `value`
 * back. The text goes to the `onCommit` that it was typed for, so give the input a `key` that names its subject.
 */
export function useDraft(
  value: string | number,
  onCommit: (typed: string) => void,
): Pick<ComponentProps<'input'>, 'value' | 'onChange' | 'onBlur' | 'onKeyDown'> {
  const [draft, setDraft] = useState<string | null>(null);
  const pending = useRef<() => void>(null);
  useEffect(() => () => pending.current?.(), []);

  function finish(taken: boolean): void {
    const commit = pending.current;
    pending.current = null;
    setDraft(null);
    if (taken) commit?.();
  }

  return {
    value: draft ?? value,
    onChange({ target: { value: typed } }) {
      setDraft(typed);
      pending.current = () => onCommit(typed.trim());
    },
    onBlur: () => finish(true),
    onKeyDown({ key }) {
      if (key === 'Enter' || key === 'Escape') finish(key === 'Enter');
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

/** Commits on Enter or on leaving. What is not a number within its range is refused, with the reason. */
export function NumberField({
  value,
  min,
  max,
  whole,
  onCommit,
  className,
  ...rest
}: NumberFieldProps): ReactNode {
  const refuse = use(Refuse);
  const draft = useDraft(value, (text) => {
    if (!text) return;
    const next = whole ? Math.round(readNumber(text)) : readNumber(text);
    if (next >= min && next <= max) return next === value ? undefined : onCommit(next);
    const range = [min, max].map((end) => end.toLocaleString('en', { maximumSignificantDigits: 10 }));
    refuse(`“${text}” is not a number from ${range.join(' to ')}, so it stays at ${value}.`);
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

import { type ComponentProps, useState } from 'react';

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

// The steps of the map's Undo. Whatever changes the mission's text is one, be it on the map or in the editor.

const MOST_STEPS = 200;

export interface History {
  readonly text: string;
  /** Earlier and later texts, the nearest last. */
  readonly past: readonly string[];
  readonly future: readonly string[];
  /** Changes in a row with one name, such as typing or the nudges of an arrow key, are undone together. */
  readonly gesture: string | null;
}

export function historyFrom(text: string): History {
  return { text, past: [], future: [], gesture: null };
}

export function changedTo(history: History, text: string, gesture: string | null): History {
  if (text === history.text) return history;
  const continued = gesture !== null && gesture === history.gesture;
  const past = continued ? history.past : [...history.past, history.text].slice(-MOST_STEPS);
  return { text, past, future: [], gesture };
}

/** One step back into the past, or on into the future. */
export function stepped(history: History, from: 'past' | 'future'): History {
  const [text, to] = [history[from].at(-1), from === 'past' ? 'future' : 'past'] as const;
  if (text === undefined) return history;
  return {
    ...history,
    text,
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], history.text],
    gesture: null,
  };
}

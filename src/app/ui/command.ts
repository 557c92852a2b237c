import type { LucideIcon } from 'lucide-react';

/** Something the user can do, from a button or a key. */
export interface Command {
  readonly name: string;
  /** As `Ctrl+Enter`, `Shift+ArrowLeft`, `Space`, `[` or `F`. Ctrl stands for ⌘ too. One without Ctrl yields to typing. */
  readonly shortcut?: string;
  readonly icon?: LucideIcon;
  /** Why it cannot be done just now, or null if it can. */
  obstacle?(): string | null;
  run(): unknown;
}

const KEY_SIGNS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** A shortcut's keys, as they are printed on them. */
export function keysOf(shortcut: string): string[] {
  return shortcut.split('+').map((key) => KEY_SIGNS[key] ?? key);
}

type Keystroke = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** A keystroke in the notation of `Command.shortcut`. A sign such as `?` already says whether Shift was held. */
export function shortcutOf({ key, ctrlKey, metaKey, shiftKey, altKey }: Keystroke): string {
  const sign = /^[^a-z ]$/i.test(key);
  // AltGr, which many layouts need for `[` and `]`, reads as Ctrl+Alt on Windows and as Alt on a Mac.
  if (sign && altKey) return key;
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && !sign && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

const TAKES_TEXT =
  'input:not([type=checkbox], [type=range]), textarea, select, [role=textbox], .monaco-editor, [role=dialog], [role=menu]';

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest(TAKES_TEXT) !== null;
}

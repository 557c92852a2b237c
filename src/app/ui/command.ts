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
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, [role=textbox], .monaco-editor';
const TAKES_EVERY_KEY = '[data-modal], [role=menu]';

/**
 * Notes whether the focus was last moved by a pointer. A control that was clicked keeps the focus by accident, so it
 * yields its keys to the page; one that was reached by keyboard keeps them.
 */
export function watchFocus(): void {
  const { dataset } = document.documentElement;
  const note = (by: string) => void (dataset.focusedBy === by || (dataset.focusedBy = by));
  addEventListener('pointerdown', () => note('pointer'), { capture: true });
  addEventListener('keydown', ({ key }) => key === 'Tab' && note('keyboard'), { capture: true });
}

export function wasClicked(): boolean {
  return document.documentElement.dataset.focusedBy === 'pointer';
}

/** Whether a letter belongs to what has the focus, and not to the page. */
export function isTyping({ target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return (
    target.closest(`${TAKES_TEXT}, ${TAKES_EVERY_KEY}`) !== null ||
    (target.matches('select') && !wasClicked())
  );
}

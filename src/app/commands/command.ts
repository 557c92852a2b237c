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

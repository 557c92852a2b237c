import type { KeyboardEvent } from 'react';
import { shortcutOf } from '../commands/keys';
import { redo, undo } from './session';

const HISTORY_KEYS: Readonly<Record<string, () => void>> = {
  'Ctrl+Z': undo,
  'Ctrl+Shift+Z': redo,
  'Ctrl+Y': redo,
};

/** Undo and redo, wherever in the scene editor the focus is. */
export function takeHistoryKeys(event: KeyboardEvent): void {
  const travel = HISTORY_KEYS[shortcutOf(event)];
  if (!travel) return;
  event.preventDefault();
  travel();
}

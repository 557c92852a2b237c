import { COMMANDS } from '.';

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

function perform(event: KeyboardEvent, shortcut: string): void {
  const command = COMMANDS.find((command) => command.shortcut === shortcut);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command.run();
}

export function startShortcuts(): void {
  // Shortcuts with Ctrl are taken on the way down, before the editor sees them.
  addEventListener(
    'keydown',
    (event) => {
      const shortcut = shortcutOf(event);
      if (shortcut.startsWith('Ctrl+')) perform(event, shortcut);
    },
    { capture: true },
  );
  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    const ownKeys =
      shortcut === 'Space' ? 'button, summary, input' : /^(Home|End)$/.test(shortcut) ? 'input' : null;
    const taken = ownKeys !== null && event.target instanceof Element && event.target.matches(ownKeys);
    if (!event.defaultPrevented && !taken && !isTyping(event)) perform(event, shortcut);
  });
}

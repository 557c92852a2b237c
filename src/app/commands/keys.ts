import { isTyping, shortcutOf } from '../ui/command';
import { COMMANDS } from '.';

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

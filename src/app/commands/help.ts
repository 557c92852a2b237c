import { BookOpen, Keyboard, Search } from 'lucide-react';
import { showDialog } from '../stores/layout';
import type { Command } from '../ui/command';

export const showDocs: Command = { name: 'Docs', icon: BookOpen, run: () => showDialog('docs') };

export const showPalette: Command = {
  name: 'Command palette',
  shortcut: 'Ctrl+K',
  icon: Search,
  run: () => showDialog('palette'),
};

export const showShortcuts: Command = {
  name: 'Keyboard shortcuts',
  shortcut: '?',
  icon: Keyboard,
  run: () => showDialog('shortcuts'),
};

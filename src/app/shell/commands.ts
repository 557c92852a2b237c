// The commands and dialogs of the page itself, which belong to no feature.
import { BookOpen, FolderTree, Keyboard, Maximize2, PanelBottom, Search, SunMoon } from 'lucide-react';
import { app } from '../common/app';
import { continueHere, dismissGhost, nextSeed, repeat, restart, run } from '../common/commands';
import type { Feature } from '../common/feature';
import { toggleTheme } from '../common/theme';
import { isCraft } from '../state/recording';
import { CAMERAS } from '../state/screen';
import { createPreference } from '../state/store';
import { PLAYING_COMMANDS } from '../timeline/commands';
import { lazily } from '../ui/Guard';
import type { Command } from '../ui/command';

export const showDocs: Command = { name: 'Docs', icon: BookOpen, run: () => app.layout.showDialog('docs') };

export const showPalette: Command = {
  name: 'Command palette',
  shortcut: 'Ctrl+K',
  icon: Search,
  run: () => app.layout.showDialog('palette'),
};

export const showShortcuts: Command = {
  name: 'Keyboard shortcuts',
  shortcut: '?',
  icon: Keyboard,
  run: () => app.layout.showDialog('shortcuts'),
};

export const nextCamera: Command = {
  name: 'Next camera',
  shortcut: 'C',
  run: () => app.viewing.setCamera(CAMERAS[(CAMERAS.indexOf(app.viewing.get().camera) + 1) % CAMERAS.length]),
};

function selectNeighbour(direction: 1 | -1): void {
  const ids = (app.playback.frame?.entities ?? [])
    .filter(({ info }) => isCraft(info) || info.referee)
    .map(({ info }) => info.id);
  const place = ids.findIndex((id) => id === app.selection.get().id);
  if (ids.length) app.selection.select(ids.at((place + direction) % ids.length)!);
}

export const nextEntity: Command = {
  name: 'Select the next entity',
  shortcut: 'N',
  run: () => selectNeighbour(1),
};

export const previousEntity: Command = {
  name: 'Select the previous entity',
  shortcut: 'Shift+N',
  run: () => selectNeighbour(-1),
};

export const fillPage: Command = {
  name: 'Fill the page with the view',
  shortcut: 'F',
  icon: Maximize2,
  run: () => app.layout.setViewOnly(!app.layout.get().viewOnly),
};

/** In a narrower window the file tree starts closed, to leave the width to the view. */
const ROOM_FOR_FILES_PX = 1600;

const [fileTree, setFileTree] = createPreference(app.preferences, 'file-tree', {
  shown: globalThis.innerWidth >= ROOM_FOR_FILES_PX,
});
export { fileTree };

export const toggleFiles: Command = {
  name: 'Show or hide the files',
  shortcut: 'Ctrl+B',
  icon: FolderTree,
  run: () => setFileTree({ shown: !fileTree.get().shown }),
};

export const togglePanels: Command = {
  name: 'Fold or unfold the panels',
  shortcut: 'Ctrl+J',
  icon: PanelBottom,
  run: () => app.layout.setFolded(!app.layout.get().folded),
};

export const switchTheme: Command = {
  name: 'Switch between dark and light themes',
  icon: SunMoon,
  run: toggleTheme,
};

export const shellFeature: Feature = {
  commands: {
    Running: [run, repeat, nextSeed, continueHere, restart, dismissGhost],
    'Finding your way': [showDocs, showPalette, showShortcuts, toggleFiles, togglePanels],
    Watching: [nextCamera, nextEntity, previousEntity, fillPage, switchTheme],
    Playing: PLAYING_COMMANDS,
  },
  dialogs: {
    docs: lazily(() => import('./Docs'), 'Docs'),
    shortcuts: lazily(() => import('./Shortcuts'), 'Shortcuts'),
  },
};

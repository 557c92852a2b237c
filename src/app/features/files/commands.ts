import {
  Archive,
  Download,
  FileArchive,
  FilePlus,
  FolderOpen,
  GitFork,
  History,
  PackageOpen,
  PackagePlus,
  Pencil,
  RotateCcw,
  Trash2,
  Undo2,
} from 'lucide-react';
import { app } from '../../common/app';
import type { Command } from '../../ui/command';
import { pickFiles, pickFolder } from './opening';
import { isFile, target } from './target';

const NO_FILE = 'Pick a file first.';

const original = () => app.files.originalOf(target());
const downloads = () => import('./downloads');
const fail = (error: unknown) => app.notices.report('change', error);

export const openFolder: Command = { name: 'Open a pack folder…', icon: FolderOpen, run: pickFolder };

export const openFiles: Command = {
  name: 'Open a zip, script or recording…',
  shortcut: 'Ctrl+O',
  icon: FileArchive,
  run: pickFiles,
};

export const newFile: Command = {
  name: 'New file…',
  icon: FilePlus,
  run: () => app.layout.showDialog('new-file'),
};

export const newPack: Command = {
  name: 'New pack…',
  icon: PackagePlus,
  run: () => app.layout.showDialog('new-pack'),
};

export const forkPack: Command = {
  name: 'Fork a pack…',
  icon: GitFork,
  run: () => app.layout.showDialog('fork-pack'),
};

function whyUntouchable(): string | null {
  return isFile(target()) ? app.changes.whyFixed(target()) : NO_FILE;
}

export const rename: Command = {
  name: 'Rename the file…',
  icon: Pencil,
  obstacle: whyUntouchable,
  run: () => app.layout.showDialog('rename-file'),
};

export const remove: Command = {
  name: 'Delete the file or pack',
  icon: Trash2,
  obstacle() {
    if (target().path !== '') return whyUntouchable();
    return app.files.own().packs.has(target().pack) ? null : 'It is not one of your own.';
  },
  run: () =>
    (isFile(target()) ? app.changes.deleteFile(target()) : app.changes.deletePack(target().pack)).catch(fail),
};

export const revert: Command = {
  name: 'Revert to the original',
  icon: RotateCcw,
  obstacle() {
    if (original() === undefined) return isFile(target()) ? 'You added this file.' : NO_FILE;
    return original() === app.files.textOf(target()) ? 'It is not edited.' : null;
  },
  run: () => app.changes.putFile(target(), original()!, `Reverted ${target().path}.`).catch(fail),
};

export const undo: Command = {
  name: 'Undo the last change to files',
  icon: Undo2,
  obstacle: () => (app.changes.canUndo() ? null : 'There is none.'),
  run: app.changes.undo,
};

export const showHistory: Command = {
  name: 'History…',
  icon: History,
  run: () => app.layout.showDialog('history'),
};

export const exportPack: Command = {
  name: 'Export the pack as a zip',
  icon: PackageOpen,
  run: async () => (await downloads()).downloadPack(target().pack),
};

export const downloadAll: Command = {
  name: 'Download all my changes',
  icon: Download,
  run: async () => (await downloads()).downloadWork(),
};

export const showSavedWork: Command = {
  name: 'Saved work…',
  icon: Archive,
  run: () => app.layout.showDialog('saved-work'),
};

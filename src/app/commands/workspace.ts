import {
  Download,
  FilePlus,
  GitFork,
  History,
  PackageOpen,
  PackagePlus,
  Pencil,
  RotateCcw,
  Share2,
  Trash2,
  Undo2,
} from 'lucide-react';
import { useOpened } from '../replays/opened';
import { backToDraft } from '../sharing/visit';
import { textOf } from '../stores/files';
import { showDialog } from '../stores/layout';
import { findPack } from '../stores/packs';
import type { Command } from '../ui/command';
import { canUndo, undoChange } from '../workspace/changes';
import { deleteFile, putFile, whyFixed } from '../workspace/file-changes';
import { deletePack } from '../workspace/pack-changes';
import { isFile, target } from '../workspace/target';
import { useWorkspace } from '../workspace/workspace';

const NO_FILE = 'Pick a file first.';

const original = () => findPack(target().pack)?.texts[target().path];
const downloads = () => import('../features/files/downloads');

export const share: Command = {
  name: 'Share a link…',
  icon: Share2,
  run: () => showDialog('share'),
};

export const leaveLink: Command = {
  name: 'Back to my draft',
  icon: Undo2,
  obstacle: () => (useWorkspace.getState().draftAside ? null : 'No link is open.'),
  run: backToDraft,
};

export const newFile: Command = { name: 'New file…', icon: FilePlus, run: () => showDialog('new-file') };

export const newPack: Command = { name: 'New pack…', icon: PackagePlus, run: () => showDialog('new-pack') };

export const forkPack: Command = { name: 'Fork a pack…', icon: GitFork, run: () => showDialog('fork-pack') };

function whyUntouchable(): string | null {
  if (useOpened.getState().file) return 'A recording is open.';
  return isFile(target()) ? whyFixed(target()) : NO_FILE;
}

export const rename: Command = {
  name: 'Rename the file…',
  icon: Pencil,
  obstacle: whyUntouchable,
  run: () => showDialog('rename-file'),
};

export const remove: Command = {
  name: 'Delete the file or pack',
  icon: Trash2,
  obstacle() {
    if (target().path !== '') return whyUntouchable();
    return useWorkspace.getState().packs.has(target().pack) ? null : 'It is not one of your own.';
  },
  run: () => (isFile(target()) ? deleteFile(target()) : deletePack(target().pack)),
};

export const revert: Command = {
  name: 'Revert to the original',
  icon: RotateCcw,
  obstacle() {
    if (original() === undefined) return isFile(target()) ? 'You added this file.' : NO_FILE;
    return original() === textOf(target()) ? 'It is not edited.' : null;
  },
  run: () => putFile(target(), original()!, `Reverted ${target().path}.`),
};

export const undo: Command = {
  name: 'Undo the last change to files',
  icon: Undo2,
  obstacle: () => (canUndo() ? null : 'There is none.'),
  run: undoChange,
};

export const showHistory: Command = { name: 'History…', icon: History, run: () => showDialog('history') };

export const exportPack: Command = {
  name: 'Export the pack as a zip',
  icon: PackageOpen,
  run: async () => (await downloads()).downloadPack(target().pack),
};

export const downloadDraft: Command = {
  name: 'Download all my changes',
  icon: Download,
  run: async () => (await downloads()).downloadDraft(),
};

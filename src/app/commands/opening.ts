import { FileArchive, FolderOpen } from 'lucide-react';
import { pickFiles, pickFolder } from '../features/files/opening';
import type { Command } from '../ui/command';

export const openFolder: Command = { name: 'Open a pack folder…', icon: FolderOpen, run: pickFolder };

export const openFiles: Command = {
  name: 'Open a zip, script or recording…',
  shortcut: 'Ctrl+O',
  icon: FileArchive,
  run: pickFiles,
};

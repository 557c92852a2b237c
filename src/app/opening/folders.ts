// Lists the files of a folder that was dropped or picked. None is read here.
import { isStray } from '../../pack/files/paths';
import { PACK_LIMITS } from '../../pack/files/problem';

export interface Folder {
  readonly name: string;
  readonly files: ReadonlyMap<string, File>;
}

/** Stray entries are never walked into: `.git` alone can outnumber a pack's own files. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry[]> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield batch.filter(({ name }) => !isStray(name));
  }
}

export async function droppedFolder(root: FileSystemDirectoryEntry): Promise<Folder> {
  const files = new Map<string, File>();

  async function visit(entry: FileSystemEntry): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      files.set(entry.fullPath.slice(root.fullPath.length + 1), file);
      return;
    }
    for await (const batch of entriesOf(entry as FileSystemDirectoryEntry)) {
      // The loader refuses a folder this large, and names the limit.
      if (files.size > PACK_LIMITS.files) return;
      await Promise.all(batch.map(visit));
    }
  }

  await visit(root);
  return { name: root.name, files };
}

/** From an input with `webkitdirectory`, whose paths begin with the folder's own name. */
export function pickedFolder(picked: readonly File[]): Folder {
  const files = new Map<string, File>();
  for (const file of picked) {
    const parts = file.webkitRelativePath.split('/').slice(1);
    if (!parts.some(isStray)) files.set(parts.join('/'), file);
  }
  return { name: picked[0].webkitRelativePath.split('/')[0], files };
}

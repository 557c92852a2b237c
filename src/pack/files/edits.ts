import type { PackFiles } from '../types';
import { bytesOf, type FileContent, missing, sizeOf } from './files';
import { checkPackSize, pathInside } from './paths';

class EditedFiles implements PackFiles {
  readonly paths: readonly string[];

  constructor(
    readonly base: PackFiles,
    readonly edits: ReadonlyMap<string, Uint8Array | null>,
  ) {
    this.paths = pathsAfter(base.paths, edits);
  }

  read(path: string): Uint8Array {
    const edit = this.edits.get(path);
    return edit === undefined ? this.base.read(path) : (edit ?? missing(path));
  }

  size(path: string): number {
    return this.edits.has(path) ? this.read(path).length : sizeOf(this.base, path);
  }
}

const pathSets = new WeakMap<readonly string[], ReadonlySet<string>>();

/** The very same list unless a file is added or deleted, so that what was worked out from it still holds. */
function pathsAfter(paths: readonly string[], edits: EditedFiles['edits']): readonly string[] {
  const known = pathSets.get(paths) ?? new Set(paths);
  pathSets.set(paths, known);
  const changed = [...edits].filter(([path, edit]) => known.has(path) === (edit === null));
  if (changed.length === 0) return paths;
  const added = changed.filter(([, edit]) => edit !== null).map(([path]) => path);
  checkPackSize(paths.length + added.length, 0);
  return [...paths.filter((path) => edits.get(path) !== null), ...added].sort();
}

/** The same files with some replaced, added, or (for null) deleted. Loading it reads only what was edited. */
export function withEdits(files: PackFiles, edits: Readonly<Record<string, FileContent | null>>): PackFiles {
  const merged = new Map(files instanceof EditedFiles ? files.edits : []);
  for (const [path, edit] of Object.entries(edits))
    merged.set(pathInside(path), edit === null ? null : bytesOf(edit));
  return new EditedFiles(unedited(files), merged);
}

export function unedited(files: PackFiles): PackFiles {
  return files instanceof EditedFiles ? files.base : files;
}

/** A token for one file's content: while it is the same object, so are the bytes. */
export function versionOf(files: PackFiles, path: string): object {
  return (files instanceof EditedFiles && files.edits.get(path)) || unedited(files);
}

/** The files that were replaced or added. */
export function editedPaths(files: PackFiles): string[] {
  return files instanceof EditedFiles ? files.paths.filter((path) => files.edits.has(path)) : [];
}

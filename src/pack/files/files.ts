// A pack's bytes, before anything is parsed. A folder, a `zip` and files in memory all become `PackFiles` here, under
// the rules of `paths`, and an edit is a layer over them. `problem` has the errors and limits that all of `pack` uses.
import { checkPackSize, checkRoot, isStray, pathInside, rootOf } from './paths';
import { PACK_LIMITS, PackError, PastLimit } from './problem';
import { decodeUtf8, encodeUtf8 } from './text';

export type FileContent = string | Uint8Array;

/** A file whose bytes are fetched only when they are needed. */
export interface LazyFile {
  readonly path: string;
  /** Unpacked, in bytes. */
  readonly size: number;
  read(): Uint8Array;
}

/**
 * The door that every source of files comes through. It refuses paths that leave the pack and packs past the
 * limits, drops stray files, and looks through any folders that wrap the manifest.
 */
export function filesFromEntries(entries: Iterable<LazyFile>): PackFiles {
  const found = new Map<string, LazyFile>();
  let count = 0;
  let bytes = 0;
  for (const entry of entries) {
    const path = pathInside(entry.path);
    if (path.split('/').some(isStray)) continue;
    checkPackSize(++count, (bytes += entry.size));
    found.set(path, entry);
  }
  const root = rootOf(found.keys());
  checkRoot(root, [...found.keys()]);
  const inside = [...found.keys()].filter((path) => path.startsWith(root));
  const entryAt = (path: string): LazyFile => found.get(root + path) ?? missing(path);
  return {
    paths: inside.map((path) => path.slice(root.length)).sort(),
    read: (path) => entryAt(path).read(),
    size: (path) => entryAt(path).size,
  };
}

/** Files that are already in memory, by path. */
export function filesFrom(contents: Readonly<Record<string, FileContent>>): PackFiles {
  return filesFromEntries(
    Object.entries(contents).map(([path, content]) => {
      const bytes = bytesOf(content);
      return { path, size: bytes.length, read: () => bytes };
    }),
  );
}

function bytesOf(content: FileContent): Uint8Array {
  return typeof content === 'string' ? encodeUtf8(content) : content;
}

function missing(path: string): never {
  throw new PackError(`There is no file "${path}".`);
}

export function sizeOf(files: PackFiles, path: string): number {
  return files.size?.(path) ?? files.read(path).length;
}

export const TEXT_TOO_LARGE = 'The file is larger than the limit of 2 MB for text.';
/** For a text that holds a NUL, as one saved in UTF-16 does. */
export const NOT_UTF8 = 'The file is not UTF-8 text. Save it as UTF-8.';

/** A file as UTF-8 text, without a byte-order mark. Throws a `PackError` if it is too large or unreadable. */
export function readText(files: PackFiles, path: string): string {
  if (sizeOf(files, path) > PACK_LIMITS.textBytes) throw new PastLimit(TEXT_TOO_LARGE);
  return decodeUtf8(files.read(path));
}

/** A pack's files, wherever they are kept. What it holds never changes: an edit makes another. */
export interface PackFiles {
  /** From the pack's root, with forward slashes. */
  readonly paths: readonly string[];
  /** Throws a `PackError` if the file cannot be read. */
  read(path: string): Uint8Array;
  /** In bytes, where that is known without reading. */
  size?(path: string): number;
}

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

export function equalBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, place) => byte === b[place]);
}

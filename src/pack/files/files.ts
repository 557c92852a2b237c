import { strFromU8, strToU8 } from 'fflate';
import { PACK_LIMITS } from '../limits';
import { PackError, PastLimit } from '../problem';
import type { PackFiles } from '../types';
import { checkPackSize, isStray, pathInside, rootOf } from './paths';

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

export function bytesOf(content: FileContent): Uint8Array {
  return typeof content === 'string' ? strToU8(content) : content;
}

export function missing(path: string): never {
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
  return strFromU8(files.read(path));
}

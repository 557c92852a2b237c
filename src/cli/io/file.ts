// Single files that a command line names: reading them within a limit, and writing them whole or not at all.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { decodeUtf8, PACK_LIMITS } from '../../pack';
import { UnusableInput } from '../../run';

/** Does something with a file, and turns the system's refusal into a sentence. */
export function withFile<T>(verb: 'read' | 'write', path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (cause === undefined) throw error;
    throw new UnusableInput(`Cannot ${verb} ${path}: ${cause}.`, { cause: error });
  }
}

/** One file's bytes, refused if it cannot be read or is larger than `mostBytes`. */
export function readFile(path: string, mostBytes: number): Uint8Array {
  const stats = withFile('read', path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats || stats.isDirectory()) throw new UnusableInput(`There is no file ${path}.`);
  if (stats.size > mostBytes) {
    throw new UnusableInput(`${path} is larger than the limit of ${Math.round(mostBytes / 1024 / 1024)} MB.`);
  }
  return withFile('read', path, () => readFileSync(path));
}

export function readTextFile(path: string): string {
  return decodeUtf8(readFile(path, PACK_LIMITS.textBytes));
}

/** Makes the folder of a file that is to be written, and refuses one that cannot be. Call it before the work. */
export function prepareOutput(path: string): void {
  withFile('write', path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[/\\]$|^$/.test(path))
      throw new UnusableInput(`Cannot write "${path}": give a file, not a folder.`);
    if (stats) accessSync(path, constants.W_OK);
    else mkdirSync(dirname(path), { recursive: true });
    if (!stats || stats.isFile()) accessSync(dirname(stats ? realpathSync(path) : path), constants.W_OK);
  });
}

/**
 * Writes each file beside its place, and only then moves them all in, so a failed write damages nothing. A link
 * still leads to the file, and the file keeps its permissions. A device or a pipe is written directly.
 */
export function writeFiles(files: Iterable<readonly [path: string, contents: Uint8Array | string]>): void {
  const staged: { path: string; draft: string; target: string }[] = [];
  try {
    for (const [path, contents] of files) {
      withFile('write', path, () => {
        const stats = statSync(path, { throwIfNoEntry: false });
        if (stats && !stats.isFile()) return writeFileSync(path, contents);
        const target = stats ? realpathSync(path) : path;
        const draft = join(dirname(target), `.sortie-${process.pid}-${staged.length}.tmp`);
        staged.push({ path, draft, target });
        writeFileSync(draft, contents, { flag: 'wx', flush: true });
        if (stats) chmodSync(draft, stats.mode);
      });
    }
    for (const { path, draft, target } of staged) withFile('write', path, () => renameSync(draft, target));
  } finally {
    for (const { draft } of staged) rmSync(draft, { force: true });
  }
}

export function writeFile(path: string, contents: Uint8Array | string): void {
  writeFiles([[path, contents]]);
}

/** The first of `stem.ext`, `stem-2.ext` and so on that is free, or already holds this very text. */
export function unusedPath(stem: string, extension: string, text: string): string {
  for (let count = 1; ; count++) {
    const path = `${stem}${count > 1 ? `-${count}` : ''}${extension}`;
    if (!existsSync(path) || (statSync(path).isFile() && readTextFile(path) === text)) return path;
  }
}

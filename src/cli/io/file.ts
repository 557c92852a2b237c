import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { PACK_LIMITS } from '../../pack';
import { UnusableInput } from '../../run';

/** One file's bytes, refused if it cannot be read or is larger than `mostBytes`. */
export function readFile(path: string, mostBytes: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new UnusableInput(`There is no file ${path}.`);
  if (stats.size > mostBytes) {
    throw new UnusableInput(`${path} is larger than the limit of ${Math.round(mostBytes / 1024 / 1024)} MB.`);
  }
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UnusableInput(`Cannot read ${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function readTextFile(path: string): string {
  return new TextDecoder().decode(readFile(path, PACK_LIMITS.textBytes));
}

export function writeFile(path: string, contents: Uint8Array | string): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    throw new UnusableInput(`Cannot write ${path}: ${(error as Error).message}`, { cause: error });
  }
}

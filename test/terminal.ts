import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { sortie } from '../src/cli/program';

/** Runs the `sortie` command in this process. */
export async function command(...args: string[]) {
  let [out, err] = ['', ''];
  const status = await sortie(args, {
    out: (text) => (out += text),
    err: (text) => (err += text),
    interactive: false,
  });
  return { status, out, err, json: args.includes('--json') && out ? JSON.parse(out) : null };
}

/** Gives a function that writes a file in a folder of this test file's own, and returns its path. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sortie-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string, contents: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  };
}

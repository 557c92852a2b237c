import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Third-party data that is never committed. docs/development.md says where to get it. */
const OUTSIDE = resolve(process.env.SORTIE_OUTSIDE_DATA ?? join(import.meta.dirname, '../../shared'));

/** Tells of tests that cannot run here. Where none may be skipped, as before publishing, it fails them. */
export function noteMissing(what: string, remedy: string) {
  if (process.env.SORTIE_NO_SKIPS) throw new Error(`Some tests need ${what}: ${remedy}.`);
  console.warn(`Skipping the tests that need ${what}: ${remedy}.`);
}

function outside(name: string) {
  const path = join(OUTSIDE, name);
  const present = existsSync(path);
  if (!present) noteMissing(name, `put it in ${OUTSIDE}`);
  return { path, present };
}

export const basePack = outside('fl-base-pack');
export const acmiSamples = outside('acmi');

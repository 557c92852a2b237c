import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Third-party data that is never committed. docs/development.md says where to get it. */
const OUTSIDE = resolve(process.env.SORTIE_OUTSIDE_DATA ?? join(import.meta.dirname, '../../shared'));

function outside(name: string) {
  const path = join(OUTSIDE, name);
  const present = existsSync(path);
  if (!present) console.warn(`Skipping the tests that need ${name}: it is not in ${OUTSIDE}.`);
  return { path, present };
}

export const basePack = outside('fl-base-pack');
export const acmiSamples = outside('acmi');

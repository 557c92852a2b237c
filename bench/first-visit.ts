// The JavaScript that the built page needs before it can paint: its entry, and all that the entry preloads.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Measure } from './measure';

export const measure: Measure = () => {
  const scripts = [...readFileSync('dist/site/index.html', 'utf8').matchAll(/(?:src|href)="([^"]+\.js)"/g)];
  const bytes = scripts.reduce(
    (sum, [, path]) => sum + gzipSync(readFileSync(`dist/site/${path}`)).length,
    0,
  );
  return [
    { name: 'JavaScript before the first paint', value: bytes / 1000, unit: 'kB gzipped', atMost: 150 },
  ];
};

// The JavaScript that the built page needs before it can paint: its entry, and all that the entry preloads.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Measure } from './measure';

function kilobytesIn(folder: string): number {
  const site = `${folder}/dist/site`;
  const scripts = [...readFileSync(`${site}/index.html`, 'utf8').matchAll(/(?:src|href)="([^"]+\.js)"/g)];
  return scripts.reduce((sum, [, path]) => sum + gzipSync(readFileSync(`${site}/${path}`)).length, 0) / 1000;
}

export const measure: Measure = (baseline) => {
  const value = kilobytesIn('.');
  const own = { name: 'JavaScript before the first paint', value, unit: 'kB gzipped', atMost: 150 };
  if (!baseline) return [own];
  return [
    own,
    { name: '  against the baseline', value: value / kilobytesIn(baseline), unit: '×', atMost: 1 },
  ];
};

// The built page in Chromium: how soon an edit flies.
import type { Figure, Measure } from './measure';
import { editing } from './view/editing';
import { onPage } from './view/page';

/** One visit's figure varies by half, so the two builds take turns, and each one's best counts. */
const ROUNDS = 3;

export const measure: Measure = async (baseline) => {
  if (!baseline) return onPage('.', [editing]);
  const [own, earlier]: Figure[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(...(await onPage('.', [editing])));
    earlier.push(...(await onPage(baseline, [editing])));
  }
  const [now, then] = [own, earlier].map((figures) => figures.toSorted((a, b) => a.value - b.value)[0]);
  return [now, { name: '  against the baseline', value: now.value / then.value, unit: '×', atMost: 1 }];
};

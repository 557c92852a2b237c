// The built page in Chromium: how soon an edit flies.
import type { Measure } from './measure';
import { editing } from './view/editing';
import { onPage } from './view/page';

export const measure: Measure = async (baseline) => {
  const [own] = await onPage('.', [editing]);
  if (!baseline) return [own];
  const [earlier] = await onPage(baseline, [editing]);
  return [own, { name: '  against the baseline', value: own.value / earlier.value, unit: '×', atMost: 1 }];
};

// 100 aces in one fight, by this build's command and the baseline's.
import { figuresOf, missionFile, race } from './baseline';
import type { Measure } from './measure';
import { CROWDED_M, endlessFightsOf } from './scale';

export const measure: Measure = (baseline) => {
  if (!baseline) return [];
  const args = [missionFile('aces', endlessFightsOf(100, CROWDED_M)), '--seconds', '60', '--no-crash-damage'];
  return figuresOf('100 aces for a minute', race(baseline, 1, 'run', ...args), 3);
};

// One short flight as a whole process, by this build's command and the baseline's.
import { figuresOf, race } from './baseline';
import type { Measure } from './measure';

export const measure: Measure = (baseline) =>
  baseline ? figuresOf('sortie run duel', race(baseline, 7, 'run', 'duel'), 1) : [];

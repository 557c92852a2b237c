// The same 200 duels on one job, by this build's command and the baseline's, start-up included.
import { figuresOf, race } from './baseline';
import type { Measure } from './measure';

const ARGS = ['ace', 'ace', '--runs', '200', '--jobs', '1'];

export const measure: Measure = (baseline) =>
  baseline ? figuresOf('200 duels on one job', race(baseline, 1, 'arena', ...ARGS), 3) : [];

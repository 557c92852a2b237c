// What a second core buys the built command, by the clock.
import { execFileSync } from 'node:child_process';
import type { Figure, Measure } from './measure';

/**
 * Each job compiles the simulation for itself. A lone job does that on the idle core and two jobs cannot, so the gain
 * depends on the length of the tournament: a short one and a long one are both measured.
 */
const LENGTHS = [120, 600];
/** The clock drifts on a shared machine, so the two are timed in turn, and the middle round counts. */
const ROUNDS = 3;

function seconds(duels: number, jobs: number): number {
  const start = performance.now();
  execFileSync(process.execPath, [
    'dist/cli/sortie.js',
    'arena',
    'ace',
    'ace',
    '--runs',
    `${duels}`,
    '--jobs',
    `${jobs}`,
  ]);
  return (performance.now() - start) / 1000;
}

function figures(duels: number): Figure[] {
  const rounds = Array.from({ length: ROUNDS }, () => ({ one: seconds(duels, 1), two: seconds(duels, 2) }));
  const { one, two } = rounds.sort((a, b) => a.one / a.two - b.one / b.two)[(ROUNDS - 1) / 2];
  return [
    { name: `${duels} duels on one job`, value: duels / one, unit: 'a second' },
    { name: `${duels} duels on two jobs against one`, value: one / two, unit: '× as fast', atLeast: 1.7 },
  ];
}

export const measure: Measure = () => LENGTHS.flatMap(figures);

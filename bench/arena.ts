// What a second core buys the built command, by the clock, and what a hunt's watching adds to a flight.
import { execFileSync } from 'node:child_process';
import { loadBundledPacks } from '../src/cli/io/disk';
import { createLibrary } from '../src/pack';
import { flyTrial, specToTest } from '../src/run';
import { flyWatchedTrial } from '../src/run/arena/trial';
import { cpuMs, type Figure, type Measure } from './measure';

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
    '--starts',
    'fixed',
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

const WATCHED_STARTS = [1, 2, 3, 4];

function watching(): Figure {
  const library = createLibrary(loadBundledPacks());
  const specs = WATCHED_STARTS.map((start) => specToTest(library, 'starter:duel', { start }));
  const rounds = Array.from({ length: ROUNDS }, () =>
    [flyTrial, flyWatchedTrial].map((fly) => cpuMs(() => specs.forEach((spec) => fly(library, spec)))),
  );
  const [plain, watched] = [0, 1].map((place) => Math.min(...rounds.map((round) => round[place])));
  return {
    name: "A hunt's flight against a test's",
    value: watched / plain,
    unit: '× the time',
    atMost: 1.1,
  };
}

export const measure: Measure = () => [...LENGTHS.flatMap(figures), watching()];

// What a second core buys the built command, by the clock.
import { execFileSync } from 'node:child_process';
import type { Measure } from './measure';

const FIGHTS = 120;

function seconds(jobs: number): number {
  const start = performance.now();
  execFileSync(process.execPath, [
    'dist/cli/sortie.js',
    'arena',
    'ace',
    'ace',
    '--runs',
    `${FIGHTS}`,
    '--jobs',
    `${jobs}`,
  ]);
  return (performance.now() - start) / 1000;
}

export const measure: Measure = () => {
  const [one, two] = [1, 2].map(seconds);
  return [
    { name: 'Duels on one job', value: FIGHTS / one, unit: 'a second' },
    { name: 'Two jobs against one', value: one / two, unit: '× as fast', atLeast: 1.7 },
  ];
};

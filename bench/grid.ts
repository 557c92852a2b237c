// Aircraft so close together that each sees most of the rest, as a whole process.
import { commandIn, type Cost, missionFile } from './baseline';
import type { Measure } from './measure';

const SPACING_M = 300;
const SECONDS = 5;
const ROUNDS = 3;

function grid(aircraft: number): string {
  const columns = Math.ceil(Math.sqrt(aircraft));
  const objects = Array.from({ length: aircraft }, (_, place) => ({
    id: `a${place}`,
    type: 'starter:shrike',
    side: 'blue',
    pos: [SPACING_M * (place % columns), 4000, -20_000 - SPACING_M * Math.floor(place / columns)],
    heading: 90,
    ai: 'lua straight',
  }));
  return missionFile(`grid${aircraft}`, objects);
}

export const measure: Measure = () => {
  const run = commandIn('.', 'run');
  const fly = (aircraft: number): Cost => run(grid(aircraft), '--seconds', `${SECONDS}`);
  const quickest = (costs: Cost[]): Cost => costs.toSorted((a, b) => a.seconds - b.seconds)[0];
  const rounds = Array.from({ length: ROUNDS }, () => [fly(200), fly(2000)]);
  const [few, many] = [0, 1].map((side) => quickest(rounds.map((round) => round[side])));
  const megabytes = Math.max(...rounds.map((round) => round[1].peakMegabytes));
  return [
    { name: `2,000 aircraft on a ${SPACING_M} m grid, for ${SECONDS} s`, value: many.seconds, unit: 's' },
    { name: '  against 200', value: many.seconds / few.seconds, unit: '× the time', atMost: 12 },
    { name: '  its peak memory', value: megabytes, unit: 'MB', atMost: 500 },
  ];
};

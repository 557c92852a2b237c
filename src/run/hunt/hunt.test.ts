import { describe, expect, it } from 'vitest';
import { hunt, mergeHunts, runSpec } from '..';
import { evenShare } from '../starts/starts';

const variable = (kind, min, max, written) => ({
  id: kind,
  kind,
  subject: null,
  other: null,
  subjects: ['blue'],
  others: [],
  min,
  max,
  written,
});
const variables = [
  variable('altitude', 500, 5000, 3000),
  variable('heading', -180, 180, 90),
  variable('speed', 150, 250, 200),
  variable('east', -3000, 3000, 0),
  variable('wind', 0, 10, 0),
];

/** Flights that are only a rule: `judge` gives how far a start is from failing, and it fails below 0. */
function ruledRunner(judge) {
  return {
    async trial({ seed, start, startValues }) {
      const drawn = variables.map(({ id, min, max }, n) => [
        id,
        Math.round(min + (max - min) * evenShare(start, n)),
      ]);
      const values = startValues ?? (start === 0 ? {} : Object.fromEntries(drawn));
      const margin = judge(
        { ...Object.fromEntries(variables.map(({ id, written }) => [id, written])), ...values },
        seed,
      );
      const failures = margin < 0 ? [{ cause: 'terrain', headline: 'blue hits the ground', seconds: 5 }] : [];
      return { failures, margins: { height: margin }, values, hazard: null };
    },
  };
}

const plan = (runs) => ({ spec: runSpec('any'), variables, runs });
const textsOf = async (judge, runs = 100) =>
  (await hunt(ruledRunner(judge), plan(runs))).failures.map(({ text }) => text);

describe('a hunt', () => {
  it('shrinks a failure to the fewest, smallest and roundest changes', async () => {
    expect(
      await textsOf(({ altitude, heading }) => Math.max(altitude - 1234, 10 * (Math.abs(heading) - 40))),
    ).toEqual(['blue hits the ground when it starts at 1,000 m and heading north (45° passes)']);
  });

  it('follows near misses into a corner that one start in 10,000 reaches', async () => {
    const corner = ({ altitude, speed, wind }) =>
      (altitude - 500) / 4500 + (250 - speed) / 100 + (10 - wind) / 10 - 0.085;
    expect(await textsOf(corner, 200)).toHaveLength(1);
    expect(await textsOf((values) => Math.sign(corner(values)), 200)).toEqual([]);
  });

  it('names the seed when only the seed matters, and the mission when nothing does', async () => {
    expect(await textsOf((_, seed) => (seed === 17 ? -1 : 1))).toEqual([
      'blue hits the ground in the mission as written, on seed 17',
    ]);
    expect(await textsOf(() => -1)).toEqual(['blue hits the ground in the mission as written']);
  });

  it('gives the same result in shards', async () => {
    const runner = ruledRunner(({ altitude, speed }) => Math.max(altitude - 2000, 230 - speed));
    const shards = await Promise.all(
      [3, 1, 2].map((index) => hunt(runner, plan(170), { shard: { index, count: 3 } })),
    );
    expect(mergeHunts(shards)).toEqual(await hunt(runner, plan(170)));
  });
});

import { describe, expect, it } from 'vitest';
import { pooledRunner, tune, withDefault } from '.';
import { ratingsOf, shareOf } from './statistics';

describe('statistics', () => {
  it("gives Wilson's interval", () => {
    const rounded = (...args) => Object.values(shareOf(...args)).map((share) => +share.toFixed(3));
    expect([rounded(8, 10), rounded(0, 20)]).toEqual([
      [0.8, 0.49, 0.943],
      [0, 0, 0.161],
    ]);
  });

  it('puts 400 points between two who score ten to one, and keeps a clean sweep finite', () => {
    expect(
      ratingsOf([
        [0, 9999.5],
        [999.5, 0],
      ]),
    ).toEqual([1700, 1300]);
    expect(
      ratingsOf([
        [0, 4.5],
        [0, 0],
      ]),
    ).toEqual([1700, 1300]);
  });
});

describe('a pooled runner', () => {
  it('keeps every member busy, and none with two flights', async () => {
    const busy = new Set();
    const peaks = [];
    const member = (name) => ({
      async trial({ seed }) {
        expect(busy.has(name)).toBe(false);
        peaks.push(busy.add(name).size);
        await Promise.resolve();
        busy.delete(name);
        return seed;
      },
    });
    const runner = pooledRunner(['a', 'b', 'c'].map(member));
    const seeds = [...Array(10).keys()];
    expect(await Promise.all(seeds.map((seed) => runner.trial({ seed })))).toEqual(seeds);
    expect(Math.max(...peaks)).toBe(3);
  });
});

describe.each(['sweep', 'optimise'])('tuning by %s', (method) => {
  it('climbs to a peak, and confirms it on seeds that it has not used', async () => {
    const seeds = [];
    const goal = {
      async score(_, { x, y }, firstSeed, runs) {
        seeds.push(firstSeed);
        const fitness = Math.max(0, 1 - Math.hypot(x - 7, y + 2) / 10);
        return { fitness, rate: shareOf(Math.round(fitness * runs), runs) };
      },
    };
    const dials = [
      { name: 'x', start: 0, min: 0, max: 10 },
      { name: 'y', start: 4, min: -5, max: 5 },
    ];
    const { best, clearlyBetter } = await tune(null, goal, {
      method,
      dials,
      candidates: 11,
      rounds: 5,
      runs: 4,
      confirmRuns: 40,
      seed: 0,
    });
    expect([Math.round(best.values.x), Math.round(best.values.y), clearlyBetter]).toEqual([7, -2, true]);
    expect(seeds.at(-1)).toBeGreaterThanOrEqual(Math.max(...seeds.slice(0, -2)) + 4);
  });
});

describe('writing a default back', () => {
  it.each([
    ['x = sortie.param("g (max)", 7.3, 2, 9)', 'x = sortie.param("g (max)", 5, 2, 9)'],
    [
      "-- dev.param('g (max)', 1, 2, 9)\r\nx = dev.param(\r\n  'g (max)',\r\n  -1e1, 2, 9)",
      "-- dev.param('g (max)', 1, 2, 9)\r\nx = dev.param(\r\n  'g (max)',\r\n  5, 2, 9)",
    ],
    [
      'local G = 7 -- g\nx = dev.param("g (max)", G, 2, 9)',
      'local G = 5 -- g\nx = dev.param("g (max)", G, 2, 9)',
    ],
    [
      '--[[\nparam("g (max)", 1, 2, 9) ]] s = [[param("g (max)", 1, 2)]] t = "--" x = param("g (max)", 0x10, 2, 99)',
      '--[[\nparam("g (max)", 1, 2, 9) ]] s = [[param("g (max)", 1, 2)]] t = "--" x = param("g (max)", 5, 2, 99)',
    ],
    [
      'local G <const> = -7; x = a and param("g (max)", G, -9, 9) or param("g (max)", G, -9, 9)',
      'local G <const> = 5; x = a and param("g (max)", G, -9, 9) or param("g (max)", G, -9, 9)',
    ],
    ['local G = 7\nx = dev.param("g (max)", G, 2, G)', null],
    ['local G = 7\n  + 1\nx = dev.param("g (max)", G, 2, 9)', null],
    ['local G = 7 * 2\nx = dev.param("g (max)", G, 2, 9)', null],
    ['x = dev.param("g (max)", 7 + 1, 2, 9)', null],
  ])('%j', (before, after) => expect(withDefault(before, 'g (max)', 5)).toBe(after));
});

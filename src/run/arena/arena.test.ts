import { describe, expect, it } from 'vitest';
import { loadBundledPacks } from '../../cli/io/disk';
import { diceRunner, TEAMS } from '../../../test/simulated-fights';
import { createLibrary, filesFrom, loosePack, readText } from '../../pack';
import { runSpec } from '../spec';
import {
  climb,
  fightAll,
  ladderSummaryOf,
  ladderTournament,
  localRunner,
  pairingsOf,
  pooledRunner,
  summaryOf,
  tune,
  winMapOf,
  withDefault,
} from '.';
import { groupedShareOf, ratingsOf, shareOf } from './statistics';

describe('statistics', () => {
  it("gives Wilson's interval", () => {
    const rounded = (...args) => Object.values(shareOf(...args)).map((share) => +share.toFixed(3));
    expect([rounded(8, 10), rounded(0, 20)]).toEqual([
      [0.8, 0.49, 0.943],
      [0, 0, 0.161],
    ]);
  });

  it('counts pairs that agree as one trial each, and pairs that split as more than two', () => {
    expect(groupedShareOf(Array(10).fill([1, 1]))).toEqual(shareOf(10, 10));
    expect(groupedShareOf(Array(10).fill([1, 0])).low).toBeGreaterThan(shareOf(10, 20).low);
    expect(groupedShareOf([[1], [1], [1], [0]])).toEqual(shareOf(3, 4));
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

it('scores an ejection as a loss, though the parachute lives on', async () => {
  const bundled = loadBundledPacks();
  const duel = readText(bundled.find(({ id }) => id === 'starter').files, 'missions/duel.yaml');
  const hurt = loosePack(
    't',
    filesFrom({ 'hurt.yaml': duel.replace('heading: 180', 'heading: 180\n    hull: 0.1') }),
  );
  const runner = localRunner(createLibrary([...bundled, hurt]));
  const [game, published] = await Promise.all(
    ['game', 'published'].map((rules) => runner.fight(runSpec('hurt', { rules, seconds: 0.2 }), TEAMS)),
  );
  expect(game).toMatchObject({ winner: 0, end: 'kill', deaths: [[], ['ejected']], health: [1, 0] });
  expect(published.winner).toBeNull();
});

describe('a summary', () => {
  const height = {
    id: 'height',
    kind: 'height',
    subject: 'blue',
    other: 'red',
    subjects: ['blue'],
    others: ['red'],
    written: 0,
  };
  const setup = { teams: TEAMS, variables: [height] };
  const heightOf = ({ start }) => -1950 + 100 * ((start * 7) % 40);
  const contestants = ['mine', 'other'].map((line) => ({ name: line, line }));

  /** `wins` says whether the first contestant does, by its height above the other. */
  function fightsOf(runs, wins) {
    const tournament = { spec: runSpec('duel'), teams: TEAMS, contestants, runs };
    const winnerOf = (spec) => {
      const team = spec.ai.blue === 'mine' ? 0 : 1;
      return wins(team === 0 ? heightOf(spec) : -heightOf(spec)) ? team : 1 - team;
    };
    return fightAll(
      diceRunner(winnerOf, (spec) => ({ height: heightOf(spec) })),
      tournament,
      pairingsOf(tournament),
    );
  }

  it('says where a pilot loses, from whichever side it flew', async () => {
    const fights = await fightsOf(80, (metres) => metres > -1000);
    expect(summaryOf(['mine', 'other'], setup, fights)).toEqual([
      'mine beats other over 40 starts: 60 won, 20 lost.',
      'mine loses 20 of 20 when it starts more than 1,000 m below its enemy, against 0 of 60 otherwise.',
    ]);
    expect(winMapOf(setup, fights, 1).axes).toMatchObject([
      { label: 'height advantage', min: -1950, max: 1950 },
    ]);
  });

  it("says when a pilot is fitted to the mission's own start", async () => {
    const fights = await fightsOf(80, (metres) => Math.abs(metres) < 400);
    expect(summaryOf(['mine', 'other'], setup, fights)[1]).toBe(
      "mine loses 64 of 64 when the height advantage is more than 400 m from the mission's own, against 0 of 16 otherwise.",
    );
  });

  it('claims nothing that a few fights cannot carry', async () => {
    expect(summaryOf(['mine', 'other'], setup, await fightsOf(8, (metres) => metres > 0))).toEqual([
      'mine against other is too close to call over 4 starts: 4 won, 4 lost.',
    ]);
  });

  it('says how far up the ladder a pilot got, and what beat it', async () => {
    const runner = diceRunner(({ ai }) =>
      Number((ai.blue === 'mine') === Object.values(ai).join().includes('sniper')),
    );
    const fights = await climb(runner, ladderTournament(runSpec('duel'), TEAMS, contestants[0], 4));
    expect(fights).toHaveLength(12);
    expect(ladderSummaryOf('mine', setup, fights).join(' ')).toMatch(
      /rung 2 of 6, above builtin:fighter.*stopped by sniper.*the gun/,
    );
  });
});

describe('a pool', () => {
  it('starts no flight once it is cancelled', async () => {
    const cancel = new AbortController();
    let flown = 0;
    const pool = pooledRunner(
      [{ trial: async () => flown++ }],
      () => cancel.abort(new Error('stop')),
      cancel.signal,
    );
    await expect(Promise.all([1, 2, 3, 4].map(() => pool.trial({})))).rejects.toThrow('stop');
    expect(flown).toBeLessThan(3);
  });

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
    const ranges = [
      { name: 'x', start: 0, min: 0, max: 10 },
      { name: 'y', start: 4, min: -5, max: 5 },
    ];
    const { best, clearlyBetter } = await tune(null, goal, {
      method,
      ranges,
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

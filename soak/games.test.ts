import { describe, expect, it } from 'vitest';
import { expectMet } from '../test/expectations';
import { auditWeights, flyHiddenPath, STOCK, tallyOf, tasksFlown, variant } from '../test/packs/games';
import { scenario } from '../test/scenario';
import { command } from '../test/terminal';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function play(label, flight) {
  const tally = tallyOf(flight.fly());
  console.log(label, JSON.stringify(tally));
  return tally;
}

/** At least nine of ten have a winner, none has a script error, and no side wins more than eight. */
function expectDecidedAndFair(games) {
  const winners = games.flatMap(({ winner }) => winner ?? []);
  expect(winners.length).toBeGreaterThanOrEqual(9);
  expect(games.filter(({ errors }) => errors > 0)).toEqual([]);
  for (const side of new Set(winners))
    expect(winners.filter((winner) => winner === side).length).toBeLessThanOrEqual(8);
}

it.each(['siege', 'hunters', 'team_hunters', 'bounty', 'defend_destroy', 'deathmatch', 'hold', 'rabbit'])(
  'ten games of %s, between equal bots, are decided and fair',
  (mission) => {
    const equal = { skill: 0.7, join: [] };
    const games = seeds(10).map((seed) => play(`${mission} ${seed}`, variant(mission, equal, { seed })));
    expectDecidedAndFair(games);
    expect(games.filter(({ onTime }) => onTime).length).toBeLessThanOrEqual(1);
  },
);

it('ten games of practice_ctf see the flag fought over, and go on with no winner and no error', () => {
  const games = seeds(10).map((seed) =>
    play(`practice_ctf ${seed}`, scenario({ mission: 'practice_ctf', seed, seconds: 600 })),
  );
  // It has no limit to reach, and its defender may bring the flag back every time.
  expect(games.filter(({ captures, returns }) => captures + returns === 0)).toEqual([]);
  expect(games.some(({ captures }) => captures > 1)).toBe(true);
  expect(games.filter(({ winner, errors, seconds }) => winner || errors > 0 || seconds < 600)).toEqual([]);
});

it.each([
  ['with no defence', 'worse', ['ctf', 'docs/examples/teams/no_defence.lua']],
  [
    'of skill 0.9, against 0.2,',
    'better',
    ['ctf', 'ctf', '--old-param', 'skill=0.2', '--new-param', 'skill=0.9'],
  ],
])('sortie compare calls a team %s %s at ctf', async (_, verdict, operands) => {
  const { out } = await command('compare', ...operands, '--mission', 'ctf', '--runs', '200');
  console.log(out);
  expect(out).toMatch(new RegExp(`^${verdict}:`));
});

it('ten games of ctf see captures, returns and carriers shot down, and both sides win', () => {
  const games = seeds(10).map((seed) =>
    play(`ctf ${seed}`, scenario({ mission: 'ctf', seed, seconds: 900 })),
  );
  const total = (key) => games.reduce((sum, game) => sum + game[key], 0);
  expect(games.filter(({ captures }) => captures > 0).length).toBeGreaterThanOrEqual(8);
  for (const side of ['blue', 'red'])
    expect(games.filter(({ winner }) => winner === side).length).toBeGreaterThanOrEqual(2);
  expectDecidedAndFair(games);
  expect(total('returns')).toBeGreaterThan(0);
  expect(total('carriersShot')).toBeGreaterThan(0);
  expect(total('errors')).toBe(0);
  expect(total('crashes') / total('deaths')).toBeLessThan(0.05);
});

it('a team of skill 0.9 beats one of 0.2 in eight deathmatches of ten, two a side and from either end', () => {
  const wins = seeds(10).filter((seed) => {
    const [strong, weak] = seed % 2 === 0 ? ['blue', 'red'] : ['red', 'blue'];
    const data = { join: [], skill_by_side: { [strong]: 0.9, [weak]: 0.2 } };
    const flight = variant('deathmatch', data, { seed, sides: ['blue', 'red'] });
    return play(`${strong} strong, ${seed}`, flight).winner === strong;
  });
  expect(wins.length).toBeGreaterThanOrEqual(8);
});

it.each(['deathmatch', 'hold', 'rabbit'])('%s reaches its score limit on other seeds', (mission) => {
  for (const seed of [1, 2]) {
    const { winner, errors } = play(`${mission} ${seed}`, scenario({ mission, seed }));
    expect([winner !== null, errors]).toEqual([true, 0]);
  }
});

const flights = new Map();
const offTable = new Set();

function flightOf(mission) {
  if (!flights.has(mission))
    flights.set(
      mission,
      scenario({ mission, seconds: 900 }).fly(Infinity, (world) => auditWeights(world, offTable)),
    );
  return flights.get(mission);
}

const MORE_SEEDS = [6, 7, 8];
const GAMES = ['ctf', 'deathmatch', 'hold', 'rabbit'];

describe('the games', () => {
  it.each(GAMES)('%s reaches its score limit, and meets its expectations', (mission) => {
    const flight = flightOf(mission);
    expectMet(flight);
    expect(tallyOf(flight)).toMatchObject({
      winner: expect.any(String),
      crashes: 0,
      errors: 0,
      findings: [],
    });
  });

  it('between them give every stock task the controls, at the weights of the table', () => {
    const flown = new Set(GAMES.flatMap((mission) => [...tasksFlown(flightOf(mission))]));
    const unflown = () => Object.keys(STOCK).filter((name) => !flown.has(name));
    // A short game may end before an escort has joined up, so more are flown for as long as a task is missing.
    for (const seed of MORE_SEEDS) {
      if (unflown().length === 0) break;
      scenario({ mission: 'ctf', seed }).fly(150, ({ tick, entities }) => {
        if (tick % 6 !== 0) return;
        for (const { name, active } of entities.flatMap(({ annotations }) => annotations.weights))
          if (active) flown.add(name);
        return unflown().length === 0;
      });
    }
    expect(unflown()).toEqual([]);
    expect([...offTable]).toEqual([]);
  });
});

it('a SAM site sees a bot on a hidden path for under half as long as one that flies straight', () => {
  const { flight, seenS, arrived } = flyHiddenPath();
  expectMet(flight);
  expect(arrived).toBe(true);
  expect(seenS.hidden).toBeLessThan(seenS.straight / 2);
});

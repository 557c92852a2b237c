import { expect, it } from 'vitest';
import { tallyOf, variant } from '../test/packs/games';
import { scenario } from '../test/scenario';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function play(label, flight) {
  const tally = tallyOf(flight.fly());
  console.log(label, JSON.stringify(tally));
  return tally;
}

it('ten games of ctf see captures, returns and carriers shot down, and both sides win', () => {
  const games = seeds(10).map((seed) =>
    play(`ctf ${seed}`, scenario({ mission: 'ctf', seed, seconds: 900 })),
  );
  const total = (key) => games.reduce((sum, game) => sum + game[key], 0);
  expect(games.filter(({ captures }) => captures > 0).length).toBeGreaterThanOrEqual(8);
  for (const side of ['blue', 'red'])
    expect(games.filter(({ winner }) => winner === side).length).toBeGreaterThanOrEqual(2);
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

import { expect, it } from 'vitest';
import { lossesOf } from '../test/packs/pilots';
import { scenario } from '../test/scenario';

const SEEDS = Array.from({ length: 10 }, (_, seed) => seed);
/** The four guards are the mission's first objects. */
const NO_GUARDS = [0, 1, 2, 3].map((index) => ({ tick: 0, kind: 'command', line: `kill ${index}` }));

it('a battle is won within 15 minutes, and under 5% of its losses are collisions', () => {
  const battles = SEEDS.map((seed) => {
    const flight = scenario({ mission: 'battle', seed, seconds: 900 }).fly();
    const { outcome, errors, findings } = flight.report;
    const losses = lossesOf(flight);
    const collisions = losses.filter(({ death }) => death.cause === 'collision').length;
    const battle = { seed, outcome, seconds: Math.round(flight.seconds), losses: losses.length, collisions };
    console.log(
      JSON.stringify(battle),
      [...errors, ...findings].map(({ text }) => text),
    );
    expect(errors).toEqual([]);
    return battle;
  });
  const total = (key) => battles.reduce((sum, battle) => sum + battle[key], 0);
  expect(battles.filter(({ outcome }) => outcome === 'incomplete')).toEqual([]);
  expect(total('collisions')).toBeLessThan(0.05 * total('losses'));
});

it('a guarded convoy loses under half as many freighters as an unguarded one', () => {
  const [guarded, unguarded] = [[], NO_GUARDS].map((inputs) =>
    SEEDS.map((seed) => {
      const flight = scenario({ mission: 'convoy', seed, inputs }).fly();
      expect(flight.report.errors).toEqual([]);
      return lossesOf(flight).filter(({ name }) => name.startsWith('drover')).length;
    }),
  );
  console.log('freighters lost', JSON.stringify({ guarded, unguarded }));
  const sum = (counts) => counts.reduce((a, b) => a + b);
  expect(sum(guarded)).toBeLessThan(sum(unguarded) / 2);
});

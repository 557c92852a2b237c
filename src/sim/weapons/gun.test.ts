import { expect, test } from 'vitest';
import { range } from '../../../test/range';
import { eventsOf, runFor } from '../../../test/world';
import { explainShots } from './explanation';
import { strayOf, ticksBetweenRounds } from './gun';

const GUNNER = { type: 'builtin:debug-entity', pos: [0, 3000, 0], rail: 0, pilot: () => ({ trigger: true }) };
const wall = (eastM, northM = 0, rest = {}) => ({
  type: 'builtin:carrier',
  pos: [eastM, 3000, northM],
  ...rest,
});

function burst(targets, setup) {
  const { world, craft } = range([GUNNER, ...targets], setup);
  const [verdict] = explainShots(world, craft[0], craft[1]);
  runFor(world, 5);
  const hits = (entity) => eventsOf(world, 'round').filter(({ hit }) => hit === entity.id).length;
  return { world, craft, verdict, shares: craft.slice(1).map((entity) => hits(entity) / 300) };
}

test.each([
  [600, 6],
  [1200, 3],
  [1800, 2],
  [1801, 1],
  [6000, 1],
])('at %i rounds a minute, a round leaves every %i ticks', (roundsPerMinute, ticks) => {
  expect(ticksBetweenRounds({ roundsPerMinute })).toBe(ticks);
});

test("a round's stray is cut from bits 8 to 31 of its key", () => {
  expect(strayOf(0x000800ff)).toEqual([0, -1]);
  expect(strayOf(0xc00fff00)).toEqual([2047 / 2048, 0.5]);
});

test('a close burst kills at once, for full damage a round, and credits the shooter', () => {
  const { world, craft } = burst([{ pos: [400, 3000, 0], rail: 0 }]);
  expect(craft[1].death).toEqual({ tick: 11, cause: 'gun', by: craft[0].id });
  expect(eventsOf(world, 'hit').map(({ damage }) => damage)).toEqual(Array(12).fill(9));
});

test('the spread thins a long shot, as the explanation foretells', () => {
  const { shares, verdict } = burst([wall(1000)]);
  const circleInSquare = (Math.PI * 8 * 8) / (24 * 24);
  expect(shares[0]).toBeCloseTo(circleInSquare, 1);
  expect(parseFloat(verdict.text) / 100).toBeCloseTo(circleInSquare, 1);
  expect(verdict).toMatchObject({ outcome: 'hit', damage: 9 });
});

test.each([
  [
    'beyond its range',
    wall(1250),
    "Every round would miss: b is 0.01° off the bore at 1.3 km, beyond the gun's 1.2 km.",
  ],
  ['beside the ray, however large', wall(400, 14), 'Every round would miss: b is 2° off the bore at 400 m.'],
  ['behind', wall(-400), 'Every round would miss: b is 180° off the bore at 400 m.'],
])('it misses a target %s', (_, target, text) => {
  expect(burst([target])).toMatchObject({ shares: [0], verdict: { outcome: 'miss', text } });
});

test('a friend in the way stops the round, and is hurt only if friendly fire is on', () => {
  const inTheWay = (friendlyFire) =>
    burst([wall(200, 0, { side: 'blue' }), wall(600)], { settings: { friendlyFire } });
  const spared = inTheWay(false);
  expect([spared.shares, spared.craft[1].hp]).toEqual([[1, 0], 8000]);
  expect(spared.verdict.text).toMatch(/friendly fire is off/);
  expect(inTheWay(true).craft[1].hp).toBe(8000 - 300 * 9);
});

test('in a head-on pass neither index has the advantage', () => {
  const { craft } = burst([{ ...GUNNER, pos: [300, 3000, 0], heading: 270 }]);
  expect(craft.map(({ death }) => death.tick)).toEqual([11, 11]);
});

test('another seed throws the rounds elsewhere', () => {
  const firstRound = (seed) => eventsOf(burst([wall(-400)], { seed }).world, 'round')[0].to;
  expect(firstRound(1)).toEqual(firstRound(1));
  expect(firstRound(1)).not.toEqual(firstRound(0));
});

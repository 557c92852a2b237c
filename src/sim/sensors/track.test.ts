import { expect, test } from 'vitest';
import { passes } from '../../math';
import { detectionChance, sensorDie } from './track';

const CLEAR_DAY = { cloud: 0, fogDensity: 0, night: false };

test.each([
  [[0, 1, 6, 0, 0], 3414523978, 0.79501],
  [[3, 7, 603, 1, 1], 1429800066, 0.3329],
])("the die for %j is the game's", (key, roll, threshold) => {
  expect(sensorDie(0, ...key)).toBe(roll);
  expect([passes(roll, threshold - 1e-5), passes(roll, threshold + 1e-5)]).toEqual([false, true]);
  expect(sensorDie(1, ...key)).not.toBe(roll);
});

test('an eyeball of skill 0.6 finds at 16.5% by day and at 1.96% on an overcast night', () => {
  expect(detectionChance('visual', 0.15, 0.6, CLEAR_DAY)).toBeCloseTo(0.165, 6);
  expect(detectionChance('visual', 0.15, 0.6, { cloud: 0.75, fogDensity: 0.0001, night: true })).toBeCloseTo(
    0.0196,
    4,
  );
});

test('night hinders only eyes, and no weather takes more than 95%', () => {
  for (const type of ['ir', 'radar', 'laser'])
    expect(detectionChance(type, 0.5, 0.5, { ...CLEAR_DAY, night: true })).toBe(0.5);
  expect(detectionChance('visual', 1, 0.5, { cloud: 1, fogDensity: 1, night: true })).toBe(0.05);
  expect(detectionChance('radar', 1, 1, CLEAR_DAY)).toBe(1);
});

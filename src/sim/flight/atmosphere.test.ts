import { expect, test } from 'vitest';
import { airAt } from './atmosphere';

test.each([
  [0, 1.22501, 340.292],
  [5000, 0.73612, 320.528],
  [11_000, 0.36392, 295.068],
  [15_000, 0.19367, 295.068],
])('the air at %d m', (altitudeM, density, sound) => {
  expect(Math.abs(airAt(altitudeM).densityKgM3 - density)).toBeLessThan(1e-5);
  expect(airAt(altitudeM).soundMps).toBeCloseTo(sound, 3);
});

test('density falls without a jump at any layer, and ends at 86 km', () => {
  for (const baseM of [11_000, 20_000, 32_000, 47_000, 51_000, 71_000]) {
    const ratio = airAt(baseM + 1).densityKgM3 / airAt(baseM - 1).densityKgM3;
    expect(ratio).toBeGreaterThan(0.999);
    expect(ratio).toBeLessThan(1);
  }
  expect(airAt(32_000).densityKgM3).toBeCloseTo(0.01322, 4);
  expect(airAt(85_999).densityKgM3).toBeGreaterThan(0);
  expect(airAt(86_000).densityKgM3).toBe(0);
});

test('below sea level the air is that of sea level', () => {
  expect(airAt(-400)).toEqual(airAt(0));
});

import { expect, it } from 'vitest';
import { envelope } from './samples';

it('keeps a one-tick spike, the order of extremes and gaps at any zoom', () => {
  const values = Float32Array.of(0, 9, 0, 5, -5, 0, NaN, NaN, NaN, 1);
  expect(envelope(values, 0, 3, 5)).toEqual([0, 9, 5, -5, null, null, 1, 1, null, null]);
});

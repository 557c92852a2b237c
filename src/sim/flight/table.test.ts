import { expect, test } from 'vitest';
import { readCurve, readTable } from './table';

test('a curve is linear between breakpoints and level beyond them', () => {
  const curve = { breakpoints: [0, 1, 3], values: [10, 20, 0] };
  expect([-5, 0.5, 1, 2.5, 9].map((x) => readCurve(curve, x))).toEqual([10, 15, 20, 5, 0]);
  expect(readCurve({ breakpoints: [1], values: [7] }, 4)).toBe(7);
});

test('a table is bilinear, row by row, and clamps each axis by itself', () => {
  const table = { rows: [0, 10], columns: [0, 1, 2], values: [0, 1, 2, 10, 20, 30] };
  expect(readTable(table, 5, 0.5)).toBe(7.75);
  expect(readTable(table, 99, 1.5)).toBe(25);
  expect(readTable(table, 5, -1)).toBe(5);
});

// Lookups are linear, and hold their edge value beyond the last breakpoint.
import { lerp } from '../../math';
import type { Curve, Table } from '../../pack';

/** The first breakpoint of the interval that holds x, or of the nearest one. */
function intervalOf(axis: readonly number[], x: number): number {
  let index = 0;
  while (index + 2 < axis.length && x >= axis[index + 1]) index++;
  return index;
}

function fractionOf(axis: readonly number[], index: number, x: number): number {
  if (x <= axis[index]) return 0;
  return x >= axis[index + 1] ? 1 : (x - axis[index]) / (axis[index + 1] - axis[index]);
}

export function readCurve({ breakpoints, values }: Curve, x: number): number {
  if (values.length === 1) return values[0];
  const index = intervalOf(breakpoints, x);
  return lerp(values[index], values[index + 1], fractionOf(breakpoints, index, x));
}

export function readTable({ rows, columns, values }: Table, row: number, column: number): number {
  const i = intervalOf(rows, row);
  const j = intervalOf(columns, column);
  const across = fractionOf(columns, j, column);
  const first = i * columns.length + j;
  const second = first + columns.length;
  return lerp(
    lerp(values[first], values[first + 1], across),
    lerp(values[second], values[second + 1], across),
    fractionOf(rows, i, row),
  );
}

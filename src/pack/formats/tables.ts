import * as z from 'zod';
import type { Curve, Table } from '../defs';

const values = z.array(z.number());

function axis(fewest: number) {
  const ascends = (points: number[]): boolean => points.every((point, i) => i === 0 || point > points[i - 1]);
  return values.min(fewest).refine(ascends, 'must ascend');
}

function checkCount(
  context: z.RefinementCtx,
  key: string,
  found: number,
  wanted: number,
  reason: string,
): void {
  if (found === wanted) return;
  context.addIssue({
    code: 'custom',
    path: [key],
    message: `must have ${wanted} entries (${reason}), not ${found}`,
  });
}

/** A table with one list of breakpoints and one of values. */
export function curve(axisKey: string, valuesKey = 'values'): z.ZodType<Curve> {
  return z.object({ [axisKey]: axis(1), [valuesKey]: values }).transform((keys, context) => {
    checkCount(context, valuesKey, keys[valuesKey].length, keys[axisKey].length, `one for each ${axisKey}`);
    return { breakpoints: keys[axisKey], values: keys[valuesKey] };
  });
}

/** A table with two axes and a flat list of values, row by row. `scale` converts its columns and its values. */
export function table(rowKey: string, columnKey: string, fewestRows: number, scale = 1): z.ZodType<Table> {
  return z.object({ [rowKey]: axis(fewestRows), [columnKey]: axis(2), values }).transform((keys, context) => {
    const [rows, columns] = [keys[rowKey], keys[columnKey]];
    const reason = `${rows.length} ${rowKey} × ${columns.length} ${columnKey}`;
    checkCount(context, 'values', keys.values.length, rows.length * columns.length, reason);
    const scaled = (value: number): number => value * scale;
    return { rows, columns: columns.map(scaled), values: keys.values.map(scaled) };
  });
}

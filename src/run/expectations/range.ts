// The bounds that an entry puts on a count or a value.
import * as z from 'zod';
import type { Entry } from './expectation';

const count = z.int().min(0).optional();
const bound = z.number().optional();

export const COUNT_SHAPE = { min: count, max: count };
export const RANGE_SHAPE = { min: bound, max: bound, near: bound, within: z.number().min(0).optional() };

type Fields = z.output<z.ZodObject<typeof RANGE_SHAPE>>;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly wording: string;
}

/** Null if the entry gives no bounds. `unit` starts with its space, if it needs one. */
export function rangeOf({ min, max, near, within }: Fields, entry: Entry, unit = ''): Range | null {
  if (near !== undefined || within !== undefined) {
    if (min !== undefined || max !== undefined)
      entry.complain('near', 'Give "near" and "within", or "min" and "max", but not both.');
    if (near !== undefined && within !== undefined)
      return { min: near - within, max: near + within, wording: `within ${within}${unit} of ${near}${unit}` };
    entry.complain(near === undefined ? 'within' : 'near', '"near" and "within" go together.');
    return { min: -Infinity, max: Infinity, wording: '' };
  }
  if (min === undefined)
    return max === undefined ? null : { min: -Infinity, max, wording: `at most ${max}${unit}` };
  if (max === undefined) return { min, max: Infinity, wording: `at least ${min}${unit}` };
  if (min > max) entry.complain('min', `"min" (${min}) is above "max" (${max}), so nothing can meet it.`);
  return { min, max, wording: min === max ? `exactly ${min}${unit}` : `between ${min} and ${max}${unit}` };
}

/** How far outside a value is; 0 inside. */
export function missOf({ min, max }: Range, value: number): number {
  return Math.max(0, min - value, value - max);
}

/** How far from the nearer bound a value is. */
export function marginOf({ min, max }: Range, value: number): number {
  return Math.min(Math.abs(value - min), Math.abs(max - value));
}

/** 0..1, falling as a miss grows against the size of the range. */
export function creditFor({ min, max }: Range, miss: number): number {
  const size = Number.isFinite(max - min) ? max - min : Math.abs(Number.isFinite(min) ? min : max);
  return 1 / (1 + miss / (size || 1));
}

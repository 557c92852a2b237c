import * as z from 'zod';
import { radians, type LatLon } from '../../math';
import type { NavigationDef } from '../defs';
import { positive, triple } from '../text/schema';
import { pointOf } from './mission-object';

/** A search of the whole grid, hidden from one sensor, then still fits a script's budget for a tick. */
const MOST_NODES_ACROSS = 101;

export const navigationSchema = z
  .object({
    center: triple,
    size: positive.max(500_000),
    spacing: positive.min(10).default(500),
    max_slope: positive.max(90).default(10),
  })
  .refine(({ size, spacing }) => size >= spacing, { path: ['spacing'], error: 'must be at most the size' })
  .refine(({ size, spacing }) => size / spacing < MOST_NODES_ACROSS, {
    path: ['spacing'],
    error: `gives more than the limit of ${MOST_NODES_ACROSS} nodes across the size`,
  });

export function navigationOf(keys: z.output<typeof navigationSchema>, anchor: LatLon | null): NavigationDef {
  return {
    centre: pointOf(keys.center, anchor),
    across: Math.floor(keys.size / keys.spacing) + 1,
    spacingM: keys.spacing,
    maxSlopeRad: radians(keys.max_slope),
  };
}

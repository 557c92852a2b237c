import type { TaskWeight } from '../../../sim';
import { scaleOf } from '../../theme/weight-scale';

export interface WeightBar extends TaskWeight {
  /** Of the full width, from 0 to 1. */
  readonly share: number;
}

const MOST_BARS = 8;

/**
 * The heaviest tasks, and always the active one, in the script's own order so that rows keep their places.
 * Where there is no room for all, those with no weight are left out.
 */
export function weightBars(weights: readonly TaskWeight[]): WeightBar[] {
  const wanted = weights.filter(
    ({ weight, active }) => active || weight !== 0 || weights.length <= MOST_BARS,
  );
  const ranked = wanted.toSorted((a, b) => Number(b.active) - Number(a.active) || b.weight - a.weight);
  const kept = new Set(ranked.slice(0, MOST_BARS));
  const full = scaleOf(weights);
  return weights
    .filter((task) => kept.has(task))
    .map((task) => ({ ...task, share: Math.min(Math.max(task.weight / full, 0), 1) || 0 }));
}

import type { TaskWeight } from '../../../sim';

export interface WeightBar extends TaskWeight {
  /** Of the full width, from 0 to 1. */
  readonly share: number;
}

const MOST_BARS = 8;

/**
 * The heaviest tasks, and always the active one, in the script's own order so that rows keep their places.
 * The scale is the next round number up, so that bars move with their own weight and not with the winner's.
 */
export function weightBars(weights: readonly TaskWeight[]): WeightBar[] {
  const ranked = weights.toSorted((a, b) => Number(b.active) - Number(a.active) || b.weight - a.weight);
  const kept = new Set(ranked.slice(0, MOST_BARS));
  const greatest = Math.max(1, ...[...kept].map(({ weight }) => weight).filter(Number.isFinite));
  const decade = 10 ** Math.floor(Math.log10(greatest));
  const full = decade * ([1, 2, 6].find((times) => times * decade >= greatest) ?? 10);
  return weights
    .filter((task) => kept.has(task))
    .map((task) => ({ ...task, share: Math.min(Math.max(task.weight / full, 0), 1) || 0 }));
}

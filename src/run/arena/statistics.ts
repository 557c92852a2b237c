import { ln } from '../../math';

export interface Estimate {
  readonly value: number;
  /** The ends of its 95% confidence interval. */
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

/** A share of successes, with Wilson's interval, which holds up for few trials and for shares near 0 or 1. */
export function shareOf(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = successes / trials;
  const spread = (Z * Z) / trials;
  const centre = (value + spread / 2) / (1 + spread);
  const half = (Z * Math.sqrt((value * (1 - value) + spread / 4) / trials)) / (1 + spread);
  return { value, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

/**
 * The same for results, each from 0 to 1, that come in groups whose members may be alike or opposite. The spread of the
 * groups' totals says how many independent trials they are worth. One made-up pair whose members agree keeps
 * that modest: ten pairs that were all won count as ten trials, not twenty.
 */
export function groupedShareOf(groups: readonly (readonly number[])[]): Estimate {
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  const trials = sum(groups.map(({ length }) => length));
  if (trials === 0) return shareOf(0, 0);
  const value = sum(groups.map(sum)) / trials;
  const size = Math.min(2, trials / groups.length);
  const squares = sum(groups.map((group) => sum(group) - value * group.length).map((off) => off * off));
  const worth = (trials * (trials * value * (1 - value) + size / 2)) / (squares + (size * size) / 2);
  return { ...shareOf(value * worth, worth), value };
}

const MEAN_RATING = 1500;
const ITERATIONS = 500;

/**
 * Ratings on the Elo scale, fitted to all results at once (the Bradley-Terry model), so that their order
 * plays no part. `points[a][b]` is what a took from b. One made-up draw for each pair keeps a contestant
 * that never lost finite.
 */
export function ratingsOf(points: readonly (readonly number[])[]): number[] {
  const taken = points.map((row, a) => row.map((value, b) => (a === b ? 0 : value + 0.5)));
  let strengths = points.map(() => 1);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const before = strengths;
    strengths = taken.map((row, a) => {
      const expected = row.reduce(
        (sum, value, b) => sum + (value + taken[b][a]) / (before[a] + before[b]),
        0,
      );
      return row.reduce((sum, value) => sum + value) / expected;
    });
  }
  const ratings = strengths.map((strength) => (400 * ln(strength)) / ln(10));
  const mean = ratings.reduce((sum, rating) => sum + rating) / ratings.length;
  return ratings.map((rating) => Math.round(MEAN_RATING + rating - mean));
}

/** Such as "80% (49 to 94)". */
export function percentText({ value, low, high }: Estimate): string {
  const [middle, from, to] = [value, low, high].map((share) => Math.round(100 * share));
  return `${middle}% (${from} to ${to})`;
}

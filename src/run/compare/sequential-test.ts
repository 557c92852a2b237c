// An interval for a mean that may be looked at after every result, and is still right 95% of the time.
//
// It tests by betting. A gambler stakes a share of their wealth on each result being above some value. If the true mean
// is no higher, the bets are at best fair, and the chance that their wealth ever grows 40-fold is at most 1 in 40
// (Ville's inequality). So every value against which it has is ruled out. Another gambler does the same from above.
// Nothing is assumed of the results but that they lie between -1 and 1.
import { bisect, exp, ln } from '../../math';
import type { Estimate } from '../arena/statistics';

const WINNINGS = 40;

/** The wealth is split between these shares. Bold ones call a rout within a few results; timid ones find a small edge. */
const STAKES = [0.1, 0.2, 0.4, 0.9];

/** How often each result came. */
type Counts = readonly (readonly [result: number, count: number])[];

function lowerBound(counts: Counts): number {
  const wealthAgainst = (mean: number): number =>
    STAKES.reduce((sum, stake) => {
      const growth = counts.reduce(
        (total, [result, count]) => total + count * ln(1 + (stake * (result - mean)) / (1 + mean)),
        0,
      );
      return sum + exp(growth) / STAKES.length;
    }, 0);
  return bisect(-1, 1, 20, (mean) => wealthAgainst(mean) < WINNINGS);
}

export class SequentialMean {
  private readonly counts = new Map<number, number>();
  private sum = 0;
  private size = 0;

  /** From -1 to 1. */
  add(result: number): void {
    this.counts.set(result, (this.counts.get(result) ?? 0) + 1);
    this.sum += result;
    this.size++;
  }

  get estimate(): Estimate {
    if (this.size === 0) return { value: 0, low: -1, high: 1 };
    const counts = [...this.counts];
    return {
      value: this.sum / this.size,
      low: lowerBound(counts),
      high: -lowerBound(counts.map(([result, count]) => [-result, count])),
    };
  }
}

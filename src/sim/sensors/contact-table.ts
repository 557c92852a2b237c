import type { TrackFile } from '../world/sensor-state';
import { Flag } from './track-file';

export const MAX_CONTACTS = 32;

/**
 * The rows that a controller is told of, by rising index: the best by state, then by nearness, then by lower index.
 * `rangesM` is by row.
 */
export function bestRows({ holds, flags, indices }: TrackFile, rangesM: ArrayLike<number>): number[] {
  const isBetter = (row: number, other: number): boolean => {
    const lead = (flags[row] & Flag.RANK) - (flags[other] & Flag.RANK) || rangesM[other] - rangesM[row];
    return lead === 0 ? indices[row] < indices[other] : lead > 0;
  };
  const isEarlier = (row: number, other: number): boolean => indices[row] < indices[other];

  const best: number[] = [];
  if (holds.length <= MAX_CONTACTS) {
    for (let row = 0; row < holds.length; row++) insert(best, row, isEarlier);
    return best;
  }
  // Those that were listed go first. Most keep their places, so each of the rest takes one comparison.
  for (let row = 0; row < holds.length; row++) if (flags[row] & Flag.LISTED) insert(best, row, isBetter);
  for (let row = 0; row < holds.length; row++) {
    if (flags[row] & Flag.LISTED) continue;
    if (best.length === MAX_CONTACTS) {
      const worst = best[MAX_CONTACTS - 1];
      const isFarther =
        (flags[row] & Flag.RANK) <= (flags[worst] & Flag.RANK) && rangesM[row] > rangesM[worst];
      if (isFarther || !isBetter(row, worst)) continue;
      best.pop();
    }
    insert(best, row, isBetter);
  }
  return best.sort((row, other) => indices[row] - indices[other]);
}

/** Keeps a short list in order. */
function insert(rows: number[], row: number, precedes: (row: number, other: number) => boolean): void {
  let place = rows.length;
  for (; place > 0 && precedes(row, rows[place - 1]); place--) rows[place] = rows[place - 1];
  rows[place] = row;
}

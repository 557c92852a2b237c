import type { TrackFile } from '../world/sensor-state';
import { Flag } from './track-file';

export const MAX_CONTACTS = 32;

/**
 * The rows that a controller is told of, by rising index: the best by state, then by nearness, then by lower index.
 * `rangesM` is by entity index.
 */
export function bestRows(file: TrackFile, rangesM: Float64Array, wereListed: readonly number[]): number[] {
  const { flags, indices } = file;
  const count = file.holds.length;
  const best: number[] = [];
  if (count <= MAX_CONTACTS) for (let row = 0; row < count; row++) best.push(row);
  else {
    // Those that were listed go first. Most keep their places, so each of the rest takes one comparison.
    for (const row of wereListed) offer(best, row, file, rangesM);
    let [worstRank, worstRangeM] = [0, Infinity];
    for (let row = 0; row < count; row++) {
      const rank = flags[row] & Flag.RANK;
      if (flags[row] & Flag.LISTED || rank < worstRank) continue;
      if (rank === worstRank && rangesM[indices[row]] > worstRangeM) continue;
      offer(best, row, file, rangesM);
      if (best.length < MAX_CONTACTS) continue;
      worstRank = flags[best[MAX_CONTACTS - 1]] & Flag.RANK;
      worstRangeM = rangesM[indices[best[MAX_CONTACTS - 1]]];
    }
  }
  return sortByIndex(best, indices);
}

/** Puts a row in its place in a list of the best, and lets the worst go if that is then too long. */
function offer(best: number[], row: number, { flags, indices }: TrackFile, rangesM: Float64Array): void {
  let place = best.length;
  for (; place > 0; place--) {
    const other = best[place - 1];
    const lead =
      (flags[row] & Flag.RANK) - (flags[other] & Flag.RANK) ||
      rangesM[indices[other]] - rangesM[indices[row]] ||
      indices[other] - indices[row];
    if (lead < 0) break;
    if (place < MAX_CONTACTS) best[place] = other;
  }
  if (place < MAX_CONTACTS) best[place] = row;
}

/** For so few, this is several times as quick as `sort`. */
function sortByIndex(rows: number[], indices: Uint16Array): number[] {
  for (let next = 1; next < rows.length; next++) {
    const row = rows[next];
    let place = next;
    for (; place > 0 && indices[row] < indices[rows[place - 1]]; place--) rows[place] = rows[place - 1];
    rows[place] = row;
  }
  return rows;
}

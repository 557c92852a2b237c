import { distance, type WorldVector } from '../../math';
import type { Entity } from '../world/entity';
import type { TargetTracks, Track } from '../world/sensor-state';
import { rankOf } from './track';

export const MAX_CONTACTS = 32;

/** A held target that has a place in the table, or had one. `before` is its tracks, if its state has just changed. */
interface Candidate {
  readonly held: TargetTracks;
  readonly target: Entity;
  readonly before: readonly Track[] | null;
  readonly rank: number;
  readonly rangeM: number;
}

/** The better state comes first, then the nearer. */
function byMerit(a: Candidate, b: Candidate): number {
  return b.rank - a.rank || a.rangeM - b.rangeM || a.held.index - b.held.index;
}

/** Picks the best of the targets that a check holds, with no more work for the rest than one comparison. */
export class ContactTable {
  /** As they came while there is room, and by merit from then on. */
  private readonly listed: Candidate[] = [];
  private readonly dropped: Candidate[] = [];
  private isFull = false;

  constructor(private readonly from: WorldVector) {}

  offer(held: TargetTracks, target: Entity, before: readonly Track[] | null): void {
    const { listed } = this;
    const rank = rankOf(held.state);
    const rangeM = distance(held.position, this.from);
    if (listed.length < MAX_CONTACTS) return void listed.push({ held, target, before, rank, rangeM });
    if (!this.isFull) listed.sort(byMerit);
    this.isFull = true;
    let place = MAX_CONTACTS - 1;
    const last = listed[place];
    if (rank < last.rank || (rank === last.rank && rangeM >= last.rangeM)) {
      if (held.listed) this.dropped.push({ held, target, before, rank, rangeM });
      return;
    }
    if (last.held.listed) this.dropped.push(last);
    const candidate = { held, target, before, rank, rangeM };
    for (; place > 0 && byMerit(candidate, listed[place - 1]) < 0; place--) listed[place] = listed[place - 1];
    listed[place] = candidate;
  }

  /** `dropped` are those that have lost their places, by merit. */
  settle(): { listed: Candidate[]; dropped: Candidate[] } {
    return { listed: this.listed, dropped: this.dropped.sort(byMerit) };
  }
}

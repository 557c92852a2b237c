/** The most that a run's snapshots may take, by their own estimate. */
const SNAPSHOT_BUDGET_BYTES = 64 * 1024 * 1024;

/** Three seconds of flight: replaying that much of a 4 v 4 is quick enough to feel like a lookup. */
export const SNAPSHOT_TICKS = 180;

export interface Snapshot<State> {
  /** The tick that runs next. */
  readonly tick: number;
  readonly bytes: number;
  readonly state: State;
}

/** Evenly spaced snapshots. When they outgrow their budget, every other one goes and the spacing doubles. */
export class Snapshots<State> {
  private kept: Snapshot<State>[] = [];
  private intervalTicks = SNAPSHOT_TICKS;

  constructor(private readonly budgetBytes = SNAPSHOT_BUDGET_BYTES) {}

  get bytes(): number {
    return this.kept.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  wants(tick: number): boolean {
    return tick === this.kept.length * this.intervalTicks;
  }

  add(snapshot: Snapshot<State>): void {
    this.kept.push(snapshot);
    while (this.kept.length > 1 && this.bytes > this.budgetBytes) {
      this.kept = this.kept.filter((_, place) => place % 2 === 0);
      this.intervalTicks *= 2;
    }
  }

  /** The latest one at or before a tick. */
  before(tick: number): Snapshot<State> {
    return this.kept[Math.min(Math.floor(tick / this.intervalTicks), this.kept.length - 1)];
  }

  dropAfter(tick: number): void {
    this.kept = this.kept.filter((snapshot) => snapshot.tick <= tick);
  }
}

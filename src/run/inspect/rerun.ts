import { RunRecorder } from '../live/run-recorder';
import type { Replay } from '../replay/replay';
import type { Change } from '../spec';

export class Divergence extends Error {
  constructor(readonly tick: number) {
    super(`The rerun diverges from the recording at tick ${tick}.`);
  }
}

/** Flies a replay again, and throws `Divergence` on the first tick that is not as it was recorded. */
export class Rerun extends RunRecorder {
  /** From the first new input on, the flight is meant to differ. */
  private checkedTicks = Infinity;

  constructor(private readonly replay: Replay) {
    super(replay.library, replay.spec);
  }

  override advance(ticks: number): void {
    for (let left = ticks; left > 0 && !this.done; left--) {
      const { tick } = this;
      super.advance(1);
      if (tick < this.checkedTicks && !this.replay.agrees(tick, this.rowHash)) throw new Divergence(tick);
    }
  }

  override input(atTick: number, change: Change): void {
    this.checkedTicks = Math.min(this.checkedTicks, Math.floor(atTick), this.tick);
    super.input(atTick, change);
  }
}

const LEAST = 0.35;

/** Frames slower than this lower the resolution, and those quicker than `QUICK_MS` raise it again. */
const SLOW_MS = 45;
const QUICK_MS = 19;

/** Votes needed for a change. Raising takes far more, so that the picture does not pump. */
const TO_LOWER = 4;
const TO_RAISE = 240;

/** Chooses the share of full resolution at which a moving picture is drawn. */
export class Resolution {
  private votes = 0;

  constructor(public share: number) {}

  /** Takes the time from the start of one frame until the browser was ready for the next. */
  note(intervalMs: number): void {
    if (intervalMs > SLOW_MS) this.votes = Math.min(this.votes, 0) - 1;
    else if (intervalMs < QUICK_MS) this.votes++;
    if (this.votes > -TO_LOWER && this.votes < TO_RAISE) return;
    this.share = this.votes < 0 ? Math.max(this.share * 0.8, LEAST) : Math.min(this.share / 0.8, 1);
    this.votes = 0;
  }
}

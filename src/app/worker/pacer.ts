import { buffersOf, type Change, type RecordingUpdate, type Studio } from '../../run';

/** The longest that a request waits behind the simulation, but for one slow tick. */
const SLICE_MS = 12;

/** Each update resends the chunk that is still filling, so they are spaced out. */
const UPDATE_GAP_MS = 100;

export type RunNews = { readonly update: RecordingUpdate } | { readonly failure: string };

/** Flies a run in short slices, so that the worker keeps answering, and posts the recording as it grows. */
export class Pacer {
  /** It flies no tick from this one on. */
  private horizon = Infinity;
  private postedMs = -Infinity;
  private waiting = false;
  /** A message to oneself yields like a timer, without the 4 ms floor and the slowing in hidden tabs. */
  private readonly turns = new MessageChannel();

  constructor(
    readonly studio: Studio,
    private readonly post: (news: RunNews, transfer: Transferable[]) => void,
  ) {
    this.turns.port1.onmessage = () => this.slice();
    this.wake();
  }

  /** Holds the run back to keep in step with a person, or with Infinity lets it go. */
  flyTo(horizon: number): void {
    this.horizon = horizon;
    this.wake();
  }

  input(tick: number, change: Change): void {
    this.studio.input(Math.min(tick, this.studio.tick), change);
    this.postedMs = -Infinity;
    this.wake();
  }

  refill(chunk: number): void {
    this.studio.refill(chunk);
    this.publish();
  }

  stop(): void {
    this.turns.port1.close();
  }

  private get resting(): boolean {
    return this.studio.done || this.studio.tick >= this.horizon;
  }

  private wake(): void {
    if (!this.waiting) this.turns.port2.postMessage(null);
    this.waiting = true;
  }

  private slice(): void {
    this.waiting = false;
    try {
      const endMs = performance.now() + SLICE_MS;
      while (!this.resting && performance.now() < endMs) this.studio.advance(1);
      if (this.resting || endMs - this.postedMs >= UPDATE_GAP_MS) this.publish();
      if (!this.resting) this.wake();
    } catch (error) {
      console.error(error);
      this.post({ failure: error instanceof Error ? error.message : String(error) }, []);
    }
  }

  private publish(): void {
    const update = this.studio.takeUpdate();
    this.post({ update }, update.chunks.flatMap(buffersOf));
    this.postedMs = performance.now();
  }
}

import {
  buffersOf,
  type Change,
  Divergence,
  type Edit,
  type RecordingHeader,
  type RecordingUpdate,
  type RecordingSource,
  revise,
  RunRecorder,
} from '../../run';
import type { Stage } from '../../sim';

/** The longest that a request waits behind the simulation, but for one slow tick. */
const SLICE_MS = 12;

/** Each update resends the chunk that is still filling, so they are spaced out. */
const UPDATE_GAP_MS = 100;

/** A rerun that has `diverged` from its replay stops, and says where. */
export type RunNews =
  { readonly update: RecordingUpdate } | { readonly failure: string } | { readonly diverged: string };

/** What a recording starts with. */
export interface Opening {
  readonly header: RecordingHeader;
  readonly first: RecordingUpdate;
}

/** What the view draws a recording over. */
export type Scenery = Pick<Stage, 'catalog' | 'terrain'>;

/** Flies a run, or plays a track, in short slices, so that the worker keeps answering, and posts the recording as it grows. */
export class Pacer {
  /** It flies no tick from this one on. */
  private horizon = Infinity;
  private postedMs = -Infinity;
  private waiting = false;
  /** A message to oneself yields like a timer, without the 4 ms floor and the slowing in hidden tabs. */
  private readonly turns = new MessageChannel();

  constructor(
    private readonly reel: RecordingSource,
    readonly scenery: Scenery,
    private readonly post: (news: RunNews, transfer: Transferable[]) => void,
  ) {
    this.turns.port1.onmessage = () => this.slice();
    this.wake();
  }

  get studio(): RunRecorder {
    if (this.reel instanceof RunRecorder) return this.reel;
    throw new Error('This is a recorded track, with no simulation behind it.');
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

  revise(tick: number, edits: readonly Edit[]): string[] {
    const remarks = revise(this.studio, tick, edits);
    this.publish();
    this.wake();
    return remarks;
  }

  refill(chunk: number): void {
    this.reel.refill(chunk);
    this.publish();
  }

  stop(): void {
    this.turns.port1.close();
  }

  private get resting(): boolean {
    return this.reel.done || this.reel.tick >= this.horizon;
  }

  private wake(): void {
    if (!this.waiting) this.turns.port2.postMessage(null);
    this.waiting = true;
  }

  private slice(): void {
    this.waiting = false;
    try {
      const endMs = performance.now() + SLICE_MS;
      while (!this.resting && performance.now() < endMs) this.reel.advance(1);
      if (this.resting || endMs - this.postedMs >= UPDATE_GAP_MS) this.publish();
      if (!this.resting) this.wake();
    } catch (error) {
      if (error instanceof Divergence) return this.post({ diverged: error.message }, []);
      console.error(error);
      this.post({ failure: error instanceof Error ? error.message : String(error) }, []);
    }
  }

  private publish(): void {
    const update = this.reel.takeUpdate();
    this.post({ update }, update.chunks.flatMap(buffersOf));
    this.postedMs = performance.now();
  }
}

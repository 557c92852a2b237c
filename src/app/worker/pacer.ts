import {
  buffersOf,
  type Change,
  Divergence,
  type Edit,
  type RecordingHeader,
  type RecordingSource,
  type RecordingUpdate,
  revise,
  RunRecorder,
} from '../../run';
import type { Stage } from '../../sim';
import { REPORT_GAP_MS, startSlices } from './slices';

/** A rerun that has `diverged` from its replay stops, and says where. */
export type RunNews =
  { readonly update: RecordingUpdate } | { readonly failure: string } | { readonly diverged: string };

/** What a recording starts with. */
export interface RecordingStart {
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
  private readonly slicer = startSlices((endMs) => this.slice(endMs));

  constructor(
    private readonly source: RecordingSource,
    readonly scenery: Scenery,
    private readonly post: (news: RunNews, transfer: Transferable[]) => void,
  ) {}

  get recorder(): RunRecorder {
    if (this.source instanceof RunRecorder) return this.source;
    throw new Error('This is a recorded track, with no simulation behind it.');
  }

  /** Holds the run back to keep in step with a person, or with Infinity lets it go. */
  flyTo(horizon: number): void {
    this.horizon = horizon;
    this.slicer.wake();
  }

  input(tick: number, change: Change): void {
    this.recorder.input(Math.min(tick, this.recorder.tick), change);
    this.postedMs = -Infinity;
    this.slicer.wake();
  }

  revise(tick: number, edits: readonly Edit[]): string[] {
    const remarks = revise(this.recorder, tick, edits);
    this.publish();
    this.slicer.wake();
    return remarks;
  }

  refill(chunk: number): void {
    this.source.refill(chunk);
    this.publish();
  }

  stop(): void {
    this.slicer.stop();
  }

  private get resting(): boolean {
    return this.source.done || this.source.tick >= this.horizon;
  }

  private slice(endMs: number): boolean {
    try {
      while (!this.resting && performance.now() < endMs) this.source.advance(1);
      // Each update resends the chunk that is still filling.
      if (this.resting || endMs - this.postedMs >= REPORT_GAP_MS) this.publish();
      return !this.resting;
    } catch (error) {
      if (error instanceof Divergence) this.post({ diverged: error.message }, []);
      else {
        console.error(error);
        this.post({ failure: error instanceof Error ? error.message : String(error) }, []);
      }
      return false;
    }
  }

  private publish(): void {
    const update = this.source.takeUpdate();
    this.post({ update }, update.chunks.flatMap(buffersOf));
    this.postedMs = performance.now();
  }
}

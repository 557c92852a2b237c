import type { RecordingHeader, RecordingUpdate } from './recording/update';

/** Whatever feeds a recording: a run being flown, or a stored track being played. */
export interface Reel {
  readonly header: RecordingHeader;
  /** The tick that is recorded next. */
  readonly tick: number;
  readonly done: boolean;
  /** Records about this many more ticks. */
  advance(ticks: number): void;
  /** Makes a chunk again, to go out with the next update. */
  refill(number: number): void;
  /** All that is new since the last call. */
  takeUpdate(): RecordingUpdate;
}

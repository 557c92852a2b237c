import type { RuleSetName } from '../../pack';
import type { Param } from '../../script';
import type { MatchResult, Outcome, WorldEvent } from '../../sim';
import type { Verdict } from '../expectations/expectation';
import type { Finding } from '../findings/watcher';
import type { Chunk } from './chunk';
import type { EntityInfo, SceneInfo } from './frame';

/** How far a run has got. */
export interface RunStatus {
  /** Ticks recorded so far. */
  readonly ticks: number;
  /** The tick at which it stops, unless an outcome comes first. */
  readonly limitTicks: number;
  readonly done: boolean;
  readonly outcome: Outcome | null;
  /** The winner and the scores, once a referee has declared them. */
  readonly match: MatchResult | null;
  /** Of all the ticks so far. */
  readonly hash: string;
  /** Null for a flight that was recorded elsewhere. */
  readonly rules: RuleSetName | null;
  readonly start: number;
  readonly params: readonly Param[];
  readonly findings: readonly Finding[];
  /** One for each of the mission's expectations. */
  readonly verdicts: readonly Verdict[];
  /** Log lines past the limit, which are counted and not kept. */
  readonly droppedLogLines: number;
}

/** What a recording starts from. */
export interface RecordingHeader {
  readonly scene: SceneInfo;
  /** Ticks from one row to the next: 1 for a run, more for an imported or a compact track. */
  readonly stride: number;
}

/** News for a recording. It is plain data, fit to be posted between threads. */
export interface RecordingUpdate {
  /** All from this tick on is void, because an input changed it. Applied first. */
  readonly discardFrom: number | null;
  /** Each replaces any earlier chunk of its number. */
  readonly chunks: readonly Chunk[];
  readonly entities: readonly EntityInfo[];
  /** In tick order, after all earlier ones. */
  readonly events: readonly WorldEvent[];
  readonly status: RunStatus;
}

export const NOT_STARTED: RunStatus = {
  ticks: 0,
  limitTicks: 0,
  done: false,
  outcome: null,
  match: null,
  hash: '',
  rules: null,
  start: 0,
  params: [],
  findings: [],
  verdicts: [],
  droppedLogLines: 0,
};

/** Whatever feeds a recording: a run being flown, or a stored track being played. */
export interface RecordingSource {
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

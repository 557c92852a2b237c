import type { BodyVector, WorldVector } from '../../math';
import type { SourceLine, StackFrame } from './annotations';
import type { ContactState, DeathCause } from './vocabulary';

export type { ContactState, DeathCause };

export type LogLevel = 'print' | 'warn' | 'error';
export type Outcome = 'success' | 'failure';

/** How a game between sides ended, as its referee declared it. */
export interface MatchResult {
  /** A side's id; null for a draw. */
  readonly winner: string | null;
  /** Every side's, in the mission's order. More is better. */
  readonly scores: readonly { readonly side: string; readonly score: number }[];
}

/**
 * Why a shot came to nothing. `unfit` is a station that `release` cannot fire, `held` a `release` that was never let
 * go, `forbidden` a weapons hold, and `fratricide` a store that burst on another from the same craft.
 */
export type Mistake =
  'unguided' | 'empty' | 'unfit' | 'held' | 'too-soon' | 'forbidden' | 'fratricide' | 'no-decoys';

export interface Death {
  readonly tick: number;
  readonly cause: DeathCause;
  /** The id of the entity that is credited, if any is. */
  readonly by: number | null;
}

/** What each kind of event tells. Entities are named by id, never by index. */
export interface EventDetails {
  /** A script's error has a `stack`, as its `Fault` does. */
  log: {
    entity: number | null;
    level: LogLevel;
    text: string;
    source: SourceLine | null;
    stack?: readonly StackFrame[];
  };
  spawn: { entity: number };
  death: {
    entity: number;
    cause: DeathCause;
    by: number | null;
    position: WorldVector;
    velocity: WorldVector;
  };
  hit: { entity: number; cause: DeathCause; by: number | null; damage: number };
  /** A hit that a shield took. `side` is the unit direction that it came from. */
  shield: { entity: number; by: number | null; side: BodyVector; absorbed: number };
  /** A latch caught, with the ports this far from a perfect meeting. */
  dock: { entity: number; host: number; gapM: number; angleDeg: number; speedMps: number };
  undock: { entity: number; host: number };
  shockwave: { entity: number; position: WorldVector; radiusM: number; speedMps: number };
  /** A gun round. It ends at what it hit, or at its range. A stored track does not keep its station. */
  round: { entity: number; from: WorldVector; to: WorldVector; hit: number | null; station?: number };
  /** `target` is null for a store that flies unguided. */
  launch: { entity: number; projectile: number; weapon: string; target: number | null };
  /** A shot that was refused, or a missile that left unguided. Also logged, once. `control` is `release` if absent. */
  wasted: { entity: number; mistake: Mistake; reason: string; control?: 'trigger' | 'countermeasures' };
  /** A script's first bad value of one kind for one control. `value` is as Lua would print it. */
  control: {
    entity: number;
    field: string;
    value: string;
    problem: 'nan' | 'range' | 'type' | 'fraction';
    source: SourceLine | null;
  };
  blast: { entity: number | null; position: WorldVector; radiusM: number };
  decoy: { entity: number; type: 'chaff' | 'flare' };
  contact: { entity: number; target: number; state: ContactState | 'lost'; reason: string };
  trigger: { on: string; action: string };
  outcome: { outcome: Outcome; match?: MatchResult };
  zone: { entity: number; zone: string; stage: string };
  clearance: { entity: number; airport: string; clearance: string };
  /** `entity` is the one speaking or, for a tower, spoken to. */
  radio: { entity: number | null; speaker: string; text: string };
  /** Strengths are 0..1. A duration of 0 on `stop` ends all rumble. */
  rumble: {
    entity: number;
    motors: 'main' | 'triggers' | 'stop';
    first: number;
    second: number;
    durationMs: number;
  };
  /** The active task or the mode changed. */
  switch: {
    entity: number;
    what: 'task' | 'mode';
    from: string;
    to: string;
    reason: string;
    source: SourceLine | null;
  };
}

export type EventKind = keyof EventDetails;

export type WorldEvent<Kind extends EventKind = EventKind> = {
  [K in Kind]: Readonly<{ kind: K; tick: number } & EventDetails[K]>;
}[Kind];

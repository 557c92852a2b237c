// What an entity's sensors hold. The rules that fill it are in `sensors`.
import { type WorldVector } from '../../math';
import type { Category, SensorDef, SensorType } from '../../pack';
import type { ContactState } from './events';

export type TrackState = ContactState | 'lost';

/** One sensor's hold on one target. Dice only win a track or a lock; geometry keeps them. */
export interface Track {
  readonly state: TrackState;
  readonly firstSeenTick: number;
  /** What is left of a coast. */
  readonly coastS: number;
}

/** A line that has been walked and found clear. It stays so while neither end has moved by `slackM`. */
export interface ClearLine {
  readonly from: WorldVector;
  readonly to: WorldVector;
  readonly slackM: number;
}

/** All that an observer's sensors together know of one target. */
export interface Contact {
  /** The target's entity id and index. */
  readonly id: number;
  readonly index: number;
  readonly state: ContactState;
  /** As of `lastSeenTick`; never extrapolated. */
  readonly position: WorldVector;
  readonly velocity: WorldVector;
  readonly firstSeenTick: number;
  readonly lastSeenTick: number;
  /** False until the pilot's reaction delay is over. */
  readonly reacted: boolean;
  readonly faction: number;
  readonly category: Category;
  /** Those that hold it, ordered as in `TYPES`. */
  readonly sensorTypes: readonly SensorType[];
}

/** An observer's hold on one target. In a crowd there is one for every pair, so it is small, and is changed in place. */
export interface TargetTracks {
  readonly id: number;
  readonly index: number;
  /** By sensor slot. Replaced, never changed: pairs with the same history share one. */
  tracks: readonly Track[];
  /** The best of the tracks' states. The rest is as in `Contact`. */
  state: TrackState;
  position: WorldVector;
  velocity: WorldVector;
  lastSeenTick: number;
  reacted: boolean;
  /** False while better contacts crowd it out of the table. */
  listed: boolean;
  clearLine: ClearLine | null;
}

/** What an entity with a controller knows of the others. */
export interface Sensing {
  /** By slot. Replaced when the avionics fail. */
  sensors: readonly SensorDef[];
  emitting: boolean;
  /** By rising index. Replaced, never changed in place. */
  contacts: readonly Contact[];
  /** By rising index, those that the table has no room for included. */
  targets: readonly TargetTracks[];
  readonly reactionTicks: number;
  /** When the next contact turns `reacted`. */
  nextReactionTick: number;
  /** Ids of the entities whose emitters may have held this entity lately, and of the missiles sent after it. */
  readonly threats: Set<number>;
}

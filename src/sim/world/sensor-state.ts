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
  /** Those that hold it, ordered as in `SENSOR_TYPES`. */
  readonly sensorTypes: readonly SensorType[];
}

/** Where every entity was on one tick, and its velocity: six numbers for each index. It never changes. */
export interface Positions {
  readonly tick: number;
  readonly values: Readonly<Float64Array>;
}

/** All of one observer's tracks on one target. It never changes. */
export interface Hold {
  /** By sensor slot. */
  readonly tracks: readonly Track[];
  /** That of the best track, and its `rankOf`. */
  readonly state: TrackState;
  readonly rank: number;
  /** Of the tracks that are not lost: the earliest, and the types of their sensors, as in a `Contact`. */
  readonly firstSeenTick: number;
  readonly sensorTypes: readonly SensorType[];
  /** Null unless it is coasting. */
  readonly lastSeen: Positions | null;
  /** When a walk over the terrain last found the line clear. */
  readonly clearAt: Positions | null;
  /** The lobes that a target in clear sight must be in, and no others, for a check to change nothing. */
  readonly steadyLobes: number;
}

/**
 * The targets that an observer's sensors hold, a row for each, in no order. In a crowd there is a row for every pair, so
 * the rows are kept as columns, and refer to shared `Positions` in place of vectors of their own.
 */
export interface TrackFile {
  /** Whether it has a row for every target that the observer has ever held. */
  isComplete: boolean;
  /** Its length is the number of rows. The typed columns have room for more. */
  readonly holds: Hold[];
  /** How far either end may move from `clearAt` with the line still clear. */
  slacksM: Float64Array;
  ids: Int32Array;
  indices: Uint16Array;
  /** See `Flag`. */
  flags: Uint8Array;
}

/** What an entity with a controller knows of the others. */
export interface Sensing {
  /** By slot. Replaced when the avionics fail. */
  sensors: readonly SensorDef[];
  emitting: boolean;
  /** By rising index. Replaced, never changed in place. */
  contacts: readonly Contact[];
  /** With the targets that the contacts have no room for. */
  file: TrackFile;
  /** As of its last check. */
  checkedAt: Positions | null;
  readonly reactionTicks: number;
  /** When the next contact turns `reacted`. */
  nextReactionTick: number;
  /** Ids of the entities whose emitters may have held this entity lately, and of the missiles sent after it. */
  threats: number[];
  /** How many had died in the world when `threats` was last cleared of the dead. */
  deathsKnown: number;
}

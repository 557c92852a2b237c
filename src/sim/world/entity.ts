import type { Quaternion, WorldVector } from '../../math';
import type { EntityDef } from '../../pack';
import type { Annotations } from './annotations';
import type { Armament, Damage, Projectile } from './combat-state';
import type { Controller, Controls } from './controller';
import type { Death } from './events';
import type { Motion } from './motion';
import type { Payload } from './radio';
import type { Sensing } from './sensor-state';
import type { Ship } from './ship';

/** What others have told an entity. It outlasts a change of controller. */
export interface Inbox {
  /** From whoever started its controller. */
  briefing: Payload | null;
  /** The numbers of the first message and the first casualty that it has not heard of. */
  nextMessage: number;
  nextCasualty: number;
}

/** Anything in the world: a craft, a ground unit, a missile in flight. */
export interface Entity {
  /** Never reused within a run. Recordings, events and cross-references use it. */
  readonly id: number;
  /** The game's index, which scripts see and dice use. It is reused after a death. */
  readonly index: number;
  /** The mission's object id, or a name made at spawn. Unique within a run. */
  readonly name: string;
  readonly def: EntityDef;
  /** 0 is neutral; the mission's sides take 1..N. */
  readonly faction: number;
  readonly spawnTick: number;
  playerOwned: boolean;
  /** Collides with no other entity, like aircraft that wait for the runway on one spot. */
  sheltered: boolean;
  /**
   * A control that was no number has made its motion no number. It keeps its last real pose here, so that only its own
   * script meets the NaN. It stays alive, and takes no further part.
   */
  ruined: boolean;

  position: WorldVector;
  /** Where it was before anything moved on this tick. */
  startPosition: WorldVector;
  /** Over the ground, m/s. */
  velocity: WorldVector;
  orientation: Quaternion;

  hp: number;
  damage: Damage;
  /** Set on the tick of death; the entity leaves the world at the end of that tick. */
  death: Death | null;

  controller: Controller | null;
  /** What the controller asked for on this tick. */
  controls: Controls;
  readonly annotations: Annotations;
  readonly inbox: Inbox;

  /** Null for what does not move by itself. */
  motion: Motion | null;
  /** Null for what only others observe. */
  sensing: Sensing | null;
  armament: Armament | null;
  projectile: Projectile | null;
  /** Shields, ports, bays and a warp drive. Null without a `[ship]` table. */
  readonly ship: Ship | null;
}

/** Whether it can be seen, hit and run into. */
export function isPresent({ death, ruined }: Entity): boolean {
  return !death && !ruined;
}

/** False for a store in flight and for a parachute, which are no part of any side's strength. */
export function isCombatant({ def: { category } }: Entity): boolean {
  return category !== 'projectile' && category !== 'effect';
}

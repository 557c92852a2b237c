import { type BodyVector, type Quaternion, TICKS_PER_SECOND, type WorldVector } from '../../math';
import type { BayDef, PortDef, ShipDef, ShockwaveDef } from '../../pack';
import type { Entity } from './entity';
import type { Death } from './events';

/** Where a craft rides on another, in the host's body axes. */
export interface Berth {
  readonly hostId: number;
  /** Its own port and the host's; null in a bay. */
  readonly ports: { readonly own: PortDef; readonly host: PortDef } | null;
  readonly bay: BayDef | null;
  offset: BodyVector;
  attitude: Quaternion;
}

export interface Door {
  readonly bay: BayDef;
  /** 0 is shut and 1 wide open. */
  open: number;
  /** It opens, or stays open, until this tick. */
  heldUntilTick: number;
}

/** The state of what an entity's `[ship]` table gives it. */
export interface Ship {
  readonly def: ShipDef;
  /** Points left in the front, right, rear and left quadrants; empty without shields. */
  readonly shields: number[];
  balancedTick: number;
  berth: Berth | null;
  /** The ids of the craft on its ports, by port id. */
  readonly riders: Map<string, number>;
  readonly doors: readonly Door[];
  /** When its warp drive was lit. */
  warpTick: number | null;
  /** The death that a burning hulk has coming. */
  doom: Death | null;
  /** The id of each gunner's target, by seat. */
  readonly gunnerTargets: Map<number, number>;
}

export type Starship = Entity & { readonly ship: Ship };

export function createShip(def: ShipDef): Ship {
  return {
    def,
    shields: def.shields ? Array<number>(4).fill(def.shields.points) : [],
    balancedTick: 0,
    berth: null,
    riders: new Map(),
    doors: def.bays.map((bay) => ({ bay, open: 0, heldUntilTick: 0 })),
    warpTick: null,
    doom: null,
    gunnerTargets: new Map(),
  };
}

export function isShip(entity: Entity | null): entity is Starship {
  return !!entity?.ship;
}

export function isBig({ role }: ShipDef): boolean {
  return role === 'freighter' || role === 'capital' || role === 'carrier';
}

/** Parked in a bay, where nothing reaches it but the end of its carrier. */
export function isParked({ ship }: Entity): boolean {
  return !!ship?.berth?.bay;
}

/** Neither burning, parked nor on its way out: free to fight and to dock. */
export function isInAction({ doom, warpTick, berth }: Ship): boolean {
  return !doom && warpTick === null && !berth?.bay;
}

export interface Shockwave {
  readonly def: ShockwaveDef;
  readonly position: WorldVector;
  readonly tick: number;
  /** The ids of those that it has passed. */
  readonly passed: Set<number>;
}

/** The run-up, for which a ship gathers speed straight ahead and can still be hit. */
export const WARP_TICKS = 3 * TICKS_PER_SECOND;

export const WARP_MPS2 = 120;

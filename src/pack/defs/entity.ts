import type { BodyVector, Quaternion } from '../../math';
import type { FlightModelDef } from './flight-model';
import type { ShipDef } from './ship';
import type { SensorDef, WeaponDef } from './weapon';

export const CATEGORIES = [
  'air_vehicle',
  'ground_vehicle',
  'naval_vehicle',
  'structure',
  'projectile',
  'effect',
  'player',
] as const;
export type Category = (typeof CATEGORIES)[number];

export function isAircraft({ category }: Pick<EntityDef, 'category'>): boolean {
  return category === 'air_vehicle' || category === 'player';
}

/** Relative to a baseline fighter. */
export interface Signatures {
  readonly rcs: number;
  readonly ir: number;
  readonly visual: number;
  readonly laser: number;
}

export interface DamageLevelDef {
  readonly hpFraction: number;
  readonly visualEffect: string;
  readonly thrustFactor: number;
  readonly controlFactor: number;
  readonly avionicsFailure: boolean;
}

export type SubsystemName =
  'engine_left' | 'engine_right' | 'engine' | 'controls' | 'hydraulics' | 'avionics' | 'fuel';

export interface SubsystemDef {
  readonly name: SubsystemName;
  readonly hp: number;
  readonly weight: number;
}

export interface HardpointDef {
  readonly slot: number;
  /** Weapon ids, in lower case. */
  readonly allowed: readonly string[];
  /** The default store; null leaves the station empty. */
  readonly weapon: WeaponDef | null;
}

export type Capability = 'fly' | 'fire' | 'radar' | 'countermeasures' | 'command';

export interface SeatDef {
  readonly role: string;
  readonly capabilities: readonly Capability[];
  /** Hardpoint slots, not positions; without those of its turret. */
  readonly stations: readonly number[];
  /** A turret's id, or empty. */
  readonly turret: string;
  readonly eye: BodyVector;
  /** Who mans it, such as `builtin:gunner`. Empty leaves the choice to the game. */
  readonly bot: string;
  readonly empty: boolean;
  readonly skill: number;
  /** 0 cannot be hit. */
  readonly damageHp: number;
  readonly hitWeight: number;
}

export interface TurretDef {
  readonly id: string;
  readonly mountPosition: BodyVector;
  /** A unit quaternion from mount axes to body axes. */
  readonly mountOrientation: Quaternion;
  readonly azMinRad: number;
  readonly azMaxRad: number;
  readonly elMinRad: number;
  readonly elMaxRad: number;
  readonly slewRadS: number;
  /** Hardpoint slots. */
  readonly stations: readonly number[];
}

export interface DeckDef {
  readonly lengthM: number;
  readonly widthM: number;
  readonly heightM: number;
  /** Places are ahead of the ship's middle, and speeds are against the ship's. */
  readonly catapultStartM: number;
  readonly strokeM: number;
  readonly launchMps: number;
  readonly wireM: number;
  readonly wireZoneM: number;
  readonly maxTrapMps: number;
}

export interface EntityDef {
  /** In lower case, like every definition id. */
  readonly id: string;
  readonly name: string;
  readonly category: Category;
  readonly maxHp: number;
  /** Asset names for `Catalog.model`, or empty. */
  readonly mesh: string;
  readonly cockpit: string;
  readonly damageMesh: string;
  readonly meshVariant: string;
  readonly manual: string;
  /** A name for `Catalog.script`, or empty. */
  readonly aiScript: string;
  /** Null for what cannot move. An aircraft always has one: `builtin:trainer` stands in. */
  readonly flightModel: FlightModelDef | null;
  /** By slot. Never empty: `builtin:eyeball` stands in. */
  readonly sensors: readonly SensorDef[];
  /** With the category's default filled in. */
  readonly collisionRadiusM: number;
  readonly chaffCount: number;
  readonly flareCount: number;
  readonly projectileKind: 'missile' | 'bomb' | 'rocket';
  readonly acceptsLandings: boolean;
  readonly signatures: Signatures;
  /** 0..1; higher detects sooner. */
  readonly skill: number;
  /** 0..1; higher is slower. */
  readonly reaction: number;
  /** Light, heavy and critical, or none. */
  readonly damageLevels: readonly DamageLevelDef[];
  /** Only those with hit points, in a fixed order. */
  readonly subsystems: readonly SubsystemDef[];
  /** In file order: the position is the station number. */
  readonly hardpoints: readonly HardpointDef[];
  /** Empty for one pilot who does everything. */
  readonly crew: readonly SeatDef[];
  readonly turrets: readonly TurretDef[];
  readonly deck: DeckDef | null;
  /** `ai_avoid`, a Sortie extension: scripts that weigh their options should keep clear of it. */
  readonly aiAvoid: boolean;
  /** It only carries a script: no sensor finds it, and it is not listed among the craft. */
  readonly referee: boolean;
  /** The flight model that its file names, even if its category is one that does not move. */
  readonly namedModel: FlightModelDef | null;
  /** `[ship]`, a Sortie extension. */
  readonly ship: ShipDef | null;
}

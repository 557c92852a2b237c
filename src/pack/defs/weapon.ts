export type SensorType = 'radar' | 'ir' | 'visual' | 'laser';

export interface LobeDef {
  readonly azHalfRad: number;
  readonly elHalfRad: number;
  readonly minRangeM: number;
  /** Against a signature of 1. */
  readonly maxRangeM: number;
  /** The chance of a pass on one check. */
  readonly pod: number;
}

export interface SensorDef {
  readonly id: string;
  readonly name: string;
  readonly type: SensorType;
  readonly omnidirectional: boolean;
  readonly emitter: boolean;
  readonly role: 'aircraft' | 'seeker';
  /** Resistance to jamming, 0..1. */
  readonly eccm: number;
  readonly search: LobeDef;
  /** Without it the sensor never locks. */
  readonly track: LobeDef | null;
  /** The length of a coast; 0 without a track lobe. */
  readonly lockHoldS: number;
}

export const WEAPON_TYPES = ['gun', 'missile', 'rocket', 'bomb', 'fuel', 'pod'] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

export const WEAPON_CATEGORIES = ['air-to-air', 'air-to-ground', 'air-to-sea', 'anti-radiation'] as const;

export const SEEKER_TYPES = [
  'ir',
  'active-radar',
  'semi-active-radar',
  'laser',
  'gps',
  'anti-radiation',
  'unguided',
] as const;
export type SeekerType = (typeof SEEKER_TYPES)[number];

export interface SeekerDef {
  readonly type: SeekerType;
  /** The sensor that `sensor_id` names, or one built from `fov_deg` and `acquisition_nm`. Null if missing. */
  readonly head: SensorDef | null;
  readonly fireAndForget: boolean;
  readonly requiresDesignator: boolean;
  /** The range to go at which an active radar starts; 0 is at launch. */
  readonly pitbullM: number;
  readonly loftBiasRad: number;
  readonly loftRangeM: number;
}

/** Inert stores have zeros for performance and warhead. */
export interface WeaponDef {
  readonly id: string;
  readonly name: string;
  readonly type: WeaponType;
  readonly category: (typeof WEAPON_CATEGORIES)[number];
  /** An asset name for `Catalog.model`, or empty. */
  readonly mesh: string;
  readonly seeker: SeekerDef | null;

  /** Infinity for `builtin:bomb`. */
  readonly maxRangeM: number;
  /** The arming distance. */
  readonly minRangeM: number;
  readonly maxSpeedMps: number;
  readonly burnTimeS: number;
  /** As written, except that 0 on a guided store has become 30. */
  readonly maxG: number;
  readonly cepM: number;
  /** Never 0: that has become 1200. */
  readonly roundsPerMinute: number;

  readonly blastRadiusM: number;
  readonly damage: number;
  readonly nuclear: boolean;
  readonly yieldKt: number;

  /** Each 0..1. */
  readonly susceptibility: { readonly chaff: number; readonly flare: number; readonly notch: number };

  /** Mass and added drag coefficient are for the whole station. */
  readonly massKg: number;
  readonly dragFactor: number;
  /** With the default filled in; 0 for an inert store. */
  readonly rounds: number;
  /** `ai_avoid`, a Sortie extension: scripts that weigh their options should keep clear of it. */
  readonly aiAvoid: boolean;
  /** `hit_points`, a Sortie extension: what it takes to shoot it down in flight. */
  readonly hitPoints: number;
}

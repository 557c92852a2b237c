// Sortie's own additions to the pack format, for spacecraft. Points and directions are in body axes.
import type { BodyVector } from '../../math';
import type { SubsystemName } from './entity';

/** The stick asks for rates and the throttle for a speed; the craft closes on each with a first-order lag. */
export interface SpacecraftDef {
  readonly kind: 'spacecraft';
  readonly name: string;
  readonly maxSpeedMps: number;
  readonly reverseSpeedMps: number;
  /** Sideways and vertically. */
  readonly sideSpeedMps: number;
  readonly responseS: number;
  readonly pitchRateRadS: number;
  readonly yawRateRadS: number;
  readonly rollRateRadS: number;
  readonly turnResponseS: number;
  readonly afterburner: {
    readonly speedMps: number;
    /** How long a full reserve burns, and how long an empty one takes to fill. */
    readonly burnS: number;
    readonly rechargeS: number;
  } | null;
}

export const SHIP_ROLES = [
  'fighter',
  'bomber',
  'support',
  'freighter',
  'capital',
  'carrier',
  'sentry',
  'asteroid',
] as const;
export type ShipRole = (typeof SHIP_ROLES)[number];

/** Two ports mate when their normals are opposed and their `across` directions agree. */
export interface PortDef {
  readonly id: string;
  readonly position: BodyVector;
  /** Unit vectors: out of the hull, and square to that. */
  readonly normal: BodyVector;
  readonly across: BodyVector;
}

export interface BayDef {
  readonly id: string;
  /** From the berth inside the hull to open space. */
  readonly path: readonly BodyVector[];
  /** Of the passage round the path. */
  readonly radiusM: number;
  readonly doorS: number;
}

export interface ShockwaveDef {
  /** How long the hulk burns before it blows up. */
  readonly delayS: number;
  readonly radiusM: number;
  /** Hit points at the centre. */
  readonly damage: number;
  readonly speedMps: number;
}

export interface ShipDef {
  readonly role: ShipRole;
  /** The hull is a capsule along the nose, this long overall and as thick as the collision radius. */
  readonly lengthM: number;
  /** `points` is for each of the four quadrants. */
  readonly shields: { readonly points: number; readonly rechargeS: number } | null;
  readonly ports: readonly PortDef[];
  readonly bays: readonly BayDef[];
  /** Where the subsystems are that can be aimed at. */
  readonly sites: Readonly<Partial<Record<SubsystemName, BodyVector>>>;
  /** What it gives to a ship that it is docked with. */
  readonly supplies: { readonly repairPointsPerS: number; readonly rearmS: number } | null;
  readonly shockwave: ShockwaveDef | null;
  /** It shatters on touching anything but its like, and deals this. Null for what bounces. */
  readonly impactDamage: number | null;
  /** 0..1: how much nearer the most lethal of craft seems to its turrets, as a share of their range. */
  readonly lethalityBias: number;
  /** Where the view draws engine glow. */
  readonly nozzles: readonly { readonly position: BodyVector; readonly radiusM: number }[];
}

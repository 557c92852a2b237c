import { type Geodetic, type LatLon, radians } from '../../math';

export const ALERT_LEVELS = ['peacetime', 'elevated', 'conflict', 'war_state'] as const;
export type AlertLevel = (typeof ALERT_LEVELS)[number];

/** Dwell thresholds are total seconds inside the zone. */
export interface EscalationDef {
  readonly warningDwellS: number;
  readonly interceptDwellS: number;
  readonly hostileDwellS: number;
  readonly complianceReset: boolean;
  readonly complianceCooldownS: number;
}

export interface PolicyDef {
  readonly id: string;
  readonly name: string;
  readonly escalation: Readonly<Record<AlertLevel, EscalationDef>>;
}

export type RunwaySurface = 'concrete' | 'asphalt' | 'grass' | 'gravel' | 'water' | 'deck';

export interface RunwayDef {
  /** The true bearing from the threshold to the far end. */
  readonly headingRad: number;
  readonly lengthM: number;
  readonly widthM: number;
  readonly surface: RunwaySurface;
}

/** `world_x` and `world_z` have been turned into a latitude and a longitude. */
export interface AirportDef extends LatLon {
  readonly id: string;
  readonly name: string;
  /** Null takes it from the terrain. */
  readonly elevationM: number | null;
  readonly acceptsLandings: boolean;
  readonly faction: string;
  /** Each is centred on the airport's point. */
  readonly runways: readonly RunwayDef[];
}

export interface TheaterDef {
  readonly id: string;
  readonly name: string;
  /** `minLonDeg` above `maxLonDeg` crosses the antimeridian. */
  readonly bounds: {
    readonly minLatDeg: number;
    readonly minLonDeg: number;
    readonly maxLatDeg: number;
    readonly maxLonDeg: number;
  };
  readonly layer: string;
  readonly terrain: string;
}

/** One square of the cube-sphere's quadtree: 0 ≤ i, j < 2^level. */
export interface TileKey {
  readonly face: number;
  readonly level: number;
  readonly i: number;
  readonly j: number;
}

/** Samples along a tile's edge. Neighbours share their edge row or column. */
export const TILE_SIZE = 129;

/** Both grids are indexed `row * TILE_SIZE + column`, where the column follows i and the row j. */
export interface Tile {
  /** Metres above the sphere. */
  readonly heights: Int16Array;
  /** ESA WorldCover classes, or null if the tile has no cover file. */
  readonly cover: Uint8Array | null;
}

/** What `anchor: home` means, and where the built-in airfield stands. */
export const HOME: Geodetic = Object.freeze({ latDeg: 36.24917, lonDeg: -114.99611, altitudeM: 569.6 });

export const BUILTIN_AIRFIELD = Object.freeze<AirportDef>({
  id: 'builtin:airfield',
  name: 'Sandbox Airfield',
  latDeg: HOME.latDeg,
  lonDeg: HOME.lonDeg,
  elevationM: HOME.altitudeM,
  acceptsLandings: true,
  faction: 'neutral',
  runways: [{ headingRad: radians(90), lengthM: 2500, widthM: 45, surface: 'asphalt' }],
});

/** With no cooldown, an intruder is never forgotten. */
function row(
  warningDwellS: number,
  interceptDwellS: number,
  hostileDwellS: number,
  cooldownS = 0,
): EscalationDef {
  return {
    warningDwellS,
    interceptDwellS,
    hostileDwellS,
    complianceReset: cooldownS > 0,
    complianceCooldownS: cooldownS,
  };
}

export const DEFAULT_POLICY: PolicyDef = Object.freeze({
  id: 'builtin:default',
  name: 'Default policy',
  escalation: {
    peacetime: row(45, 90, 180, 300),
    elevated: row(20, 45, 90, 180),
    conflict: row(5, 15, 60),
    war_state: row(0, 0, 0),
  },
});

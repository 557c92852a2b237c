import type { LatLon } from '../../math';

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

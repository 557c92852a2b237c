// Who is in which zone, and what each tower has cleared. The rules that change it are in `airspace`.
import type { EntityDef, MissionDef, ZoneDef } from '../../pack';
import type { Airport } from '../terrain/runway';
import type { Clearance, ZoneStage } from './vocabulary';

export interface Intrusion {
  stage: ZoneStage;
  inside: boolean;
  /** All the time spent inside, over every visit. */
  dwellTicks: number;
  /** Time outside that counts toward being forgotten. */
  cooldownTicks: number;
}

export interface Zone {
  readonly def: ZoneDef;
  /** By entity id. */
  readonly intrusions: Map<number, Intrusion>;
}

/** Aircraft are named by entity id. */
export interface Tower {
  readonly airport: Airport;
  /** No new takeoff is cleared. */
  hold: boolean;
  /** Who has been given the runway. */
  occupant: { readonly id: number; readonly arriving: boolean; readonly sinceTick: number } | null;
  /** First come, first cleared. */
  departures: number[];
  /** Nearest first, as of the last update. */
  arrivals: number[];
  readonly clearances: Map<number, Clearance>;
}

export interface Scramble {
  readonly airport: Airport;
  readonly def: EntityDef;
  readonly count: number;
}

/** `outbound` flies away from the field until there is room to turn in. */
export type ArrivalPhase = 'hold' | 'outbound' | 'final' | 'flare' | 'rollout' | 'vacate';

export interface Arrival {
  readonly airport: Airport;
  /** Its place in the stack. No two arrivals at one field share it. */
  readonly level: number;
  phase: ArrivalPhase;
  lastTick: number;
}

export interface Airspace {
  readonly zones: readonly Zone[];
  /** In the order of their first use. */
  readonly towers: Tower[];
  /** Ordered on this tick. */
  readonly scrambles: Scramble[];
  /** The arrivals that are flown on behalf of scripts, by entity id. */
  readonly arrivals: Map<number, Arrival>;
}

export function createAirspace(mission: MissionDef): Airspace {
  const zones = mission.zones.map((def) => ({ def: Object.freeze({ ...def }), intrusions: new Map() }));
  return { zones, towers: [], scrambles: [], arrivals: new Map() };
}

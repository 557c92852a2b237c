import { TICKS_PER_SECOND } from '../../math';
import type { MissionDef } from '../../pack';
import { living, type World } from '../world';
import type { Arrival } from './arrival';
import { launchScramble, type Scramble } from './departure';
import { type Tower, updateTower } from './tower';
import { watchZone, type Zone } from './zones';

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

export function advanceAirspace(world: World): void {
  const { zones, towers, arrivals } = world.airspace;
  for (const zone of zones) watchZone(world, zone);
  if (world.tick % TICKS_PER_SECOND !== 0) return;
  for (const tower of towers) updateTower(world, tower);
  for (const id of arrivals.keys()) if (!living(world, id)) arrivals.delete(id);
}

/** Runs last in a tick, so that it serves scripts, triggers and the console alike. */
export function launchScrambles(world: World): void {
  const { scrambles } = world.airspace;
  if (scrambles.length > 0) for (const order of scrambles.splice(0)) launchScramble(world, order);
}

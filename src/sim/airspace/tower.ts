// Of an airport's runways a tower knows only the first, and never turns it round for the wind.
import { degrees, hypot, length, TICKS_PER_SECOND } from '../../math';
import type { Airport, Runway } from '../terrain/runway';
import type { Tower } from '../world/airspace-state';
import type { Entity } from '../world/entity';
import type { Clearance } from '../world/vocabulary';
import { emit, living, type World } from '../world/world';
import { fixOn } from './fix';

const DEPARTED_HEIGHT_M = 40;
const LANDED = { speedMps: 3, heightM: 5 };
const GO_AROUND_RANGE_M = 3000;
const TIMEOUT_TICKS = 90 * TICKS_PER_SECOND;

/** What the tower says after the call sign, given the runway's number. */
const CALLS: Partial<Record<Clearance, (runway: string) => string>> = {
  inbound: (runway) => `contact approach, expect runway ${runway}.`,
  cleared_takeoff: (runway) => `runway ${runway}, cleared for takeoff.`,
  cleared_to_land: (runway) => `runway ${runway}, cleared to land.`,
  go_around: () => 'go around, the runway is occupied.',
};

export function createTower(airport: Airport): Tower {
  return { airport, hold: false, occupant: null, departures: [], arrivals: [], clearances: new Map() };
}

/** As painted on it: tens of degrees, from 01 to 36. */
function runwayNumber({ headingRad }: Runway): string {
  const tens = ((Math.round(degrees(headingRad) / 10) % 36) + 36) % 36;
  return String(tens || 36).padStart(2, '0');
}

export function clearanceAt(tower: Tower, id: number): Clearance {
  return tower.clearances.get(id) ?? 'none';
}

export function grant(world: World, tower: Tower, { id, name }: Entity, clearance: Clearance): void {
  if (clearanceAt(tower, id) === clearance) return;
  const { airport } = tower;
  tower.clearances.set(id, clearance);
  emit(world, 'clearance', { entity: id, airport: airport.id, clearance });
  const call = CALLS[clearance]?.(runwayNumber(airport.runways[0]));
  if (call) emit(world, 'radio', { entity: id, speaker: `${airport.name} Tower`, text: `${name}, ${call}` });
}

function forgetTheDead(world: World, tower: Tower): void {
  for (const id of tower.clearances.keys()) if (!living(world, id)) tower.clearances.delete(id);
  tower.departures = tower.departures.filter((id) => living(world, id));
  tower.arrivals = tower.arrivals.filter((id) => living(world, id));
  if (tower.occupant && !living(world, tower.occupant.id)) tower.occupant = null;
}

/** What the occupant becomes now that it is done with the runway, or null while it is not. */
function releaseOf(world: World, { airport, occupant }: Tower, aircraft: Entity): Clearance | null {
  if (!occupant) return null;
  const { heightM } = fixOn(airport.runways[0], aircraft);
  const late = world.tick - occupant.sinceTick > TIMEOUT_TICKS;
  if (!occupant.arriving) return late || heightM > DEPARTED_HEIGHT_M ? 'departed' : null;
  if (heightM < LANDED.heightM && length(aircraft.velocity) < LANDED.speedMps) return 'landed';
  if (!late) return null;
  return world.stage.rules.lastingClearances ? 'cleared_to_land' : 'pattern';
}

function releaseRunway(world: World, tower: Tower): void {
  const aircraft = tower.occupant && living(world, tower.occupant.id);
  const release = aircraft && releaseOf(world, tower, aircraft);
  if (!aircraft || !release) return;
  tower.occupant = null;
  if (release === 'landed') tower.arrivals = tower.arrivals.filter((id) => id !== aircraft.id);
  grant(world, tower, aircraft, release);
}

function giveRunway(world: World, tower: Tower, aircraft: Entity, arriving: boolean): void {
  tower.occupant = { id: aircraft.id, arriving, sinceTick: world.tick };
  grant(world, tower, aircraft, arriving ? 'cleared_to_land' : 'cleared_takeoff');
}

/** Runs once a second. An arrival at any distance comes before every departure. */
export function updateTower(world: World, tower: Tower): void {
  forgetTheDead(world, tower);
  releaseRunway(world, tower);
  const arrivals = tower.arrivals
    .flatMap((id) => living(world, id) ?? [])
    .map((aircraft) => {
      const { alongM, acrossM } = fixOn(tower.airport.runways[0], aircraft);
      return { aircraft, rangeM: hypot(alongM, acrossM) };
    })
    .sort((a, b) => a.rangeM - b.rangeM);
  tower.arrivals = arrivals.map(({ aircraft }) => aircraft.id);

  const nearest = arrivals.at(0);
  if (tower.occupant) {
    if (nearest && nearest.rangeM <= GO_AROUND_RANGE_M && nearest.aircraft.id !== tower.occupant.id)
      grant(world, tower, nearest.aircraft, 'go_around');
  } else if (nearest) {
    giveRunway(world, tower, nearest.aircraft, true);
  } else if (!tower.hold) {
    const next = living(world, tower.departures.shift() ?? -1);
    if (next) giveRunway(world, tower, next, false);
  }
}

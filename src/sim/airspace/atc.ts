// What a pilot or a director may ask of air-traffic control. As in the game, true means only that the
// service is running.
import { hypot, TICKS_PER_SECOND } from '../../math';
import { needsRunway } from '../flight/kinds';
import type { Airport } from '../terrain/runway';
import type { Tower } from '../world/airspace-state';
import type { Entity } from '../world/entity';
import type { Clearance } from '../world/vocabulary';
import { gameTick, living, warnOnce, type World } from '../world/world';
import { launchScramble } from './departure';
import { clearanceAt, createTower, grant, updateTower } from './tower';

/** Only an airport with a runway has a tower. */
export function findAirport({ stage }: World, id: string): Airport | null {
  const wanted = id.toLowerCase();
  return (
    stage.terrain.airports.find(
      (airport) => airport.id.toLowerCase() === wanted && airport.runways.length > 0,
    ) ?? null
  );
}

/** Measured in world X and Z, as the game does. */
function nearestAirport({ stage }: World, { position }: Entity): Airport | null {
  const rangeOf = (airport: Airport) =>
    hypot(airport.position.x - position.x, airport.position.z - position.z);
  let nearest: Airport | null = null;
  for (const airport of stage.terrain.airports)
    if (airport.runways.length > 0 && (!nearest || rangeOf(airport) < rangeOf(nearest))) nearest = airport;
  return nearest;
}

function namedAirport(world: World, id: string): Airport | null {
  const airport = findAirport(world, id);
  if (!airport) warnOnce(world, `No tower answers: there is no airport "${id}" with a runway.`);
  return airport;
}

export function towerOf({ airspace }: World, airport: Airport): Tower {
  let tower = airspace.towers.find((candidate) => candidate.airport === airport);
  if (!tower) airspace.towers.push((tower = createTower(airport)));
  return tower;
}

function callTower(
  world: World,
  self: Entity,
  airportId: string | undefined,
  landing: boolean,
): Tower | null {
  const airport = airportId === undefined ? nearestAirport(world, self) : namedAirport(world, airportId);
  if (!airport || (landing && !airport.acceptsLandings)) return null;
  const tower = towerOf(world, airport);
  // A finished visit to another field would hide this tower's answer.
  for (const other of world.airspace.towers)
    if (other !== tower && ['departed', 'landed'].includes(clearanceAt(other, self.id)))
      other.clearances.delete(self.id);
  return tower;
}

export function requestTakeoff(world: World, self: Entity, airportId?: string): boolean {
  if (!world.stage.settings.atc) return false;
  const tower = callTower(world, self, airportId, false);
  if (!tower) return true;
  if (!tower.departures.includes(self.id) && tower.occupant?.id !== self.id) tower.departures.push(self.id);
  const clearance = clearanceAt(tower, self.id);
  const finished = clearance === 'landed' || clearance === 'departed';
  if (clearance === 'none' || (finished && world.stage.rules.lastingClearances))
    grant(world, tower, self, 'hold_short');
  return true;
}

function joinArrivals(world: World, self: Entity, airportId: string | undefined, as: Clearance): boolean {
  if (!world.stage.settings.atc) return false;
  const tower = callTower(world, self, airportId, true);
  if (!tower) return true;
  if (!tower.arrivals.includes(self.id)) tower.arrivals.push(self.id);
  if (as === 'inbound' || clearanceAt(tower, self.id) !== 'cleared_to_land') grant(world, tower, self, as);
  return true;
}

export function requestLanding(world: World, self: Entity, airportId?: string): boolean {
  return joinArrivals(world, self, airportId, 'pattern');
}

export function declareInbound(world: World, self: Entity, airportId?: string): boolean {
  return joinArrivals(world, self, airportId, 'inbound');
}

/** From the first tower that knows the aircraft. */
export function clearanceOf({ airspace }: World, { id }: Entity): Clearance {
  return airspace.towers.find((tower) => tower.clearances.has(id))?.clearances.get(id) ?? 'none';
}

/** Arrivals, and an aircraft that is already cleared, carry on. */
export function holdDepartures(world: World, airportId: string, on: boolean): boolean {
  if (!world.stage.settings.atc) return false;
  const airport = namedAirport(world, airportId);
  if (airport) towerOf(world, airport).hold = on;
  return true;
}

/** The aircraft appear on the next tick. False for an unknown airport, but not for an unknown type. */
export function scramble(world: World, airportId: string, type: string, count: number): boolean {
  const { catalog, settings } = world.stage;
  const airport = settings.atc ? namedAirport(world, airportId) : null;
  if (!airport || count <= 0) return false;
  const def = catalog.entity(type);
  if (def && needsRunway(def, world.stage)) world.airspace.scrambles.push({ airport, def, count });
  else
    warnOnce(
      world,
      `Nothing scrambles. ${def ? `${def.id} is not an aircraft.` : catalog.unknown('entity', type)}`,
    );
  return true;
}

/** It does its work once a second. */
export function updateTowers(world: World): void {
  if (gameTick(world) % TICKS_PER_SECOND !== 0) return;
  const { towers, arrivals } = world.airspace;
  for (const tower of towers) updateTower(world, tower);
  for (const id of arrivals.keys()) if (!living(world, id)) arrivals.delete(id);
}

/** Runs last in a tick, so that it serves scripts, triggers and the console alike. */
export function launchScrambles(world: World): void {
  const { scrambles } = world.airspace;
  if (scrambles.length > 0) for (const order of scrambles.splice(0)) launchScramble(world, order);
}

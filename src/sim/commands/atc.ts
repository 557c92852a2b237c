import { holdDepartures, scramble } from '../airspace/atc';
import { needsRunway } from '../flight/kinds';
import type { Tower } from '../world/airspace-state';
import type { World } from '../world/world';
import { AIRPORT, command, numberIn, oneOf, optional, Refusal, TYPE } from './command';

function requireService({ stage }: World): void {
  if (!stage.settings.atc) throw new Refusal('Air-traffic control is switched off.');
}

function describeTower({ airport, hold, occupant, departures, arrivals }: Tower, world: World): string {
  const names = (ids: readonly number[]) =>
    ids.flatMap((id) => world.byId.get(id)?.name ?? []).join(', ') || 'none';
  const runway = occupant ? `given to ${names([occupant.id])}` : 'free';
  return `${airport.id}: runway ${runway}; departures${hold ? ' (held)' : ''}: ${names(departures)}; arrivals: ${names(arrivals)}.`;
}

export const scrambleCommand = command({
  name: 'atc_scramble',
  summary: 'Launches aircraft from an airport, one after another.',
  parameters: { airport: AIRPORT, type: TYPE, count: optional(numberIn(1, 64, true), 1) },
  effect(world, { airport, type, count }) {
    requireService(world);
    if (!needsRunway(type, world.stage))
      throw new Refusal(`${type.id} is not an aircraft${type.flightModel ? ' with a wing' : ''}.`);
    scramble(world, airport.id, type.id, count);
    return `Scrambling ${count} × ${type.name} from ${airport.name}.`;
  },
});

export const holdCommand = command({
  name: 'atc_hold',
  summary: "Stops or restarts an airport's departures.",
  parameters: { airport: AIRPORT, 'on|off': oneOf(['on', 'off']) },
  effect(world, { airport, 'on|off': state }) {
    requireService(world);
    holdDepartures(world, airport.id, state === 'on');
    return `Departures from ${airport.name} are ${state === 'on' ? 'held' : 'released'}.`;
  },
});

export const statusCommand = command({
  name: 'atc_status',
  summary: 'Lists who has the runway and who waits, at one airport or at all.',
  parameters: { airport: optional(AIRPORT, null) },
  effect(world, { airport }) {
    requireService(world);
    const towers = world.airspace.towers.filter((tower) => !airport || tower.airport === airport);
    return towers.map((tower) => describeTower(tower, world)).join('\n') || 'There is no traffic.';
  },
});

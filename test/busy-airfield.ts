import { expect } from 'vitest';
import { length } from '../src/math';
import { clearanceOf, CLEARANCES, type Entity, fixOn } from '../src/sim';
import { expectMet } from './expectations';
import { scenario } from './scenario';

/** Flies the `airfield` mission, watching the runway on every tick. */
export function expectOrderlyAirfield(seed: number) {
  const flight = scenario({ mission: 'airfield', seed });
  const [runway] = flight.world.stage.terrain.airports.find(({ id }) => id === 'starter:haven')!.runways;
  const clearances = new Set<string>();
  const rolled = new Set<Entity>();
  let mostRolling = 0;

  function isRolling(aircraft: Entity) {
    const { alongM, acrossM, heightM } = fixOn(runway, aircraft);
    const onRunway = alongM >= 0 && alongM <= runway.lengthM && Math.abs(acrossM) <= runway.widthM / 2;
    return onRunway && heightM < 1 && length(aircraft.velocity) > 0.1;
  }

  flight.fly(Infinity, (world) => {
    const aircraft = world.entities.filter(({ motion }) => motion);
    for (const each of aircraft) clearances.add(clearanceOf(world, each));
    const rolling = aircraft.filter(isRolling);
    for (const each of rolling) rolled.add(each);
    mostRolling = Math.max(mostRolling, rolling.length);
  });

  expect(rolled.size).toBe(6);
  expect([...clearances].sort()).toEqual([...CLEARANCES].sort());
  expect(mostRolling).toBe(1);
  for (const name of ['first', 'hasty', 'heavy']) {
    const arrival = flight.entity(name);
    expect([name, clearanceOf(flight.world, arrival), arrival.hp]).toEqual([
      name,
      'landed',
      arrival.def.maxHp,
    ]);
  }
  expect(flight.eventsOf('hit')).toEqual([]);
  expect(flight.report).toMatchObject({ outcome: 'success', findings: [] });
  expectMet(flight);
}

// The starter missions that a director script runs, each flown to its end.
import { expect, test } from 'vitest';
import { expectOrderlyAirfield } from '../test/busy-airfield';
import { expectMet } from '../test/expectations';
import { type Flight, scenario } from '../test/scenario';

const complaintsOf = (flight: Flight) => flight.eventsOf('log').filter(({ level }) => level !== 'print');

test('airfield: six aircraft share one runway, one at a time, through every clearance, unharmed', () => {
  expectOrderlyAirfield(0);
});

test('airfield: in strict mode, where the tower lands nobody, the arrivals circle unharmed', () => {
  const flight = scenario({ mission: 'airfield', strict: true }).fly(150);
  expect(flight.eventsOf('hit')).toEqual([]);
  expect(flight.gauges('first').altitude).toBeCloseTo(450, -2);
  expect(complaintsOf(flight)).toEqual([]);
});

test('border: a stray turns back, and an intruder is warned, intercepted and only then shot down', () => {
  const flight = scenario({ mission: 'border' }).fly();
  const idOf = (name: string) => flight.entity(name).id;
  const stagesOf = (name: string) => flight.eventsOf('zone').filter(({ entity }) => entity === idOf(name));
  expect(stagesOf('stray').map(({ stage }) => stage)).toEqual(['in_zone', 'warned', 'exit', 'clean']);
  expect(stagesOf('intruder').map(({ stage }) => stage)).toEqual([
    'in_zone',
    'warned',
    'intercept',
    'hostile',
  ]);

  const [, , intercept, hostile] = stagesOf('intruder');
  const departures = flight.eventsOf('clearance').filter(({ clearance }) => clearance === 'departed');
  expect(departures).toHaveLength(4);
  expect(flight.eventsOf('clearance')[0].tick).toBeGreaterThan(intercept.tick);
  const shots = [...flight.eventsOf('launch'), ...flight.eventsOf('round')];
  expect(Math.min(...shots.map(({ tick }) => tick))).toBeGreaterThan(hostile.tick);
  expect([idOf('alert1'), idOf('alert2')]).toContain(flight.entity('intruder').death?.by);
  expect(flight.world.sides[1].alert).toBe('conflict');
  expect(flight.report).toMatchObject({ outcome: 'success', findings: [] });
  expectMet(flight);
  expect(complaintsOf(flight)).toEqual([]);
});

test('ambush: the director lays the bait, springs a trap that blue has not seen, and scores the fight', () => {
  const flight = scenario({ mission: 'ambush' });
  const { world } = flight;
  const idsOf = (side: string) => [1, 2].map((place) => flight.entity(`${side}${place}`).id);
  flight.fly(60, () => world.sides[2].alert === 'war_state');
  expect(world.progress.music).toBe('combat');
  expect(world.entities.filter(({ def }) => def.id === 'starter:tern')).toMatchObject([{ faction: 2 }]);
  const sightings = flight.eventsOf('contact').filter(({ entity }) => idsOf('blue').includes(entity));
  expect(sightings.filter(({ target }) => idsOf('red').includes(target))).toEqual([]);

  flight.fly();
  const lossesOf = (side: string) => idsOf(side).filter((id) => !world.byId.has(id)).length;
  expect([world.sides[1].score, world.sides[2].score]).toEqual([lossesOf('red'), lossesOf('blue')]);
  expect(lossesOf(flight.report.outcome === 'success' ? 'red' : 'blue')).toBe(2);
  expect(flight.report.findings).toEqual([]);
  expectMet(flight);
  expect(complaintsOf(flight)).toEqual([]);
});

// The openings of the starter missions that a director script runs. The soak flies them to their ends.
import { expect, test } from 'vitest';
import { scenario } from '../scenario';

test.each(['airfield', 'border'])('%s starts with no complaint', (mission) => {
  const flight = scenario({ mission }).fly(5);
  expect(flight.eventsOf('log').filter(({ level }) => level !== 'print')).toEqual([]);
});

test('ambush: the director lays the bait, and springs a trap that blue has not seen', () => {
  const flight = scenario({ mission: 'ambush' });
  const { world } = flight;
  const idsOf = (side: string) => [1, 2].map((place) => flight.entity(`${side}${place}`).id);
  flight.fly(60, () => world.sides[2].alert === 'war_state');
  expect(world.progress.music).toBe('combat');
  expect(world.entities.filter(({ def }) => def.id === 'starter:tern')).toMatchObject([{ faction: 2 }]);
  const sightings = flight.eventsOf('contact').filter(({ entity }) => idsOf('blue').includes(entity));
  expect(sightings.filter(({ target }) => idsOf('red').includes(target))).toEqual([]);
});

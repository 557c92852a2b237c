import { expect, test } from 'vitest';
import { eventsOf, runFor, warningsOf, worldOf } from '../../../test/world';
import { altitudeOf, attitudeOf, length, radians } from '../../math';
import { copyData, despawn, heal, hurt, MAX_ENTITIES, refuel, setController, spawnByOrder } from '..';

const order = { type: 'test:trainer', position: { x: 9000, y: 2000, z: 0 }, headingDeg: 45 };

test('a spawned aircraft has flying speed and its heading, and circles at its altitude', () => {
  const world = worldOf();
  const entity = spawnByOrder(world, { ...order, side: 'mauve' })!;
  const altitudeM = altitudeOf(entity.position);
  expect(entity).toMatchObject({ name: 'trainer#1', faction: 0, controller: { label: 'loiter' } });
  expect(attitudeOf(entity.orientation, entity.position).heading).toBeCloseTo(radians(45));
  expect(length(entity.velocity)).toBeCloseTo(120);
  runFor(world, 60);
  expect(Math.abs(altitudeOf(entity.position) - altitudeM)).toBeLessThan(60);
});

test('an order may name the controller and the speed', () => {
  const entity = spawnByOrder(worldOf(), { ...order, side: 'red', ai: 'lua idle', speedMps: 200 })!;
  expect(entity).toMatchObject({
    faction: 2,
    controller: { label: 'lua idle' },
    motion: { airspeedMps: expect.closeTo(200) },
  });
});

test('an order that cannot be met spawns nothing, and says so once', () => {
  const world = worldOf();
  const faults = [
    { type: 'test:kite' },
    { position: { x: NaN, y: 0, z: 0 } },
    { position: { x: 0, y: -6_371_000, z: 0 } },
    { headingDeg: Infinity },
  ];
  for (const fault of [...faults, ...faults]) expect(spawnByOrder(world, { ...order, ...fault })).toBeNull();
  expect(warningsOf(world)).toEqual([
    expect.stringContaining('test:kite'),
    expect.stringContaining('out of range'),
  ]);
});

test('the lowest free index is reused, and an id never is', () => {
  const world = worldOf({ mission: { objects: [{}, {}, {}] } });
  despawn(world, 1);
  despawn(world, 7);
  runFor(world, 1 / 60);
  spawnByOrder(world, order);
  expect(world.entities.map(({ index, id }) => [index, id])).toEqual([
    [0, 0],
    [1, 3],
    [2, 2],
  ]);
  expect(eventsOf(world, 'death')).toMatchObject([{ entity: 1, cause: 'removed', by: null }]);
});

test('spawning stops at the limit with one message, and goes on once there is room', () => {
  const world = worldOf();
  const crate = (place: number) =>
    spawnByOrder(world, {
      ...order,
      type: 'builtin:static-target',
      position: { x: 100 * place, y: 0, z: 9000 },
    });
  for (let place = 0; place < MAX_ENTITIES + 50; place++) crate(place);
  expect(world.entities).toHaveLength(2000);
  expect(warningsOf(world)).toEqual([expect.stringContaining('limit of 2,000 entities')]);
  despawn(world, 5);
  runFor(world, 1 / 60);
  expect(crate(-1)?.index).toBe(5);
});

test('healing and refuelling make an aircraft whole', () => {
  const world = worldOf({ mission: { objects: [{ type: 'builtin:debug-entity', ai: 'lua idle' }] } });
  const [self] = world.entities;
  runFor(world, 1);
  hurt(world, self, { points: 80, cause: 'blast', by: null });
  expect([self.damage.level, self.motion!.fuelKg < 950]).toEqual([2, true]);
  heal(world, self);
  refuel(self);
  expect([self.hp, self.damage.level, self.motion!.fuelKg]).toEqual([100, 0, 950]);
});

test('a controller is swapped in flight, and a bad line changes nothing', () => {
  const world = worldOf({ mission: { objects: [{}, { ai: 'nonsense', speed: 170 }] } });
  const [flying, still] = world.entities;
  runFor(world, 1);
  const { motion, velocity } = flying;
  expect(setController(world, flying, 'loiter')).toBeNull();
  expect(setController(world, flying, 'lua missing')).toMatch(/missing/);
  expect(flying).toMatchObject({ controller: { label: 'loiter' }, velocity });
  expect(flying.motion).toBe(motion);
  expect(setController(world, still, 'loiter')).toBeNull();
  expect(length(still.velocity)).toBeCloseTo(170);
});

test('a copy of the world goes on exactly as the world does', () => {
  const triggers = [{ on: 'mission_start', do: 'atc_scramble builtin:airfield starter:tern 2' }];
  const world = worldOf({
    mission: { anchor: 'home', weather: { preset: 'rain' }, objects: [{ ai: 'loiter' }], triggers },
  });
  runFor(world, 10);
  const copy = copyData(world);
  for (const each of [world, copy]) runFor(each, 40);
  expect(copy.entities.map(({ position }) => position)).toEqual(
    world.entities.map(({ position }) => position),
  );
  expect(copy.events).toEqual(world.events);
  expect(copy.airspace.towers).toEqual(world.airspace.towers);
});

import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { eventsOf, type Pilot, runFor, worldOf, type WorldSetup } from '../../../test/world';
import { distance, length } from '../../math';
import {
  clearanceOf,
  declareInbound,
  type Entity,
  fixOn,
  flyArrival,
  requestLanding,
  scramble,
  type World,
} from '..';
import { isBlocked } from './fix';

const runwayOf = (world: World) => world.stage.terrain.airports[0].runways[0];
const isParked = (world: World, self: Entity) =>
  clearanceOf(world, self) === 'landed' &&
  length(self.velocity) < 0.1 &&
  fixOn(runwayOf(world), self).acrossM > 45;

/** Asks to land on the first tick, and leaves the rest to the tower. */
const trusting: Pilot = (self, world) => {
  if (world.tick === 0) requestLanding(world, self);
  return flyArrival(self, world);
};

function arriving(objects: object[], { mission, pilots, ...setup }: WorldSetup = {}) {
  return worldOf({
    ...setup,
    pilots: { trusting, ...pilots },
    mission: {
      anchor: 'home',
      wind: { heading: 180, speed: 8 },
      objects: objects.map((object) => ({ ai: 'lua trusting', speed: 130, ...object })),
      ...mission,
    },
  });
}

function expectLanding(world: World) {
  const [self] = world.entities;
  expect(runFor(world, 400, () => self.motion!.onGround)).toBe(true);
  const { alongM, acrossM } = fixOn(runwayOf(world), self);
  expect(alongM).toBeGreaterThan(100);
  expect(alongM).toBeLessThan(runwayOf(world).lengthM / 3);
  expect(Math.abs(acrossM)).toBeLessThan(10);
  expect(self.motion!.gear).toBe(1);
  expect(runFor(world, 60, () => isParked(world, self))).toBe(true);
  expect(self.hp).toBe(self.def.maxHp);
}

describe('a cleared aircraft lands in a crosswind, and leaves the runway', () => {
  test.each([
    ['straight in', { pos: [-7000, 950, 0] }],
    ['from a short final', { pos: [-2600, 670, 0], speed: 78 }],
    ['from beyond the far end', { pos: [3000, 1500, -2000], heading: 200 }],
    ['from high over the field', { pos: [-1000, 3000, 0], heading: 0 }],
    ['as a bomber that is high and close', { type: 'starter:albatross', pos: [-3700, 845, 0], speed: 100 }],
    ['as a bomber', { type: 'starter:albatross', pos: [-8000, 1000, 1500], speed: 150 }],
  ])('%s', (_, object) => expectLanding(arriving([object])));

  test('in a storm', () =>
    expectLanding(arriving([{ pos: [-7000, 950, 0] }], { mission: { weather: { preset: 'storm' } } })));

  test.skipIf(!basePack.present).each(['t38a', 'f5e', 'f16a', 'mig21bis', 'mig29a'])('as the %s', (name) => {
    expectLanding(
      arriving([{ type: `fl-base:${name}`, pos: [-9000, 1100, 1500], heading: 60, speed: 150 }], {
        withBasePack: true,
      }),
    );
  });
});

test('an aircraft that has never been cleared is not flown', () => {
  const world = arriving([{ pos: [-7000, 950, 0] }]);
  requestLanding(world, world.entities[0]);
  expect(flyArrival(world.entities[0], world)).toBeNull();
});

test('an arrival does not land on an aircraft that the tower knows nothing of', () => {
  const world = arriving([
    { pos: [-4000, 750, 0], speed: 80 },
    { start: 'ground', pos: [0, 0, 0], speed: 0, ai: 'lua idle' },
  ]);
  const [self] = world.entities;
  expect(isBlocked(runwayOf(world), self, world)).toBe(true);
  expect(runFor(world, 70, () => self.motion!.heightM < 15)).toBe(false);
  expect(world.airspace.arrivals.get(self.id)!.phase).toBe('outbound');
});

test('arrivals that take the clearance from one another all land in the end, on stands of their own', () => {
  // Each is cleared for a moment at the start, which hands it to the tower.
  const eager: Pilot = (self, world) => {
    if (world.tick === 0) declareInbound(world, self);
    const [tower] = world.airspace.towers;
    if (world.tick > 0) return flyArrival(self, world);
    tower.clearances.set(self.id, 'cleared_to_land');
    const controls = flyArrival(self, world);
    tower.clearances.set(self.id, 'pattern');
    return controls;
  };
  const objects = [
    [-9000, 1200, -3000],
    [-7000, 1400, 4000],
    [4000, 1300, 3000],
    [0, 1600, -6000],
  ].map((pos) => ({ pos, ai: 'lua eager' }));
  const world = arriving(objects, { pilots: { eager }, mission: { weather: { preset: 'snow' } } });
  const craft = [...world.entities];
  expect(runFor(world, 900, () => craft.every((self) => isParked(world, self)))).toBe(true);
  expect(craft.map(({ hp }) => hp)).toEqual([100, 100, 100, 100]);
  for (const a of craft)
    for (const b of craft) if (a !== b) expect(distance(a.position, b.position)).toBeGreaterThan(20);
});

test('scrambled aircraft wait on one spot, take off in turn unharmed, and circle the field', () => {
  const world = arriving([{ type: 'builtin:static-target', pos: [0, 0, 9000], ai: null }]);
  scramble(world, 'builtin:airfield', 'starter:shrike', 3);
  expect(world.entities).toHaveLength(1);
  runFor(world, 1 / 60);
  const craft = world.entities.slice(1);
  const runway = runwayOf(world);
  for (const self of craft) {
    expect(fixOn(runway, self)).toMatchObject({ alongM: expect.closeTo(-25, 1), heading: expect.closeTo(0) });
    expect([self.faction, clearanceOf(world, self)]).toEqual([0, 'hold_short']);
  }
  runFor(world, 220);
  expect(eventsOf(world, 'hit')).toEqual([]);
  const departed = eventsOf(world, 'clearance').filter(({ clearance }) => clearance === 'departed');
  expect(departed.map(({ entity }) => entity)).toEqual(craft.map(({ id }) => id));
  for (const self of craft) {
    expect(fixOn(runway, self).heightM).toBeCloseTo(600, -1.5);
    expect(distance(self.position, runway.centre)).toBeCloseTo(4045, -2.3);
  }
});

import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { runFor, warningsOf, worldOf, type WorldSetup } from '../../../test/world';
import { altitudeOf, attitudeOf, length, radians, ZERO } from '../../math';
import type { World } from '..';

const labelsOf = (world: World) => world.entities.map(({ controller }) => controller?.label ?? null);

test('objects stand where the anchor puts them, level, on their heading', () => {
  const objects = [
    { pos: [0, 0, 0], start: 'ground' },
    { pos: [10_000, 3000, 20_000], heading: 30, speed: 200 },
  ];
  const [parked, flying] = worldOf({ mission: { anchor: 'home', objects } }).entities;
  const near = (x: number, y: number, z: number) => ({
    x: expect.closeTo(x, 1),
    y: expect.closeTo(y, 1),
    z: expect.closeTo(z, 1),
  });
  expect(parked.position).toEqual(near(-4_657_094.44, -2_603_503.86, -2_171_253.87));
  expect(flying.position).toEqual(near(-4_652_343.28, -2_585_948.7, -2_158_000.15));
  expect(attitudeOf(flying.orientation, flying.position)).toEqual({
    heading: expect.closeTo(radians(30)),
    pitch: expect.closeTo(0),
    bank: expect.closeTo(0),
  });
  expect([length(parked.velocity), length(flying.velocity)]).toEqual([0, expect.closeTo(200)]);
});

test('player slots come last, with their default script', () => {
  const world = worldOf({ mission: { objects: [{ player: true }, { side: 'red' }, {}] } });
  expect(
    world.entities.map(({ name, index, faction, playerOwned }) => [name, index, faction, playerOwned]),
  ).toEqual([
    ['b', 0, 2, false],
    ['c', 1, 1, false],
    ['a', 2, 1, true],
  ]);
  expect(labelsOf(world)[2]).toBe('lua idle');
});

test("a route beats an ai line, which beats the type's script, and an override beats all", () => {
  const route = [[0, 3000, 9000]];
  const objects = [{ route, ai: 'loiter' }, { route, ai: 'loiter' }, { ai: 'loiter' }, {}];
  const world = worldOf({ mission: { objects }, overrides: { a: 'pursuit 3' } });
  expect(labelsOf(world).map((label) => label!.split(' ')[0])).toEqual([
    'pursuit',
    'waypoint',
    'loiter',
    'lua',
  ]);
});

test('a bad ai line warns and leaves a static object, with no fallback', () => {
  const world = worldOf({ mission: { objects: [{ ai: 'pursuit 1', speed: 200 }, {}] } });
  const { position } = world.entities[0];
  runFor(world, 1);
  expect(world.entities[0]).toMatchObject({
    position,
    velocity: ZERO,
    controller: null,
    motion: null,
    sensing: null,
    armament: null,
  });
  expect(warningsOf(world)).toEqual([expect.stringMatching(/^a has no controller: /)]);
});

test('a ground vehicle stays put while its script runs', () => {
  let calls = 0;
  const objects = [{ type: 'builtin:ground-vehicle', start: 'ground', ai: 'lua count' }];
  const world = worldOf({
    mission: { objects },
    pilots: { count: () => ({ throttle: Math.min(1, ++calls) }) },
  });
  const { position } = world.entities[0];
  runFor(world, 1);
  expect([calls, world.entities[0].position]).toEqual([60, position]);
});

test('an unknown type warns, with a near name, and takes no index', () => {
  const world = worldOf({ mission: { objects: [{ type: 'test:trainor' }, {}] } });
  expect(world.entities).toMatchObject([{ name: 'b', index: 0 }]);
  expect(warningsOf(world)).toEqual([expect.stringMatching(/^a does not spawn.*test:trainer/)]);
});

test('a start below stall speed, or below the ground, is pointed out before the run', () => {
  const objects = [{ speed: 50 }, { speed: 70 }, { pos: [0, 500, 0] }, { start: 'ground' }];
  expect(warningsOf(worldOf({ mission: { anchor: 'home', objects } }))).toEqual([
    'a starts below stall speed: 50 m/s, where it needs 62 m/s at 3000 m and 4450 kg.',
    'c starts 70 m below the ground.',
  ]);
});

test.skipIf(!basePack.present)('so is a heavy bomber at 110 m/s and 8,000 m', () => {
  const objects = [{ type: 'fl-base:b1b', pos: [0, 8000, 0], speed: 110, ai: 'lua idle' }];
  expect(warningsOf(worldOf({ withBasePack: true, mission: { objects } }))).toEqual([
    expect.stringContaining('below stall speed'),
  ]);
});

describe('a parked player slot', () => {
  const parked = (setup: WorldSetup, type = 'test:trainer') =>
    worldOf({
      ...setup,
      mission: { anchor: 'home', objects: [{ type, player: true, start: 'ground', pos: [-1200, 0, 0] }] },
    });

  test('is flown to 300 m and then handed to its script', () => {
    const world = parked({});
    expect(labelsOf(world)).toEqual(['takeoff']);
    expect(runFor(world, 90, () => labelsOf(world)[0] === 'lua idle')).toBe(true);
    expect(world.entities[0].motion).toMatchObject({ heightM: expect.closeTo(300, -0.5), gear: 0 });
  });

  test('circles the field if its script is missing', () => {
    const world = parked({}, 'starter:shrike');
    runFor(world, 120);
    expect(world.entities[0].motion!.heightM).toBeCloseTo(600, -1);
    expect(warningsOf(world)).toEqual([expect.stringContaining('circles the field')]);
  });

  test('can start airborne instead', () => {
    const world = parked({ settings: { parkedPlayer: 'airborne' } });
    expect(labelsOf(world)).toEqual(['lua idle']);
    expect(altitudeOf(world.entities[0].position)).toBeCloseTo(2069.6);
  });

  test.each<WorldSetup>([
    { settings: { parkedPlayer: 'as-written' } },
    { overrides: { a: 'lua idle' } },
    { overrides: { a: 'lua idle' }, settings: { parkedPlayer: 'airborne' } },
  ])('is left on the ground with %j', (setup) => {
    expect(parked(setup).entities).toMatchObject([
      { controller: { label: 'lua idle' }, motion: { onGround: true } },
    ]);
  });
});

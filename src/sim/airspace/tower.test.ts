import { expect, test } from 'vitest';
import { eventsOf, runFor, warningsOf, worldOf, type WorldSetup } from '../../../test/world';
import { fromMap, ZERO } from '../../math';
import { HOME } from '../../pack';
import {
  clearanceOf,
  declareInbound,
  despawn,
  holdDepartures,
  requestLanding,
  requestTakeoff,
  scramble,
  teleport,
} from '..';

const FIELD = 'builtin:airfield';

/** Fixed objects that are put where a test wants them: so many metres before the threshold, and so high. */
function field(places: number[][], setup: WorldSetup = {}) {
  const objects = places.map(([beforeM, heightM], place) => ({
    type: 'builtin:static-target',
    pos: [-1250 - beforeM, 569.6 + heightM, 50 * place],
  }));
  const world = worldOf({ ...setup, mission: { anchor: 'home', objects } });
  const craft = [...world.entities];
  return {
    world,
    craft,
    put: (place: number, beforeM: number, heightM: number) =>
      teleport(
        world,
        craft[place],
        fromMap(HOME, { eastM: -1250 - beforeM, northM: 0, altitudeM: 569.6 + heightM }),
      ),
    after: (seconds: number) => (
      runFor(world, seconds),
      craft.map((each) => clearanceOf(world, each)).join(' ')
    ),
  };
}

test('departures go first come, first served, each as the one before passes 40 m', () => {
  const { world, craft, put, after } = field([
    [0, 0],
    [0, 0],
    [0, 0],
  ]);
  for (const place of [1, 0, 1]) expect(requestTakeoff(world, craft[place])).toBe(true);
  expect(after(0)).toBe('hold_short hold_short none');
  expect(after(1)).toBe('hold_short cleared_takeoff none');
  put(1, -1500, 39);
  expect(after(1)).toBe('hold_short cleared_takeoff none');
  put(1, -1500, 41);
  expect(after(1)).toBe('cleared_takeoff departed none');
  expect(after(90)).toBe('cleared_takeoff departed none');
  expect(after(1)).toBe('departed departed none');
});

test('an arrival at any distance comes before a departure, and leaves the list once it has stopped', () => {
  const { world, craft, put, after } = field([
    [0, 0],
    [50_000, 900],
    [9000, 500],
  ]);
  requestTakeoff(world, craft[0]);
  requestLanding(world, craft[1]);
  declareInbound(world, craft[2], FIELD);
  expect(after(0)).toBe('hold_short pattern inbound');
  expect(after(1)).toBe('hold_short pattern cleared_to_land');
  requestLanding(world, craft[2]);
  put(2, -900, 0);
  craft[2].velocity = { x: 3, y: 0, z: 0 };
  expect(after(1)).toBe('hold_short pattern cleared_to_land');
  craft[2].velocity = ZERO;
  expect(after(1)).toBe('hold_short cleared_to_land landed');
  despawn(world, 1);
  expect(after(1)).toBe('cleared_takeoff none landed');
});

test('the nearest arrival goes around within 3,000 m of a busy runway, and is cleared once it is free', () => {
  const { world, craft, put, after } = field([
    [0, 0],
    [3010, 200],
  ]);
  requestTakeoff(world, craft[0]);
  after(1);
  declareInbound(world, craft[1]);
  expect(after(1)).toBe('cleared_takeoff inbound');
  put(1, 2990, 200);
  expect(after(2)).toBe('cleared_takeoff go_around');
  put(0, -1500, 50);
  expect(after(1)).toBe('departed cleared_to_land');
  expect(eventsOf(world, 'radio').map(({ speaker, text }) => `${speaker}: ${text}`)).toEqual([
    'Sandbox Airfield Tower: a, runway 09, cleared for takeoff.',
    'Sandbox Airfield Tower: b, contact approach, expect runway 09.',
    'Sandbox Airfield Tower: b, go around, the runway is occupied.',
    'Sandbox Airfield Tower: b, runway 09, cleared to land.',
  ]);
});

test('a landing clearance that runs out goes to whoever is then nearest', () => {
  const { world, craft, put, after } = field([
    [5000, 300],
    [8000, 500],
  ]);
  for (const each of craft) requestLanding(world, each);
  after(1);
  put(1, 4000, 500);
  expect(after(90)).toBe('cleared_to_land pattern');
  expect(after(1)).toBe('pattern cleared_to_land');
});

test('a hold stops new takeoffs only', () => {
  const { world, craft, put, after } = field([
    [0, 0],
    [0, 0],
  ]);
  for (const each of craft) requestTakeoff(world, each);
  after(1);
  holdDepartures(world, FIELD, true);
  expect(after(1)).toBe('cleared_takeoff hold_short');
  put(0, -1500, 50);
  expect(after(5)).toBe('departed hold_short');
  holdDepartures(world, FIELD, false);
  expect(after(1)).toBe('departed cleared_takeoff');
});

const strip = (keys = '') => ({
  'airports/strip.toml': `[airport]\nid = "strip"\nname = "Strip"\nlat = 36.5\nlon = -115\n${keys}\n[[runway]]\nheading_deg = 0\nlength_m = 900\nwidth_m = 30`,
});

test("a departure from one field does not hide the next field's answer", () => {
  const { world, craft, after } = field([[0, 50]], { files: strip() });
  requestTakeoff(world, craft[0]);
  expect(after(2)).toBe('departed');
  requestLanding(world, craft[0], 'strip');
  expect(after(1)).toBe('cleared_to_land');
  expect(eventsOf(world, 'radio').at(-1)!.text).toBe('a, runway 36, cleared to land.');
});

test('a request that comes to nothing still gives true, and an unknown name is logged', () => {
  const { world, craft, after } = field([[0, 0]], { files: strip('accepts_landings = false') });
  const answers = [
    requestLanding(world, craft[0], 'strip'),
    requestTakeoff(world, craft[0], 'atlantis'),
    holdDepartures(world, 'atlantis', true),
  ];
  expect(answers).toEqual([true, true, true]);
  expect([
    scramble(world, 'atlantis', 'test:trainer', 1),
    scramble(world, FIELD, 'test:trainer', 0),
    scramble(world, FIELD, 'test:kite', 1),
  ]).toEqual([false, false, true]);
  expect([after(1), world.entities.length]).toEqual(['none', 1]);
  expect(warningsOf(world)).toEqual([
    expect.stringContaining('atlantis'),
    expect.stringContaining('test:kite'),
  ]);
});

test('without the service every call gives false', () => {
  const {
    world,
    craft: [self],
    after,
  } = field([[0, 0]], { settings: { atc: false } });
  const calls = [
    requestTakeoff(world, self),
    requestLanding(world, self),
    declareInbound(world, self),
    holdDepartures(world, FIELD, true),
    scramble(world, FIELD, 'test:trainer', 1),
  ];
  expect(calls).toEqual(Array(5).fill(false));
  expect(after(1)).toBe('none');
});

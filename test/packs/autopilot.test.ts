import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fromAttitude, noseOf, radians, scale } from '../../src/math';
import { basePack } from '../outside';
import { flying, span } from './autopilot';
import { BASE_AIRCRAFT } from './fights';

const STARTER_AIRCRAFT = ['tern', 'shrike', 'skua', 'albatross'].map((name) => `starter:${name}`);

function expectRecoveryFromInvertedDive(type) {
  const flight = flying(type, '', { object: { pos: [0, 6000, 0] } });
  const own = flight.entity('own');
  own.orientation = fromAttitude({ heading: 1, pitch: radians(-60), bank: Math.PI }, own.position);
  own.velocity = scale(noseOf(own.orientation), 200);
  const height = span(flight, 45, ({ motion }) => motion.heightM);
  expect(height.least).toBeLessThan(5700);
  expect(height.least).toBeGreaterThan(2000);
  expect(own.hp).toBe(own.def.maxHp);
  expect(Math.abs(flight.gauges('own').bank)).toBeLessThan(5);
  expect(own.motion.heightM).toBeGreaterThan(height.least);
}

describe.skipIf(!basePack.present).each(BASE_AIRCRAFT)('on %s', (type) => {
  it('recovers undamaged from an inverted dive', () => expectRecoveryFromInvertedDive(type));
});

describe.each(STARTER_AIRCRAFT)('on %s', (type) => {
  it('settles on a new heading, altitude and speed', () => {
    const orders =
      'autopilot.hold_heading(math.rad(200)) autopilot.hold_altitude(3500) autopilot.hold_speed(175)';
    const { heading, altitude, speed } = flying(type, orders).fly(70).gauges('own');
    expect(Math.abs(heading - 200)).toBeLessThan(2);
    expect(Math.abs(altitude - 3500)).toBeLessThan(5);
    expect(Math.abs(speed - 175)).toBeLessThan(3);
  });

  it('never pulls enough to hurt the airframe, whatever is asked', () => {
    const flight = flying(type, 'autopilot.limits.g = 20 autopilot.manoeuvre(0, 20)', {
      object: { speed: 280 },
    });
    expect(span(flight, 6, ({ motion }) => motion.loadFactor).most).toBeGreaterThan(2.2);
    expect(flight.eventsOf('hit')).toEqual([]);
  });

  it('recovers undamaged from an inverted dive', () => expectRecoveryFromInvertedDive(type));
});

it('pulls up to the g limit and no further', () => {
  const flight = flying('starter:skua', 'autopilot.limits.g = 4 autopilot.manoeuvre(0, 9)', {
    object: { speed: 280 },
  });
  const { most } = span(flight, 5, ({ motion }) => motion.loadFactor);
  expect(most).toBeGreaterThan(3.9);
  expect(most).toBeLessThan(4.3);
});

it('puts the nose on a point behind it, to within a gun round', () => {
  const orders = 'autopilot.aim_at(vector.offset(start, -9000, 500, 600))';
  const flight = flying(
    'starter:shrike',
    `${orders} if flight.time == 25 then print(flight.aim_error) end`,
  ).fly(26);
  expect(Number(flight.printed[0])).toBeLessThan(0.002);
});

it('holds its altitude in a storm', () => {
  const flight = flying('starter:tern', 'autopilot.orbit(start, 3000)', {
    top: { weather: { preset: 'storm' } },
  });
  const { least, most } = span(flight, 40, ({ motion }) => motion.heightM);
  expect(most - least).toBeLessThan(30);
});

it('refuses an order to dive into the sea', () => {
  const flight = flying('starter:skua', 'autopilot.aim_at(vector.at_altitude(flight.pos, -500))');
  const { least } = span(flight, 40, ({ motion }) => motion.heightM);
  expect(least).toBeGreaterThan(100);
  expect(least).toBeLessThan(600);
});

it('climbs over mountains that stand in its way', () => {
  const flight = flying('starter:shrike', 'autopilot.hold_altitude(0)', {
    object: { pos: [-1500, 500, 9500], speed: 280 },
    top: { anchor: { lat: 46.5, lon: 152 } },
  });
  let highestGroundM = 0;
  const height = span(flight, 45, ({ motion }) => {
    highestGroundM = Math.max(highestGroundM, motion.groundElevationM);
    return motion.heightM;
  });
  expect(highestGroundM).toBeGreaterThan(1200);
  expect(height.least).toBeGreaterThan(150);
});

it('learns of a weak airframe from the overstress, and stops hurting it', () => {
  const read = (path) => readFileSync(`packs/starter/${path}`, 'utf8');
  const files = {
    'aircraft/frail.toml': read('aircraft/skua/skua.toml').replace(
      'max_g_structural = 8',
      'max_g_structural = 4',
    ),
    'entities/frail.toml':
      '[entity]\nid = "test:frail"\nname = "Frail"\ncategory = "air_vehicle"\nmax_hp = 100\nflight_model = "frail"\n',
  };
  const flight = flying('test:frail', 'autopilot.manoeuvre(0, 5)', { files, object: { speed: 300 } }).fly(8);
  expect(flight.eventsOf('hit')).toHaveLength(2);
});

it('takes off by itself when told to climb', () => {
  const flight = flying('starter:shrike', 'autopilot.hold_altitude(1000) autopilot.hold_speed(200)', {
    object: { start: 'ground', pos: [-1400, 0, 0] },
    top: { anchor: { lat: 46.5, lon: 152 } },
  }).fly(60);
  expect(flight.gauges('own').altitude).toBeGreaterThan(500);
  expect(flight.eventsOf('hit')).toEqual([]);
});

it('is the same autopilot however often it is required', () => {
  const flight = flying('starter:tern', 'print(require("autopilot") == autopilot)').ticks(1);
  expect(flight.printed).toEqual(['true']);
});

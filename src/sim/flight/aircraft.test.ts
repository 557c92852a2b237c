import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { eventsOf, type Pilot, runFor, worldOf, type WorldSetup } from '../../../test/world';
import { altitudeOf, attitudeOf, distance, IDENTITY, length, radians, ZERO } from '../../math';
import { NEUTRAL, teleport } from '..';
import { RULE_SETS } from '../world/rules';
import { roll, strike } from './ground';

function flying(object: object, pilot: Pilot, { mission, ...setup }: WorldSetup = {}) {
  const world = worldOf({
    ...setup,
    mission: { ...mission, objects: [{ ai: 'lua pilot', ...object }] },
    pilots: { pilot },
  });
  return { world, self: world.entities[0], motion: world.entities[0].motion! };
}

describe('on the ground', () => {
  const level = (x: number, y = 0) => ({ position: ZERO, orientation: IDENTITY, velocity: { x, y, z: 0 } });

  test('a gentle touch costs no speed, and a hard one bounces', () => {
    const [gentle, hard, craft] = [level(100, -1.9), level(100, -10), { rates: { x: 1, y: 0, z: 0 } }];
    expect([
      strike(gentle, craft, 0.01, RULE_SETS.published),
      strike(hard, craft, 0.01, RULE_SETS.published),
    ]).toEqual([1.9, 10]);
    expect(gentle.velocity).toEqual({ x: 100, y: 0, z: 0 });
    expect(hard.velocity).toEqual({ x: 80, y: 3.5, z: 0 });
    expect(craft.rates.x).toBe(0.25);
  });

  test.each([
    ['wheels', 1, 0, 'paved', 0.02 * 9.80665],
    ['brakes', 1, 1, 'paved', 0.37 * 9.80665],
    ['belly', 0.99, 0, 'paved', 0.55 * 9.80665],
    ['wheels', 1, 0, 'grass', 0.35 * 40 + 0.02 * 9.80665],
    ['wheels', 1, 0, 'water', 1.5 * 40 + 0.02 * 9.80665],
  ] as const)('%s (gear %d, brake %d) on %s slow it', (_, gear, wheelBrake, surface, slowing) => {
    const pose = level(40);
    roll(pose, { gear, rates: ZERO }, { ...NEUTRAL, wheelBrake }, surface, RULE_SETS.published);
    expect((40 - pose.velocity.x) * 60).toBeCloseTo(slowing);
  });

  test('the nose wheel steers at taxiing speed, and not at all from 50 m/s', () => {
    const yawAt = (speedMps: number) => {
      const craft = { gear: 1, rates: ZERO };
      roll(level(speedMps), craft, { ...NEUTRAL, rudder: 1 }, 'paved', RULE_SETS.published);
      return -craft.rates.y;
    };
    expect([yawAt(10), yawAt(32.5), yawAt(50) + 0]).toEqual([0.35, 0.175, 0]);
  });

  test('a parked aircraft stays where it is, gear down, whatever the wind', () => {
    const mission = { anchor: 'home', wind: { heading: 0, speed: 30 } };
    const { world, self, motion } = flying({ start: 'ground', pos: [0, 0, 0] }, () => ({ gearDown: true }), {
      mission,
    });
    const start = self.position;
    runFor(world, 20);
    expect(altitudeOf(start)).toBeCloseTo(569.6);
    expect(distance(self.position, start)).toBeLessThan(0.05);
    expect(motion).toMatchObject({ gear: 1, onGround: true, stalled: false });
  });

  test.skipIf(!basePack.present).each([
    ['f16a', 680],
    ['mig29a', 680],
    ['mig21bis', 1020],
    ['t38a', 1070],
    ['f5e', 1180],
    ['b1b', 5100],
  ])('%s passes 5 m after about %d m', (name, rollM) => {
    const object = { type: `fl-base:${name}`, start: 'ground', pos: [0, 0, 0], loadout: Array(12).fill('-') };
    const pilot: Pilot = ({ velocity, orientation, position }) => {
      const pull = length(velocity) > 65 && attitudeOf(orientation, position).pitch < radians(10);
      return { throttle: 1, afterburner: true, gearDown: true, elevator: pull ? 1 : 0 };
    };
    const { world, self, motion } = flying(object, pilot, { withBasePack: true });
    expect(runFor(world, 120, () => motion.heightM > 5)).toBe(true);
    expect(Math.abs(length(self.position) / rollM - 1)).toBeLessThan(0.05);
  });
});

describe('a crash', () => {
  const dive = (crashDamage: boolean) =>
    flying({ pos: [0, 100, 0] }, () => ({ elevator: -0.2 }), { settings: { crashDamage } });

  test("reads 'terrain', and is nobody's kill", () => {
    const { world } = dive(true);
    runFor(world, 10);
    expect(eventsOf(world, 'death')).toMatchObject([{ cause: 'terrain', by: null }]);
    expect(world.entities).toEqual([]);
  });

  test('does no harm with crash damage off', () => {
    const { world, self, motion } = dive(false);
    expect(runFor(world, 10, () => motion.onGround)).toBe(true);
    expect(self.hp).toBe(100);
  });

  test('also comes of level flight into rising ground', () => {
    const files = {
      'airports/mesa.toml':
        '[airport]\nid = "mesa"\nname = "Mesa"\nworld_x = 3000\nworld_z = 0\nelevation_m = 500\n[[runway]]\nheading_deg = 0\nlength_m = 900\nwidth_m = 900',
    };
    const { world, self } = flying(
      { pos: [1500, 250, 0], heading: 180, speed: 200 },
      () => ({ throttle: 1 }),
      { files },
    );
    runFor(world, 8);
    expect(self.death).toMatchObject({ cause: 'terrain' });
    expect(altitudeOf(self.position)).toBeGreaterThan(200);
  });
});

describe('in the air', () => {
  test('a headwind adds to the airspeed, far from the pole too', () => {
    const { motion } = flying({}, () => {}, {
      mission: { anchor: 'home', wind: { heading: 90, speed: 20 } },
    });
    expect(motion.airspeedMps).toBeCloseTo(140);
  });

  test('turbulence repeats with the seed, and differs between seeds', () => {
    const endOf = (seed: number) => {
      const { world, self } = flying({}, () => {}, { seed, mission: { weather: { preset: 'storm' } } });
      runFor(world, 1);
      return self.position;
    };
    expect(endOf(1)).toEqual(endOf(1));
    expect(endOf(1)).not.toEqual(endOf(2));
  });

  test('over-g costs hit points', () => {
    const { world } = flying({ speed: 280 }, () => ({ elevator: 0.4 }));
    runFor(world, 2);
    expect(eventsOf(world, 'hit')[0]).toMatchObject({ cause: 'over-g', by: null });
  });

  test('a teleport keeps heading, attitude and speed against the new horizon', () => {
    const { world, self, motion } = flying({ heading: 30 }, () => {}, { mission: { anchor: 'home' } });
    teleport(world, self, { x: 2_593_673, y: -9_845_252, z: -4_679_110 });
    const { heading, pitch, bank } = attitudeOf(self.orientation, self.position);
    for (const error of [heading - radians(30), pitch, bank, motion.alpha, motion.airspeedMps - 120])
      expect(error).toBeCloseTo(0, 6);
    expect(motion.heightM).toBeCloseTo(7999.69, 1);
  });
});

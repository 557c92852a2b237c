// The game's well-known loiter, flown as a script, against the figures published for it. Its crashes are the point:
// each is a trap that real authors have met, and that the playground must reproduce.
import { describe, expect, test } from 'vitest';
import { degrees } from '../src/math';
import { basePack } from './outside';
import { loadBasePack, scenario } from './scenario';

const SOUND = {
  aileron: 'guidance.turn_aileron(s.quat, s.pos, off)',
  rudder: 'guidance.rudder_to_coordinate(guidance.sideslip(s.quat, s.vel))',
};
const VARIANTS = {
  sound: SOUND,
  bank_to_turn_aileron: { ...SOUND, aileron: 'guidance.bank_to_turn_aileron(off)' },
  coordinated_rudder: { ...SOUND, rudder: 'guidance.coordinated_rudder(aileron)' },
};

const loiter = ({ aileron, rudder }) => `
  function compute_control(s)
    local range = math.sqrt(s.pos.x ^ 2 + s.pos.z ^ 2)
    local x, z = -s.pos.x / range, -s.pos.z / range
    local inward = math.min(range, 1000)
    local aim = { x = s.pos.x + inward * x + 1000 * z, y = s.pos.y, z = s.pos.z + inward * z - 1000 * x }
    local off = guidance.heading_error(s.quat, s.pos, aim)
    local aileron = ${aileron}
    local elevator = guidance.elevator_for_altitude_hold(s.quat, s.pos, s.vel, 600)
    return { aileron = aileron, rudder = ${rudder}, elevator = elevator, throttle = 0.65 }
  end`;

const BARE_TRAINER =
  '[entity]\nid = "test:trainer"\nname = "Trainer"\ncategory = "air_vehicle"\nmax_hp = 100';

/** The extremes of 300 s, or of the flight up to its first touch of the ground. */
function fly(variant, type, speed) {
  const flight = scenario({
    objects: [
      { id: 'pilot', type, pos: [3000, 600, 0], heading: 270, speed, lua: loiter(VARIANTS[variant]) },
    ],
    files: { 'entities/trainer.toml': BARE_TRAINER },
    packs: type.startsWith('fl-base') ? [loadBasePack()] : [],
    strict: true,
  });
  const self = flight.entity('pilot');
  const seen = { bank: 0, sideslip: 0, lowest: Infinity, highest: 0, crashS: null };
  flight.fly(300, () => {
    const { altitude, bank } = flight.gauges('pilot');
    seen.lowest = Math.min(seen.lowest, altitude);
    seen.highest = Math.max(seen.highest, altitude);
    if (altitude <= 0.5) seen.crashS = flight.seconds;
    else {
      seen.bank = Math.max(seen.bank, Math.abs(bank));
      seen.sideslip = Math.max(seen.sideslip, Math.abs(degrees(self.motion.sideslip)));
    }
    return seen.crashS !== null;
  });
  return seen;
}

function matches(variant, type, speed, bank, slip, lowest, crashS) {
  const seen = fly(variant, type, speed);
  expect.soft(Math.abs(seen.bank - bank), 'bank, in degrees').toBeLessThanOrEqual(1);
  expect
    .soft(Math.abs(seen.sideslip - slip), 'sideslip, in degrees')
    .toBeLessThanOrEqual(slip % 1 === 0 ? 0.5 : 0.1);
  expect.soft(Math.abs(seen.lowest - lowest), 'lowest altitude').toBeLessThanOrEqual(1);
  expect.soft(Math.abs(seen.highest - 601), 'highest altitude').toBeLessThanOrEqual(1);
  if (crashS === null) expect(seen.crashS).toBeNull();
  else expect(Math.abs(seen.crashS - crashS), 'time of the crash').toBeLessThanOrEqual(0.5);
}

const TITLE = '%s, %s from %i m/s: bank %i°, sideslip %d°, down to %i m, crash at %s s';

test.each([
  ['sound', 'test:trainer', 150, 45, 0.5, 581, null],
  ['bank_to_turn_aileron', 'test:trainer', 150, 180, 8, 0, 8],
  ['coordinated_rudder', 'test:trainer', 150, 45, 1.3, 581, null],
])(TITLE, matches);

test('with its eight stores the debug aircraft is too heavy for it, and reaches the ground at 57 s', () => {
  const { crashS } = fly('sound', 'builtin:debug-entity', 150);
  expect(Math.abs(crashS - 57)).toBeLessThanOrEqual(0.5);
});

describe.skipIf(!basePack.present)('on the base pack', () => {
  test.each([
    ['sound', 'fl-base:f5e', 150, 44, 0.6, 0, 14],
    ['sound', 'fl-base:f16a', 150, 47, 1.2, 0, 16],
    ['sound', 'fl-base:f5e', 250, 45, 0.3, 558, null],
    ['sound', 'fl-base:f16a', 250, 47, 0.7, 563, null],
    ['bank_to_turn_aileron', 'fl-base:f5e', 150, 180, 1, 0, 11],
    ['bank_to_turn_aileron', 'fl-base:f16a', 150, 180, 3, 0, 11],
    ['coordinated_rudder', 'fl-base:f5e', 150, 52, 2.4, 0, 14],
    ['coordinated_rudder', 'fl-base:f16a', 150, 49, 1, 0, 16],
    ['coordinated_rudder', 'fl-base:f5e', 250, 74, 8.8, 558, null],
    ['coordinated_rudder', 'fl-base:f16a', 250, 53, 1.6, 563, null],
  ])(TITLE, matches);
});

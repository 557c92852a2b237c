// What each submode of chase achieves. The scene puts the pilot straight into it.
import { describe, expect, it } from 'vitest';
import { angleBetween, dot, noseOf, rightWingOf, subtract } from '../../src/math';
import {
  craft,
  drone,
  flyUntil,
  inSpace,
  modeOf,
  modesOf,
  pilotWith,
  rangeOf,
  spanOf,
  speedOf,
  wasStruck,
} from './pilots';

const GUN_ONLY = { loadout: ['fleet:laser', '-', '-'] };
const foe = (pos, more = {}, type = 'mantis') =>
  craft('foe', type, 'red', pos, { ...drone(0.7), speed: 65, ...more });

function chase(others, { order = {}, own = {}, seed = 0 } = {}) {
  const me = craft('me', 'lancet', 'blue', [0, 0, 0], { speed: 70, ...GUN_ONLY, ...own });
  return inSpace(
    [me, ...others],
    { skill: { blue: 'ace', red: 'ace' }, orders: { me: [{ mode: 'chase', target: 'foe', ...order }] } },
    { seed },
  );
}

/** In the submode one second in, with `foe` as both target and attacker. */
function thrownInto(step, others) {
  const own = pilotWith(`world.timer(1, function()
      require("skill").evasion = 0
      mind.job.attacker = mind.job.target
      mind.step("${step}", "the test says so")
    end)`);
  return flyUntil(chase(others, { own }), 'me', `chase/${step}`, 2);
}

const lineOf = (flight, from, to) => subtract(flight.entity(to).position, flight.entity(from).position);
const offNose = (flight, from, to) =>
  angleBetween(noseOf(flight.entity(from).orientation), lineOf(flight, from, to));
const finish = (flight) => {
  const mode = modeOf(flight, 'me');
  return flight.fly(30, () => modeOf(flight, 'me') !== mode);
};
const killed = (flight, seconds) =>
  flight.fly(seconds, () => Boolean(flight.entity('foe').death)).entity('foe').death?.cause;
/** A sentry that shoots from behind. */
const pest = craft('pest', 'picket', 'red', [-400, 0, 0], { ai: 'lua pilot' });
const EVASIONS = /evade/;

describe('in a chase', () => {
  it('attack shoots down a turning target', () => {
    const lua = 'function compute_control() return { throttle = 0.7, rudder = 0.25 } end';
    expect(killed(chase([foe([700, 50, 100], { lua })]), 30)).toBe('gun');
  });

  it('attack breaks off under fire from behind, and attack forever does not', () => {
    const [careful, heedless] = [{}, { forever: true }].map((order) =>
      chase([foe([1100, 0, 0], drone(0.3)), pest], { order }),
    );
    expect(modesOf(careful.fly(8), 'me').join()).toMatch(EVASIONS);
    expect(killed(heedless, 20)).toBe('gun');
    expect(modesOf(heedless, 'me')).toContain('chase/attack_forever');
    expect(modesOf(heedless, 'me').join()).not.toMatch(EVASIONS);
  });

  it('super attack keeps its nose on the target under fire, for a while', () => {
    const flight = thrownInto('super_attack', [foe([1300, 0, 0]), pest]);
    expect(spanOf(flight, 4, () => offNose(flight, 'me', 'foe')).most).toBeLessThan(0.15);
    expect(wasStruck(flight, 'me')).toBe(true);
    expect(modeOf(finish(flight), 'me')).not.toBe('chase/super_attack');
  });

  it('a continuous turn brings a target that is behind to the front', () => {
    const flight = thrownInto('continuous_turn', [foe([-500, 0, 100], { heading: 270 })]);
    expect(offNose(flight, 'me', 'foe')).toBeGreaterThan(1.5);
    expect(offNose(finish(flight), 'me', 'foe')).toBeLessThan(0.9);
  });

  it('get behind turns a crossing target into one that is seen from astern', () => {
    const flight = flyUntil(chase([foe([700, 0, 0], { heading: 0 })]), 'me', 'chase/get_behind', 5);
    const before = offNose(flight, 'foe', 'me');
    expect(offNose(finish(flight), 'foe', 'me')).toBeGreaterThan(before + 0.5);
  });

  it('get away opens the range', () => {
    const flight = thrownInto('get_away', [foe([0, 0, 120], drone(0))]);
    expect(rangeOf(finish(flight), 'me', 'foe')).toBeGreaterThan(450);
  });

  it('avoid misses a target that comes head on', () => {
    const flight = chase([foe([900, 0, 0], { heading: 270, ...drone(1) })], {
      own: { loadout: ['-', 'fleet:needle', '-'] },
    });
    expect(spanOf(flight, 9, () => rangeOf(flight, 'me', 'foe')).least).toBeGreaterThan(25);
    expect(modesOf(flight, 'me')).toContain('chase/avoid');
  });

  it("evade leaves the attacker's line of fire", () => {
    const flight = thrownInto('evade', [foe([-400, 0, 30])]);
    expect(offNose(finish(flight), 'foe', 'me')).toBeGreaterThan(0.25);
  });

  it('evade squiggle swings to both sides', () => {
    const flight = thrownInto('evade_squiggle', [foe([1500, 0, 0])]);
    const aside = rightWingOf(flight.entity('foe').orientation);
    const { least, most } = spanOf(flight, 3.8, () => dot(flight.entity('me').velocity, aside));
    expect([least < -20, most > 20]).toEqual([true, true]);
  });

  it('evade brake makes a close attacker overshoot', () => {
    const flight = thrownInto('evade_brake', [foe([-130, 40, 0], { ...drone(1), speed: 95 })]);
    expect(offNose(flight, 'foe', 'me')).toBeLessThan(1.2);
    expect(spanOf(flight, 1.5, () => speedOf(flight, 'me')).least).toBeLessThan(45);
    expect(offNose(flight.fly(0.5), 'foe', 'me')).toBeGreaterThan(Math.PI / 2);
  });

  it('evade weapon beats most missiles, which all hit a pilot who attacks for ever, and goes back to the attack', () => {
    const lua = 'function compute_control(_, tick) return { weapon_station = 1, release = tick == 90 } end';
    const others = [foe([3000, 0, 0]), craft('shooter', 'mantis', 'red', [-600, 0, 0], { lua })];
    const [careful, heedless] = [{}, { forever: true }].map((order) =>
      [0, 1, 2, 3, 4].map((seed) => chase(others, { order, seed }).fly(12)),
    );
    expect(heedless.filter((flight) => wasStruck(flight, 'me'))).toHaveLength(5);
    expect(careful.filter((flight) => wasStruck(flight, 'me')).length).toBeLessThanOrEqual(2);
    expect(modesOf(careful[0], 'me').slice(-2)).toEqual(['chase/evade_weapon', 'chase/attack']);
  });

  it('stealth find goes to where an unseen ship should be, and sees it', () => {
    const flight = chase([foe([1600, 0, 900], { ...drone(0), speed: 0 }, 'wraith')]).fly(1);
    expect(modeOf(flight, 'me')).toBe('chase/stealth_find');
    expect(modeOf(finish(flight), 'me')).toBe('chase/attack');
    expect(rangeOf(flight, 'me', 'foe')).toBeLessThan(950);
  });

  it('stealth sweep finds one that has moved aside, and gives up on one that has left', () => {
    const lua = 'function compute_control(_, tick) return { throttle = tick < 900 and 1 or 0 } end';
    const near = flyUntil(
      chase([foe([1500, 0, 0], { lua, heading: 0 }, 'wraith')]),
      'me',
      'chase/stealth_sweep',
    );
    expect(killed(near, 90)).toBe('gun');
    const far = flyUntil(chase([foe([1500, 0, 0], drone(1), 'wraith')]), 'me', 'chase/stealth_sweep');
    expect(modesOf(flyUntil(far, 'me', 'still', 150), 'me').slice(-3)).toEqual([
      'chase/stealth_sweep',
      'none',
      'still',
    ]);
  });
});

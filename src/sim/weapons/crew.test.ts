import { describe, expect, test } from 'vitest';
import { entityFile, range, sensorFile } from '../../../test/range';
import { eventsOf, runFor, warningsOf } from '../../../test/world';
import { degrees, distance, G0, IDENTITY, noseOf, radians, vector, ZERO } from '../../math';
import { hurt } from '../damage/damage';
import { ballisticLead, missionSeed, rollSkill } from './aiming';
import { barrelOf, slew } from './turret';

const FILES = {
  ...sensorFile('mirror', { sensor: { type: 'visual', omnidirectional: true } }),
  ...entityFile('fortress', ['builtin:bomb', 'builtin:cannon'], {
    entity: { sensors: ['test:mirror'] },
    crew: [
      { role: 'pilot', capabilities: ['fly', 'fire'], stations: [0] },
      { role: 'tail', capabilities: ['fire'], turret: 'tail', skill: 0.5, damage_hp: 5 },
    ],
    turrets: [
      {
        id: 'tail',
        mount_orient: [0, 1, 0, 0],
        az_min_deg: -60,
        az_max_deg: 60,
        el_min_deg: -30,
        stations: [1],
      },
    ],
  }),
};

const chaser = (behindM, northM = 0) => ({ pos: [-behindM, 3000, northM], rail: 200 });

function chase(bomber, chasers = [chaser(500)], setup = {}) {
  const { world, craft } = range(
    [{ type: 'test:fortress', pos: [0, 3000, 0], rail: 200, ...bomber }, ...chasers],
    { files: FILES, ...setup },
  );
  return { world, self: craft[0], craft, rounds: () => eventsOf(world, 'round') };
}

describe('the gunner', () => {
  test('never fires without a contact, however near the enemy is', () => {
    const { world, self, rounds } = chase({ type: 'builtin:bomber' }, [chaser(60)]);
    runFor(world, 20);
    expect([self.sensing.contacts, rounds()]).toEqual([[], []]);
  });

  test('of the starter bomber sees behind, and hits a tail-chaser', () => {
    const { world, self, craft } = chase({ type: 'starter:albatross' }, [{ ...chaser(2000), rail: 260 }]);
    runFor(world, 30);
    expect(craft[1].death).toMatchObject({ cause: 'gun', by: self.id });
  });

  test.each([
    ['cadet', 45],
    ['pilot', 24],
    ['none', 30],
  ])('at %s opens fire no sooner than %i ticks after it has a target', (difficulty, ticks) => {
    const { world, rounds } = chase({}, [chaser(100)], { settings: { difficulty } });
    runFor(world, 2);
    expect(rounds()[0].tick).toBe(ticks);
  });

  test('takes the nearest hostile, and slews to it before it fires', () => {
    const { world, self, craft, rounds } = chase(
      { crew: { skill: 1 }, rail: 0 },
      [chaser(900), chaser(300, 300), { ...chaser(100, -50), side: 'blue' }].map((each) => ({
        ...each,
        rail: 0,
      })),
    );
    runFor(world, 0.5);
    expect([Math.round(degrees(self.armament.turrets[0].azimuth)), rounds()]).toEqual([-30, []]);
    runFor(world, 5);
    expect(eventsOf(world, 'hit')[0].entity).toBe(craft[2].id);
  });

  test.each([
    ['outside its arc', {}, chaser(100, 400)],
    ['out of range', {}, chaser(1600)],
    ['under weapons hold', { pilot: () => ({ weaponsHold: true }) }, chaser(500)],
    ['with the seat empty', { crew: { seats: [{ role: 'tail', empty: true }] } }, chaser(500)],
  ])('holds fire %s', (_, bomber, enemy) => {
    const { world, self, rounds } = chase(bomber, [enemy]);
    runFor(world, 5);
    expect([self.sensing.contacts.length, rounds()]).toEqual([1, []]);
  });

  test('falls silent when the seat is shot out', () => {
    const { world, self, rounds } = chase({});
    hurt(world, self, { points: 5, cause: 'gun', by: null });
    runFor(world, 5);
    expect(rounds()).toEqual([]);
  });

  test('hits more often with more skill', () => {
    const hitsAt = (skill) => {
      const { world, rounds } = chase({ crew: { skill } }, [{ ...chaser(600), type: 'builtin:carrier' }]);
      runFor(world, 5);
      return rounds().filter(({ hit }) => hit !== null).length;
    };
    expect(hitsAt(0.95)).toBeGreaterThan(3 * hitsAt(0.2));
  });

  test("has the gun to itself: the pilot's trigger and release do not reach it", () => {
    const { world, rounds } = chase(
      { pilot: () => ({ trigger: true, release: true, weaponStation: 1 }) },
      [],
    );
    runFor(world, 1);
    expect(rounds()).toEqual([]);
    expect(warningsOf(world)).toEqual([
      '`trigger` does nothing: the pilot has no gun',
      'station 1 belongs to another seat',
    ]);
  });
});

describe('skill', () => {
  test("the roll is the game's", () => {
    const whole = { min: 0, max: 1 };
    expect(rollSkill(whole, 0n, 0, 0, 0)).toBeCloseTo(0.89139, 5);
    expect(rollSkill(whole, 0n, 5, 1, 0)).toBeCloseTo(0.24331, 5);
    expect(missionSeed('foobar')).toBe(0x85944171f73967e8n);
  });

  test('two gunners of one mission differ, repeat on a rerun, and change with the seed', () => {
    const crew = { skill: [0.3, 0.9] };
    const skills = (seed) =>
      chase({ crew }, [{ ...chaser(5000), type: 'test:fortress', crew }], { seed }).craft.map(
        ({ armament }) => armament.gunners[0].skill,
      );
    const [first, second] = skills(0);
    expect(first).not.toBe(second);
    expect(skills(0)).toEqual([first, second]);
    expect(skills(1)).not.toEqual([first, second]);
    for (const skill of [first, second]) expect(Math.abs(skill - 0.6)).toBeLessThanOrEqual(0.3);
  });

  test("a seat's own order beats the crew's, and one for no seat is said", () => {
    const { world, self } = chase({
      crew: {
        skill: 0.2,
        seats: [
          { seat: 1, skill: 0.8 },
          { role: 'cook', skill: 1 },
        ],
      },
    });
    expect([self.armament.pilot.skill, self.armament.gunners[0].skill]).toEqual([0.2, 0.8]);
    expect(warningsOf(world)).toEqual(['test:fortress has no seat cook']);
  });
});

describe('a turret', () => {
  const turretOf = (halfArcDeg, azimuthDeg) => ({
    def: {
      mountOrientation: IDENTITY,
      azMinRad: radians(-halfArcDeg),
      azMaxRad: radians(halfArcDeg),
      elMinRad: 0,
      elMaxRad: 1,
      slewRadS: radians(60),
    },
    azimuth: radians(azimuthDeg),
    elevation: 0,
  });

  test('has positive azimuth to the left', () => {
    expect(distance(noseOf(barrelOf(turretOf(180, 90), IDENTITY)), vector(0, 0, -1))).toBeLessThan(1e-9);
  });

  test.each([
    [180, 171],
    [175, 169],
  ])('with an arc of ±%i° goes from 170° toward -170° by way of %i°', (halfArcDeg, nextDeg) => {
    const turret = turretOf(halfArcDeg, 170);
    slew(turret, { azimuth: radians(-170), elevation: -1 });
    expect([degrees(turret.azimuth), turret.elevation]).toEqual([expect.closeTo(nextDeg), 0]);
  });
});

test('ballistic lead aims ahead and high, and has no answer for a target that outruns the round', () => {
  const own = { position: ZERO, velocity: ZERO };
  const aim = ballisticLead(own, { position: vector(1000, 0, 0), velocity: vector(0, 0, 100) }, 1000);
  expect([aim.y, aim.z]).toEqual([expect.closeTo((G0 / 2) * 1.0101, 2), expect.closeTo(100.5, 1)]);
  expect(ballisticLead(own, { position: vector(1000, 0, 0), velocity: vector(995, 0, 0) }, 1000)).toBeNull();
});

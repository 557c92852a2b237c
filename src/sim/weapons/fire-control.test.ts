import { describe, expect, test } from 'vitest';
import { entityFile, range, weaponFile } from '../../../test/range';
import { eventsOf, runFor, warningsOf } from '../../../test/world';
import { endMission } from '..';
import { rearm } from './armament';

const [GUN, IR, RADAR, SARH, BOMB, ROCKETS, TANK] = [0, 1, 2, 3, 4, 5, 6];

const FILES = {
  ...weaponFile('rack', { load: { weight_lb: 1000, drag_factor: 0.008, rounds: 4 } }),
  ...entityFile('racked', ['test:rack', '', '', '', '', '']),
  ...entityFile('gunship', ['builtin:pod', 'builtin:cannon']),
};

/** `controlsAt` is given the tick. */
function shooter(controlsAt, object = {}) {
  const pilot = (_, { tick }) => controlsAt(tick);
  const { world, craft } = range(
    [{ type: 'builtin:debug-entity', pos: [0, 3000, 0], rail: 200, pilot, ...object }],
    { files: FILES },
  );
  const ticksOf = (kind) => eventsOf(world, kind).map(({ tick }) => tick);
  return { world, self: craft[0], armament: craft[0].armament, ticksOf };
}

describe('stations', () => {
  test('the first selection is the first store, or failing that the first gun', () => {
    expect(shooter(() => {}).armament.pilot.selected).toBe(IR);
    expect(shooter(() => {}, { type: 'test:gunship' }).armament.pilot.selected).toBe(1);
  });

  test('a loadout replaces by position, and a store that does not fit leaves the station empty', () => {
    const { world, armament } = shooter(() => {}, {
      loadout: ['builtin:cannon', '~', 'builtin:bomb', 'builtin:sarh-misile'],
    });
    expect(armament.stations.map(({ rounds }) => rounds)).toEqual([640, 0, 0, 0, 1, 19, 0, 0]);
    expect(warningsOf(world)).toEqual([
      'station 2 is left empty: it takes builtin:radar-missile, not builtin:bomb',
      expect.stringMatching(/^station 3 is left empty: .*Did you mean "builtin:sarh-missile"/),
    ]);
  });

  test("the debug aircraft's eight stores weigh 2,352 kg, and gun rounds weigh nothing", () => {
    const { world, armament } = shooter(() => ({ trigger: true }));
    runFor(world, 1);
    expect([armament.stations[GUN].rounds, armament.massKg]).toEqual([580, 2352]);
    expect(armament.dragCd).toBeCloseTo(0.048);
  });

  test('a store takes its share of mass and drag with it, and rearming brings it back', () => {
    const { world, self, armament } = shooter(() => ({ release: true }), { type: 'test:racked' });
    runFor(world, 0.1);
    expect(armament.massKg).toBeCloseTo(0.75 * 453.59237);
    expect(armament.dragCd).toBeCloseTo(0.006);
    rearm(self);
    expect([armament.stations[0].rounds, armament.dragCd]).toEqual([4, 0.008]);
  });

  test('too high a station number means the highest, and stays selected', () => {
    const { world, armament } = shooter((tick) => (tick === 0 ? { weaponStation: 200 } : {}));
    runFor(world, 0.1);
    expect(armament.pilot.selected).toBe(7);
  });
});

describe('what the game keeps silent', () => {
  test('holding `release` for 300 ticks is one launch and one note', () => {
    const { world, ticksOf } = shooter(() => ({ release: true, weaponStation: BOMB }));
    runFor(world, 5);
    expect(ticksOf('launch')).toEqual([0]);
    expect(warningsOf(world)).toEqual(['holding `release` is one shot: set it to false before the next']);
  });

  test('a brief press is no mistake', () => {
    const { world } = shooter((tick) => ({ release: tick < 20, weaponStation: BOMB }));
    runFor(world, 2);
    expect(warningsOf(world)).toEqual([]);
  });

  test.each([
    [{ weaponStation: 5 }, 'test:racked', 'station 5 is empty'],
    [
      { weaponStation: GUN },
      'builtin:debug-entity',
      'station 0 is a gun, which fires on `trigger`, not `release`',
    ],
    [{ weaponStation: TANK }, 'builtin:debug-entity', 'station 6 holds Drop tank, which cannot be fired'],
    [
      { weaponsHold: true, trigger: true },
      'builtin:debug-entity',
      'a shot was refused: weapons hold is in force',
    ],
    [{}, 'test:trainer', 'there are no stations to release from'],
  ])('pulsing `release` with %j is refused, and said once', (controls, type, reason) => {
    const { world, armament } = shooter((tick) => ({ release: tick % 2 === 0, ...controls }), { type });
    runFor(world, 2);
    expect([armament.shots, warningsOf(world)]).toEqual([0, [reason]]);
    expect(eventsOf(world, 'wasted')).toMatchObject([{ tick: 0, reason }]);
  });

  test('a press within 30 ticks of a launch is lost', () => {
    const stations = { 0: BOMB, 29: RADAR, 31: SARH };
    const { world, ticksOf } = shooter((tick) => ({
      release: tick in stations,
      weaponStation: stations[tick] ?? null,
    }));
    runFor(world, 1);
    expect(ticksOf('launch')).toEqual([0, 31]);
    expect(warningsOf(world)[0]).toMatch(/lost while the release timer runs/);
  });

  test('the trigger tells of an empty gun, and of none', () => {
    const armed = shooter(() => ({ trigger: true }));
    runFor(armed.world, 12);
    expect([armed.armament.shots, warningsOf(armed.world)]).toEqual([640, ['the gun is empty']]);
    const unarmed = shooter(() => ({ trigger: true }), { type: 'test:trainer' });
    runFor(unarmed.world, 0.1);
    expect(warningsOf(unarmed.world)).toEqual(['`trigger` does nothing: the pilot has no gun']);
  });
});

test('rockets ripple every 6 ticks while `release` is held', () => {
  const { world, ticksOf } = shooter((tick) => ({ release: tick < 20, weaponStation: ROCKETS }));
  runFor(world, 1);
  expect(ticksOf('launch')).toEqual([0, 6, 12, 18]);
});

test('nothing new is fired once the mission has ended', () => {
  const { world, armament } = shooter(() => ({ trigger: true, release: true }));
  endMission(world, 'success');
  runFor(world, 1);
  expect([armament.shots, warningsOf(world)]).toEqual([0, []]);
});

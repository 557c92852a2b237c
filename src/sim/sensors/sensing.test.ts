import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { basePack } from '../../../test/outside';
import { entityFile, pointAt, range, sensorFile } from '../../../test/range';
import { scenario } from '../../../test/scenario';
import { eventsOf, runFor } from '../../../test/world';
import { addScaled, fromAttitude, radians, TICK_S, toWorld } from '../../math';
import {
  addEntity,
  contactAgeS,
  contactOn,
  copyData,
  explainSight,
  hurt,
  kill,
  radarWarnings,
  teleport,
} from '..';
import { heal } from '../damage/damage';
import { burnThroughM, lockObstacle, openAirObstacle, reachM } from './lobe';
import { coarseLobesOf, SCAN, scan, searchBit, trackBit, UNSURE } from './scan';
import { observerOf, Sight } from './sight';
import { surveyOf } from './survey';

const FILES = {
  ...sensorFile('radar', {
    search: { min_range_nm: 0.1 },
    track: { az_half_angle_deg: 30, max_range_nm: 10, lock_hold_s: 4 },
  }),
  ...sensorFile('eye', { sensor: { type: 'visual' }, search: { az_half_angle_deg: 90, max_range_nm: 3 } }),
  ...sensorFile('dish', { sensor: { omnidirectional: true }, search: { max_range_nm: 200 } }),
  ...entityFile('watcher', [], { entity: { sensors: ['test:radar'] } }),
  ...entityFile('station', [], { entity: { sensors: ['test:dish'] } }),
  ...entityFile('both', [], {
    entity: { sensors: ['test:radar', 'test:eye'] },
    damage: {
      light: { hp_fraction: 0.9 },
      heavy: { hp_fraction: 0.5, avionics_failure: true },
      critical: { hp_fraction: 0.1 },
    },
  }),
};

/** A point at a range and an angle to the right of an eastbound observer at the origin. */
const off = (rangeM, angleDeg) => [
  rangeM * Math.cos(radians(angleDeg)),
  3000,
  -rangeM * Math.sin(radians(angleDeg)),
];

function watching(pos, { type = 'test:watcher', target = {}, ...setup } = {}) {
  const { world, craft } = range(
    [
      { type, pos: [0, 3000, 0], rail: 0 },
      { pos, rail: 0, ...target },
    ],
    { files: FILES, ...setup },
  );
  const [self, other] = craft;
  return {
    world,
    self,
    other,
    contact: () => contactOn(self, other.id),
    changes: () => eventsOf(world, 'contact').filter(({ entity }) => entity === self.id),
    verdict: () => explainSight(world, self, other).sensors[0],
    moveTo(place) {
      teleport(world, other, pointAt(...place));
      runFor(world, 0.1);
    },
  };
}

describe('geometry', () => {
  test.each([
    ['dead ahead', off(5000, 0), 'locked', null, 'Locked, inside the track lobe.'],
    [
      'wide of the track lobe',
      off(5000, 33),
      'detected',
      'off-lobe',
      'Seen, but 3° right of the track lobe (±30°).',
    ],
    ['wide of the search lobe', off(5000, -65), 'lost', 'off-lobe', '5° left of the search lobe (±60°).'],
    ['overhead', [2000, 5000, 0], 'lost', 'off-lobe', '15° above the search lobe (±30°).'],
    [
      'past the track range',
      off(16_000, 0),
      'detected',
      'too-far',
      'Seen, but 1.2 km beyond the reach of the track lobe (14.8 km).',
    ],
    [
      'past the search range',
      off(30_000, 0),
      'lost',
      'too-far',
      '382 m beyond the reach of the search lobe (29.6 km).',
    ],
    ['too close', off(100, 0), 'lost', 'too-near', 'Inside the minimum range of the search lobe (185 m).'],
  ])('a target %s', (_, pos, state, obstacle, text) => {
    const { world, contact, verdict } = watching(pos);
    runFor(world, 0.1);
    expect(contact()?.state ?? 'lost').toBe(state);
    expect(verdict()).toMatchObject({ state, obstacle, text });
  });

  test('the lobe rolls with the airframe', () => {
    const { world, self, contact } = watching(off(5000, 45));
    self.orientation = fromAttitude({ heading: radians(90), pitch: 0, bank: radians(90) }, self.position);
    runFor(world, 0.1);
    expect(contact()).toBeNull();
  });

  test('the ground masks, unless that is switched off', () => {
    const beyondHorizon = (terrainMasking) => {
      const seen = watching([250_000, 10, 0], { type: 'test:station', settings: { terrainMasking } });
      runFor(seen.world, 0.1);
      return [seen.contact()?.state, seen.verdict().obstacle];
    };
    expect(beyondHorizon(true)).toEqual([undefined, 'masked']);
    expect(beyondHorizon(false)).toEqual(['detected', null]);
  });

  test('the terrain is walked once for all sensors, and not again for a line that has not moved or is outside the lobes', () => {
    const { world, other, moveTo } = watching(off(3000, 0), { type: 'test:both' });
    other.sensing = null;
    const walks = vi.spyOn(Object.getPrototypeOf(world.stage.terrain), 'clearanceM');
    runFor(world, 1);
    moveTo(off(3000, 120));
    expect(walks).toHaveBeenCalledTimes(1);
    walks.mockRestore();
  });
});

test.skipIf(!basePack.present)('over real mountains, the walks that are saved change no answer', () => {
  const flights = [0, 1, 2, 3, 4, 5].map((n) => ({
    type: 'test:station',
    pos: [-75_000 + 6000 * n, 2900 + 150 * n, 9000 * (n % 3) - 9000],
    heading: 60 * n + 20,
    rail: 300,
  }));
  const { world, craft } = range(flights, { files: FILES, withBasePack: true, mission: { anchor: 'home' } });
  const answers = new Set();
  runFor(world, 60, () => {
    const self = craft[(6 - ((world.tick - 1) % 6)) % 6];
    for (const other of craft.filter((each) => each !== self)) {
      const clear = world.stage.terrain.lineOfSight(self.startPosition, other.startPosition);
      answers.add(`clear ${clear}, seen ${contactOn(self, other.id) !== null}`);
    }
  });
  expect([...answers].sort()).toEqual(['clear false, seen false', 'clear true, seen true']);
});

describe("a contact's life", () => {
  test('weaving across the edge of the track lobe gives each change with its reason', () => {
    const { world, changes, moveTo } = watching(off(5000, 40));
    runFor(world, 0.1);
    for (const angle of [29, 29.5, 31, 29, 62, 40, 62]) moveTo(off(5000, angle));
    runFor(world, 5);
    expect(changes().map(({ state, reason }) => `${state}: ${reason}`)).toEqual([
      'detected: radar: found in the search lobe',
      'locked: radar: locked on inside the track lobe',
      'detected: radar: 1° right of the track lobe (±30°)',
      'locked: radar: locked on inside the track lobe',
      'coasting: radar: 2° right of the search lobe (±60°)',
      'detected: radar: back in the search lobe',
      'coasting: radar: 2° right of the search lobe (±60°)',
      'lost: radar: 2° right of the search lobe (±60°), and its hold of 4 s ran out',
    ]);
  });

  test('a hold of 4 s coasts for 40 checks, frozen where it was last seen', () => {
    const { world, other, contact, changes, moveTo } = watching(off(5000, 0));
    runFor(world, 0.1);
    const { position } = other;
    expect(contactAgeS(contact(), world.tick)).toBe(0);
    moveTo(off(5000, 90));
    runFor(world, 1);
    expect(contact()).toMatchObject({ state: 'coasting', position, lastSeenTick: 0, reacted: true });
    expect(contactAgeS(contact(), world.tick)).toBeCloseTo(1.2);
    runFor(world, 5);
    expect(changes().map(({ tick }) => tick)).toEqual([0, 6, 6 + 240]);
  });

  test('a sensor with no hold drops at once, and the dead go at the next check', () => {
    const eyes = watching(off(1000, 0), { type: 'test:trainer' });
    expect(runFor(eyes.world, 10, eyes.contact)).toBe(true);
    eyes.moveTo(off(1000, 120));
    expect(eyes.contact()).toBeNull();

    const { world, other, changes } = watching(off(5000, 0));
    runFor(world, 0.1);
    kill(world, other, 'removed', null);
    runFor(world, 0.1);
    expect(changes().at(-1)).toMatchObject({ tick: 6, state: 'lost', reason: 'it is gone' });
  });

  test('a newcomer that takes over an index is a new contact', () => {
    const { world, self, other, changes } = watching(off(5000, 0));
    runFor(world, 0.95);
    kill(world, other, 'removed', null);
    runFor(world, 1 / 60);
    const { id, index } = addEntity(world, { ...other, name: 'c' });
    runFor(world, 0.1);
    expect(self.sensing.contacts).toMatchObject([{ id, index: other.index, reacted: false }]);
    expect([index, changes().map(({ state }) => state)]).toEqual([other.index, ['locked', 'lost', 'locked']]);
  });

  test('two sensors make one contact, of the better state', () => {
    const { world, contact, moveTo } = watching(off(3000, 0), { type: 'test:both' });
    runFor(world, 0.1);
    expect(contact()).toMatchObject({
      state: 'locked',
      sensorTypes: ['visual', 'radar'],
      faction: 2,
      category: 'air_vehicle',
    });
    moveTo(off(3000, 80));
    expect(contact()).toMatchObject({ state: 'detected', sensorTypes: ['visual', 'radar'], lastSeenTick: 6 });
    runFor(world, 4);
    expect(contact()).toMatchObject({ sensorTypes: ['visual'], firstSeenTick: 0 });
  });

  test.each([
    ['cadet', 90],
    ['pilot', 48],
    ['ace', 18],
    ['none', 0],
  ])('at %s a contact is reacted to %i ticks after it is first seen', (difficulty, ticks) => {
    const { world, contact } = watching(off(5000, 0), { settings: { difficulty } });
    runFor(world, 5, () => contact().reacted);
    expect(world.tick - 1).toBe(ticks);
  });

  test('the table changes only on a check, at the set rate, or on a reaction', () => {
    const { world, self } = watching(off(5000, 0), { settings: { sensorHz: 2 } });
    const tables = new Map();
    runFor(
      world,
      1.5,
      () => void (tables.has(self.sensing.contacts) || tables.set(self.sensing.contacts, world.tick - 1)),
    );
    expect([...tables.values()]).toEqual([0, 30, 48, 60]);
  });

  test('the table keeps the best 32, by state and then by nearness, in order of index', () => {
    const near = Array.from({ length: 34 }, (_, n) => ({ pos: off(5000 - 100 * n, 45), rail: 0 }));
    const { world, craft } = range(
      [{ type: 'test:watcher', pos: [0, 3000, 0], rail: 0 }, { pos: off(12_000, 0), rail: 0 }, ...near],
      { files: FILES },
    );
    runFor(world, 0.1);
    expect(craft[0].sensing.contacts.map(({ index }) => index)).toEqual([
      1,
      ...Array.from({ length: 31 }, (_, n) => n + 5),
    ]);
    expect(explainSight(world, craft[0], craft[2]).text).toBe(
      'a senses c, but 32 better contacts fill its table.',
    );
  });

  test('an eyeball takes about 1/p checks, and another seed takes others', () => {
    const waits = Array.from({ length: 60 }, (_, seed) => {
      const { world, contact } = watching(off(1000, 0), { type: 'test:trainer', seed });
      runFor(world, 20, contact);
      return contact().firstSeenTick / 6 + 1;
    });
    expect(Math.abs(waits.reduce((sum, wait) => sum + wait) / waits.length - 1 / 0.15)).toBeLessThan(2);
    expect(new Set(waits).size).toBeGreaterThan(10);
  });
});

describe('jamming and failure', () => {
  test('jamming denies a lock outside the burn-through range, from the next tick', () => {
    const { world, contact, changes, moveTo } = watching(off(5000, 0), {
      target: { pilot: () => ({ jamming: true }) },
    });
    runFor(world, 0.2);
    expect(changes().map(({ state }) => state)).toEqual(['locked', 'detected']);
    expect(changes()[1].reason).toBe('radar: jamming, which denies a lock beyond 3.0 km');
    moveTo(off(2900, 0));
    expect(contact().state).toBe('locked');
  });

  test('failed avionics wipe the table and leave the eyes, until a repair', () => {
    const { world, self, other, contact } = watching(off(3000, 0), { type: 'test:both' });
    runFor(world, 0.1);
    expect(radarWarnings(world, other)).toMatchObject([
      { id: self.id, level: 'lock', position: self.position },
    ]);
    hurt(world, self, { points: 60, cause: 'gun', by: null });
    expect(self.sensing.contacts).toEqual([]);
    runFor(world, 0.1);
    expect(contact()).toMatchObject({ state: 'detected', sensorTypes: ['visual'], reacted: false });
    expect(radarWarnings(world, other)).toEqual([]);
    heal(world, self);
    runFor(world, 0.1);
    expect(contact().state).toBe('locked');
  });
});

describe('explanations', () => {
  test('name the die and the reaction that are being waited for', () => {
    const { world, self, other, contact, verdict } = watching(off(1000, 0), { type: 'test:trainer' });
    expect(verdict()).toMatchObject({ obstacle: 'die', chance: 0.15 });
    expect(verdict().text).toBe('In the search lobe, waiting on a die: 15% a check, 0.67 s on average.');
    runFor(world, 10, contact);
    expect(explainSight(world, self, other).text).toBe(
      `a has detected b, but has not yet reacted: ${(47 * TICK_S).toFixed(2)} s to go.`,
    );
  });

  test('change nothing', () => {
    const { world, self, other } = watching(off(5000, 40), { type: 'test:both' });
    runFor(world, 0.3);
    const before = copyData(world);
    explainSight(world, self, other);
    expect(world).toEqual(before);
  });
});

describe.skipIf(!basePack.present)("the base pack's published figures", () => {
  function sightOf(observer, target) {
    const { world, self, other } = watching(off(5000, 0), {
      type: observer,
      target: { type: target },
      withBasePack: true,
    });
    return new Sight(world, observerOf(self, self.sensing, world.stage), other);
  }

  test('an APG-66 finds a MiG-29A at 43,323 m and locks at 31,770 m, or at 6,354 m through jamming', () => {
    const sight = sightOf('fl-base:f16a', 'fl-base:mig29a');
    const radar = sight.world.entities[0].def.sensors.find(({ type }) => type === 'radar');
    const ranges = [
      reachM(radar, radar.search, sight),
      reachM(radar, radar.track, sight),
      burnThroughM(radar, radar.track, sight),
    ];
    expect(ranges.map(Math.round)).toEqual([43_323, 31_770, 6354]);
    expect(sight.world.entities[0].sensing.reactionTicks).toBe(58);
  });

  test('an eyeball reaches an F-5E at 8,149 m', () => {
    const sight = sightOf('test:trainer', 'fl-base:f5e');
    const eyeball = sight.world.stage.catalog.sensor('builtin:eyeball');
    expect(Math.round(reachM(eyeball, eyeball.search, sight))).toBe(8149);
  });
});

test('no sensor finds a referee, except in strict mode', () => {
  const lua = 'function compute_control() return {} end';
  const seen = (type, strict) =>
    scenario({
      strict,
      objects: [
        { id: 'me', lua },
        { type, pos: [900, 3000, 0] },
      ],
    })
      .fly(3)
      .entity('me').sensing.contacts.length;
  expect([
    seen('starter:referee', false),
    seen('starter:referee', true),
    seen('starter:truck', false),
  ]).toEqual([0, 1, 1]);
});

test('a scan finds a target in just the lobes that the full tests do, or says that it is unsure', () => {
  const { world, self, other } = watching([5000, 3000, 0], { type: 'test:both' });
  const sensors = [...self.sensing.sensors, world.stage.catalog.sensor('test:dish')];
  const angle = fc.double({ min: -Math.PI, max: Math.PI, noNaN: true });
  const nearEdge = fc.tuple(fc.constantFrom(0, 30, 60, 90, 180), fc.integer({ min: -20, max: 20 }));
  const bearing = fc.oneof(
    angle,
    nearEdge.map(([edge, off]) => radians(edge) + off * 1e-6),
  );
  const looks = fc.tuple(angle, angle, bearing, bearing, fc.integer({ min: 0, max: 40_000 }), fc.boolean());
  const samples = fc.sample(looks, { seed: 1, numRuns: 3000, unbiased: true });
  const sure = samples.filter(([heading, bank, azimuth, elevation, rangeM, emitting]) => {
    self.orientation = fromAttitude({ heading, pitch: 0.3, bank }, self.position);
    const [level, y] = [Math.cos(elevation), Math.sin(elevation)];
    const line = toWorld(self.orientation, { x: level * Math.cos(azimuth), y, z: level * Math.sin(azimuth) });
    other.position = addScaled(self.position, line, rangeM);
    const observer = { ...observerOf(self, self.sensing, world.stage), emitting };
    const sight = new Sight(world, observer, other);
    const bitsOf = (sensor, slot) =>
      openAirObstacle(sensor, sight)
        ? 0
        : searchBit(slot) + (sensor.track && !lockObstacle(sensor, sensor.track, sight) ? trackBit(slot) : 0);
    scan(coarseLobesOf(sensors), observer, surveyOf(world), [other.index]);
    expect([UNSURE, sensors.map(bitsOf).reduce((all, bits) => all | bits)]).toContain(
      SCAN.lobes[other.index],
    );
    return SCAN.lobes[other.index] !== UNSURE;
  });
  expect(sure.length).toBeGreaterThan(500);
});

test('two radars that find and lose a target on the same ticks each coast for their own time', () => {
  const files = {
    ...FILES,
    ...sensorFile('brief', { track: { lock_hold_s: 1 } }),
    ...entityFile('forgetful', [], { entity: { sensors: ['test:brief'] } }),
  };
  // Those whose indices are six apart check on the same ticks.
  const types = ['test:forgetful', ...Array(6).fill('test:watcher')];
  const observers = types.map((type, place) => ({ type, pos: [0, 3000, 100 * place], rail: 0 }));
  const { world, craft } = range([...observers, { pos: [5000, 3000, 0], rail: 0 }], { files });
  runFor(world, 0.5);
  teleport(world, craft[7], pointAt(-5000, 3000, 0));
  runFor(world, 2);
  expect([0, 6].map((place) => contactOn(craft[place], craft[7].id)?.state)).toEqual([undefined, 'coasting']);
});

test('a radar that loses a target and finds it again is among its threats once', () => {
  const { world, self, other, moveTo, changes } = watching(off(5000, 0));
  for (const angleDeg of [0, 170, 0]) {
    moveTo(off(5000, angleDeg));
    runFor(world, 5);
  }
  expect(changes().map(({ state }) => state)).toEqual(['locked', 'coasting', 'lost', 'locked']);
  expect(other.sensing.threats).toEqual([self.id]);
});

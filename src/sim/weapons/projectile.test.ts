import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { entityFile, placeOf, pointAt, range, sensorFile, weaponFile } from '../../../test/range';
import { eventsOf, runFor, warningsOf } from '../../../test/world';
import { distance, fromAttitude, length, noseOf, radians, scale, ZERO } from '../../math';
import { ccip, copyData, envelopeOf, explainShots, kill, missileWarnings, radarWarnings, windAt } from '..';
import { RULE_SETS } from '../world/rules';

const INLINE_HEAD = { fov_deg: 30, acquisition_nm: 8 };
const STORES = {
  ir: 'builtin:ir-missile',
  active: 'builtin:radar-missile',
  semiActive: 'builtin:sarh-missile',
  pitbull: 'test:pitbull',
  lofted: 'test:lofted',
  laser: 'test:laser',
  antiRadiation: 'test:harm',
  gullible: 'test:gullible',
  headless: 'test:headless',
  bomb: 'builtin:bomb',
  rockets: 'test:rockets',
  eagerRockets: 'builtin:rocket',
};
const ACTIVE = { type: 'active-radar', sensor_id: 'test:head' };
const FILES = {
  ...sensorFile('radar', {
    search: { max_range_nm: 30 },
    track: { az_half_angle_deg: 30, max_range_nm: 20, lock_hold_s: 1 },
  }),
  ...sensorFile('head', { sensor: { emitter: true }, track: { lock_hold_s: 1 } }),
  ...sensorFile('spot', { sensor: { type: 'laser', emitter: true }, track: { lock_hold_s: 1 } }),
  ...weaponFile('pitbull', { seeker: { ...ACTIVE, pitbull_nm: 3 } }),
  ...weaponFile('lofted', { seeker: { ...ACTIVE, loft_bias_deg: 15, loft_range_nm: 3 } }),
  ...weaponFile('laser', { seeker: { type: 'laser', sensor_id: 'test:spot' } }),
  ...weaponFile('harm', { guidance: { type: 'anti-radiation', ...INLINE_HEAD } }),
  ...weaponFile('gullible', {
    seeker: { type: 'ir', ...INLINE_HEAD },
    countermeasures: { flare_susceptibility: 1 },
  }),
  ...weaponFile('headless', { guidance: { type: 'gps' } }),
  ...weaponFile('rockets', {
    weapon: { type: 'rocket' },
    performance: {
      max_range_nm: 2,
      min_range_nm: 0.2,
      max_speed_kts: 1400,
      motor_burn_time_s: 1.1,
      CEP_ft: 40,
    },
    warhead: { blast_radius_ft: 40, damage: 40 },
    load: { weight_lb: 400, drag_factor: 0.005, rounds: 19 },
  }),
  ...entityFile('shooter', Object.values(STORES), { entity: { sensors: ['test:radar'] } }),
  ...entityFile('decoyer', [], { entity: { chaff_count: 1, flare_count: 20 } }),
};

const LAUNCH_TICK = 10;
const INBOUND = { pos: [7000, 3200, -700], heading: 280, rail: 200 };
const CROSSING = { pos: [5000, 3200, -500], heading: 0, rail: 200 };

/** Flies up to the tick of the launch, when the contacts are in. */
function engage(store, targets = [INBOUND], { heldTicks = 1, shooter = {}, ...setup } = {}) {
  const station = Object.keys(STORES).indexOf(store);
  const pilot = (_, { tick }) => ({
    weaponStation: station,
    release: tick >= LAUNCH_TICK && tick < LAUNCH_TICK + heldTicks,
  });
  const { world, craft } = range(
    [{ type: 'test:shooter', pos: [0, 3000, 0], rail: 250, pilot, ...shooter }, ...targets],
    { files: FILES, ...setup },
  );
  runFor(world, LAUNCH_TICK / 60);
  const [self, target] = craft;
  const inFlight = () => world.entities.find(({ projectile }) => projectile);
  return {
    world,
    self,
    target,
    craft,
    inFlight,
    verdict: target && explainShots(world, self, target)[station],
    flyOut: (eachTick = () => {}) => runFor(world, 100, () => !inFlight() || void eachTick(inFlight())),
    damage: () => target.def.maxHp - target.hp,
  };
}

describe('each kind of guidance', () => {
  test.each(['ir', 'active', 'semiActive', 'pitbull', 'lofted', 'laser', 'antiRadiation'])(
    '%s hits an inbound target, as foretold',
    (store) => {
      const { world, self, target, verdict, flyOut } = engage(store);
      flyOut();
      expect(eventsOf(world, 'launch')).toMatchObject([
        { entity: self.id, weapon: STORES[store], target: target.id },
      ]);
      expect(eventsOf(world, 'hit')).toMatchObject([{ entity: target.id, cause: 'missile', by: self.id }]);
      expect([verdict.outcome, warningsOf(world)]).toEqual(['hit', []]);
      expect(verdict.text).toMatch(/^If both hold their course, it would guide, then burst after/);
      expect(verdict.damage).toBeCloseTo(eventsOf(world, 'hit')[0].damage, 1);
    },
  );

  test('a head that is blind at close range misses a fast crossing target, which a heat seeker hits', () => {
    const [radar, heat] = ['active', 'ir'].map((store) => engage(store, [CROSSING]));
    for (const { flyOut } of [radar, heat]) flyOut();
    expect([radar.damage(), radar.verdict.outcome]).toEqual([0, 'miss']);
    expect(radar.verdict.text).toMatch(/lose sight of it 2\d\d m out, come no nearer than/);
    expect(heat.damage()).toBeGreaterThan(50);
  });

  test('a loft climbs well above the straight line', () => {
    const apexM = (store) => {
      let highestM = 0;
      engage(store, [{ pos: [14_000, 3000, 0], rail: 0 }]).flyOut(
        (missile) => (highestM = Math.max(highestM, placeOf(missile).altitudeM)),
      );
      return highestM;
    };
    expect(apexM('lofted')).toBeGreaterThan(apexM('active') + 500);
  });

  const FAR = { pos: [12_000, 3200, -800], heading: 0, rail: 60 };

  test('a semi-active missile dies with its shooter, and one that has gone active does not', () => {
    const orphaned = (store) => {
      const { world, self, target, inFlight, flyOut, damage } = engage(store, [FAR]);
      runFor(world, 30, () => distance(inFlight().position, target.position) < 5000);
      kill(world, self, 'removed', null);
      flyOut();
      return damage();
    };
    expect(orphaned('semiActive')).toBe(0);
    expect(orphaned('pitbull')).toBeGreaterThan(0);
  });

  test('jamming defeats a semi-active shot, but not an active head', () => {
    const jammed = (store) => {
      const { world, inFlight } = engage(store, [
        { ...FAR, pilot: (_, { tick }) => ({ jamming: tick > 20 }) },
      ]);
      runFor(world, 5);
      return inFlight().projectile.seeker.track.state;
    };
    expect(jammed('semiActive')).toBe('lost');
    expect(jammed('active')).toBe('locked');
  });

  test('designation prefers a lock, then the smallest angle, and never a friend', () => {
    const jammer = { pos: [8000, 3000, 0], rail: 0, pilot: () => ({ jamming: true }) };
    const others = [
      { pos: [6000, 3000, 1200], rail: 0 },
      { pos: [7000, 3000, -700], rail: 0 },
      { pos: [4000, 3000, 100], rail: 0, side: 'blue' },
    ];
    const { world, craft, verdict } = engage('active', [jammer, ...others]);
    runFor(world, 0.1);
    expect(eventsOf(world, 'launch')[0].target).toBe(craft[3].id);
    expect(verdict).toMatchObject({
      outcome: 'other-target',
      text: 'It would guide on d, whom designation prefers.',
    });
  });
});

describe('an unguided launch says why', () => {
  const at = (eastM, northM, rest) => [{ pos: [eastM, 3000, northM], rail: 0, ...rest }];
  test.each([
    ['active', at(-5000, 0), 'there is no hostile contact to give it'],
    ['active', at(5042, 1820), 'no hostile contact is in the 15° cone: b is 20° off the nose'],
    ['active', at(16_050, 0), "a target must be within 15 km, whatever the missile's range: b is at 16.0 km"],
    [
      'semiActive',
      at(10_000, 300, { pilot: () => ({ jamming: true }) }),
      'it needs a lock, and b is only detected',
    ],
    ['ir', at(12_000, 300), 'to its seeker, b is 2.7 km beyond the reach of the search lobe (9.3 km)'],
    ['headless', at(5000, 300), 'it has no seeker head'],
  ])('%s: %#', (store, targets, reason) => {
    const { world, verdict, flyOut, damage } = engage(store, targets);
    flyOut();
    expect(eventsOf(world, 'launch')).toMatchObject([{ target: null }]);
    expect(warningsOf(world)).toEqual([expect.stringContaining(`left unguided: ${reason}`)]);
    expect([verdict.outcome, verdict.text, damage()]).toEqual([
      'unguided',
      `It would leave unguided: ${reason}.`,
      0,
    ]);
  });
});

describe('the fuze', () => {
  test('is dead inside the arming distance', () => {
    const { world, verdict, damage } = engage('active', [{ pos: [600, 3000, 0], rail: 0 }]);
    runFor(world, 2);
    expect(damage()).toBe(0);
    expect(verdict.text).toMatch(/still unarmed, since it arms after 900 m/);
  });

  test('gives way to self-destruction at one and a half times the range', () => {
    const { world, flyOut } = engage('rockets', []);
    flyOut();
    expect(placeOf(eventsOf(world, 'blast')[0]).eastM / (1.5 * 3704)).toBeCloseTo(1, 1);
  });

  test('takes a store for a target, which is said', () => {
    const { world } = engage('eagerRockets', [], { heldTicks: 12 });
    runFor(world, 0.5);
    expect(warningsOf(world)).toEqual([
      expect.stringMatching(/^Rocket pod burst on another of its own stores/),
    ]);
  });

  test('a missile that is shot down vanishes without a blast', () => {
    const { world, inFlight } = engage('ir');
    runFor(world, 1);
    expect(inFlight()).toMatchObject({ faction: 0, def: { id: 'projectile:builtin:ir-missile' } });
    kill(world, inFlight(), 'gun', null);
    runFor(world, 20);
    expect(eventsOf(world, 'blast')).toEqual([]);
  });
});

describe('countermeasures', () => {
  const dropping = (isPressed) => [
    { ...INBOUND, type: 'test:decoyer', pilot: (_, { tick }) => ({ countermeasures: isPressed(tick) }) },
  ];

  test('a stream of flares makes a gullible head lose its target, and leaves a radar head alone', () => {
    const damageFrom = (store) => {
      const { flyOut, damage } = engage(
        store,
        dropping((tick) => tick % 60 === 0),
      );
      flyOut();
      return damage();
    };
    expect(damageFrom('gullible')).toBe(0);
    expect(damageFrom('active')).toBeGreaterThan(0);
  });

  test('each press drops one of each while stocks last, and they live for 4 s', () => {
    const { world, target } = engage(
      'bomb',
      dropping((tick) => tick !== 5),
    );
    expect(eventsOf(world, 'decoy').map(({ tick, type }) => `${tick} ${type}`)).toEqual([
      '0 chaff',
      '0 flare',
      '6 flare',
    ]);
    expect(target.armament).toMatchObject({ chaff: 0, flares: 18 });
    runFor(world, 5, () => world.decoys.length < 3);
    expect(world.tick - 1).toBe(240);
    expect(length(world.decoys[0].velocity)).toBeLessThan(30);
  });
});

describe('warnings', () => {
  test('a radar missile raises the warning from lock to launch, and is reported as it closes', () => {
    const { world, self, target, inFlight, flyOut } = engage('semiActive');
    expect(radarWarnings(world, target)).toMatchObject([{ id: self.id, level: 'lock' }]);
    runFor(world, 1);
    expect(radarWarnings(world, target)).toMatchObject([{ id: self.id, level: 'launch' }]);
    expect(missileWarnings(world, target)).toMatchObject([
      { id: inFlight().id, seeker: 'semi-active-radar' },
    ]);
    expect(missileWarnings(world, target)[0].closingMps).toBeGreaterThan(300);
    expect(missileWarnings(world, self)).toEqual([]);
    flyOut();
    expect(missileWarnings(world, target)).toEqual([]);
  });

  test('an envelope is the narrowest of the weapon, its head and designation', () => {
    const envelope = (store) => envelopeOf(engage(store).world.stage.catalog.weapon(STORES[store]));
    expect(envelope('ir')).toEqual({
      minRangeM: 500,
      maxRangeM: 9260,
      halfAngle: radians(15),
      needsLock: false,
    });
    expect(envelope('semiActive')).toMatchObject({ maxRangeM: 15_000, needsLock: true });
    expect(envelope('eagerRockets')).toEqual({
      minRangeM: 0,
      maxRangeM: 4000,
      halfAngle: 0,
      needsLock: false,
    });
  });
});

describe('unguided stores', () => {
  test('a bomb lands where the sight says, wind and all, and wrecks what stands there', () => {
    const mission = { wind: { heading: 0, speed: 20 } };
    const probe = engage('bomb', [], { mission });
    const wind = windAt(probe.world, probe.self.position);
    const { eastM, northM } = placeOf(ccip(probe.self, 0, wind, RULE_SETS.published));
    expect(northM).toBeLessThan(-100);

    const { self, target, verdict, flyOut } = engage(
      'bomb',
      [{ type: 'builtin:ground-vehicle', pos: [eastM, 0, northM] }],
      { mission },
    );
    flyOut();
    expect(target.death).toMatchObject({ cause: 'bomb', by: self.id });
    expect(verdict.outcome).toBe('hit');
  });

  test('the sight has no answer for ground that the bomb does not reach in two minutes', () => {
    expect(ccip(engage('bomb', []).self, -50_000, ZERO, RULE_SETS.published)).toBeNull();
  });

  test('a ripple of rockets scatters about its aim, and wrecks a vehicle', () => {
    const dive = (targets) => {
      const run = engage('rockets', targets, { heldTicks: 114, shooter: { pos: [0, 1000, 0] } });
      run.self.orientation = fromAttitude(
        { heading: radians(90), pitch: radians(-40), bank: 0 },
        run.self.position,
      );
      run.self.velocity = scale(noseOf(run.self.orientation), 150);
      runFor(run.world, 4);
      return run;
    };
    const impacts = eventsOf(dive([]).world, 'blast').map(placeOf);
    const across = impacts.map(({ northM }) => Math.abs(northM));
    expect(impacts).toHaveLength(19);
    expect(Math.max(...across)).toBeGreaterThan(2);
    expect(Math.max(...across)).toBeLessThan(6);
    expect(dive([{ type: 'builtin:aaa', pos: [impacts[9].eastM, 0, 0] }]).target.death.cause).toBe('rocket');
  });

  test('a rocket follows the flight path: 5° of angle of attack puts it about 175 m below the nose at 2 km', () => {
    const { world, self, inFlight } = engage('eagerRockets', []);
    self.orientation = fromAttitude({ heading: radians(90), pitch: radians(5), bank: 0 }, self.position);
    runFor(world, 10, () => distance(inFlight().position, pointAt(0, 3000, 0)) >= 2050);
    const { projectile } = inFlight();
    const fallM = 0.5 * 9.8 * (projectile.ageTicks / 60) ** 2;
    const belowNoseM = 3000 + 2000 * Math.tan(radians(5)) - placeOf(inFlight()).altitudeM;
    expect(Math.abs(belowNoseM - fallM - 175)).toBeLessThan(15);
  });

  test.skipIf(!basePack.present)('a Mk 82 that has hit nothing bursts 914 m from its release', () => {
    const files = { ...FILES, ...entityFile('mudmover', ['fl-base:mk82']) };
    const { world, inFlight, flyOut } = engage('bomb', [], {
      files,
      withBasePack: true,
      shooter: { type: 'test:mudmover' },
    });
    runFor(world, 0.1);
    const { origin } = inFlight().projectile;
    flyOut();
    expect(Math.abs(distance(eventsOf(world, 'blast')[0].position, origin) - 916)).toBeLessThan(3);
  });
});

test('a copy of the world flies a missile to the same end, and explaining changes nothing', () => {
  const { world, self, target } = engage('pitbull');
  runFor(world, 2);
  const copy = copyData(world);
  explainShots(world, self, target);
  for (const each of [world, copy]) runFor(each, 10);
  expect(eventsOf(copy, 'hit')).toHaveLength(1);
  expect(copy.events).toEqual(world.events);
});

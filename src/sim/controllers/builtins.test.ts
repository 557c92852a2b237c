import { describe, expect, test } from 'vitest';
import { entityFile, placeOf, pointAt, range, sensorFile, weaponFile, wordsAt } from '../../../test/range';
import { eventsOf, runFor, warningsOf } from '../../../test/world';
import {
  angleBetween,
  attitudeOf,
  degrees,
  distance,
  fromAttitude,
  length,
  noseOf,
  radians,
  scale,
  subtract,
  upAt,
} from '../../math';
import { hurt, kill, NEUTRAL, teleport } from '..';
import { stationOn } from './formation';

const FILES = {
  ...sensorFile('mirror', { sensor: { type: 'visual', omnidirectional: true } }),
  ...weaponFile('dart', {
    seeker: { type: 'semi-active-radar', sensor_id: 'builtin:sarh-seeker' },
    load: { weight_lb: 900, drag_factor: 0, rounds: 3 },
  }),
  ...entityFile('fighter', ['builtin:cannon'], { entity: { sensors: ['test:mirror'] } }),
  ...entityFile('battery', ['test:dart'], {
    entity: { category: 'ground_vehicle', sensors: ['builtin:sam-radar'] },
  }),
};

const BANDIT = { pos: [3000, 3000, 2000], rail: 130 };

/** Entity 0 is the other party, on rails. The pilot starts at the origin, eastbound, and sees all round. */
function flying(ai, other = BANDIT, own = {}, ...more) {
  const { world, craft } = range(
    [other, { type: 'test:fighter', pos: [0, 3000, 0], speed: 180, ai, ...own }, ...more],
    { files: FILES },
  );
  const [target, self] = craft;
  const gauges = () => {
    const { heading, pitch, bank } = attitudeOf(self.orientation, self.position);
    const attitude = { heading: degrees(heading), pitch: degrees(pitch), bank: degrees(bank) };
    return {
      ...placeOf(self),
      ...attitude,
      speed: length(self.velocity),
      gap: distance(self.position, target.position),
    };
  };
  /** The least and the most that a figure reads over some seconds. */
  function span(seconds, read) {
    let [least, most] = [Infinity, -Infinity];
    runFor(world, seconds, () => {
      const value = read(gauges());
      [least, most] = [Math.min(least, value), Math.max(most, value)];
    });
    return { least, most };
  }
  const modes = () => eventsOf(world, 'switch').map(({ to }) => to);
  return {
    world,
    craft,
    target,
    self,
    gauges,
    span,
    modes,
    run: (seconds, until) => runFor(world, seconds, until),
  };
}

describe('navigation', () => {
  test.each([
    ['cw', 1],
    ['ccw', -1],
  ])('loiter settles on a %s circle at its altitude', (direction, side) => {
    const { run, span } = flying(`loiter ${wordsAt(0, 0, -3000 * side)} 3000 2800 0.65 ${direction}`);
    run(60);
    const radius = span(40, ({ eastM, northM }) => Math.hypot(eastM, northM + 3000 * side));
    expect([radius.least > 2500, radius.most < 4500]).toEqual([true, true]);
    expect(span(10, ({ altitudeM }) => Math.abs(altitudeM - 2800)).most).toBeLessThan(40);
    expect(span(10, ({ bank }) => side * bank).least).toBeGreaterThan(15);
  });

  test('dynamic_loiter circles a moving entity at its altitude, and lets go when it dies', () => {
    const { world, target, self, run, span } = flying('dynamic_loiter 0', {
      pos: [3000, 3300, 2000],
      rail: 20,
    });
    run(60);
    const gap = span(90, ({ gap }) => gap);
    expect([gap.least > 2000, gap.most < 5000]).toEqual([true, true]);
    expect(Math.abs(placeOf(self).altitudeM - 3300)).toBeLessThan(40);
    kill(world, target, 'removed', null);
    run(0.1);
    expect(self.controls).toEqual(NEUTRAL);
  });

  test('waypoint passes each point in turn, shows its heading error, and then lets go or loops', () => {
    const points = [
      [6000, 3200, 1000],
      [12_000, 3000, -1000],
    ];
    const route = `waypoint ${points.map((point) => wordsAt(...point)).join(' ')}`;
    const [once, looped] = [flying(route), flying(`${route} --loop`)];
    for (const { self, run } of [once, looped]) {
      for (const point of points)
        expect(run(60, () => distance(self.position, pointAt(...point)) < 500)).toBe(true);
      run(0.1);
    }
    expect([once.self.controls, once.self.annotations.headingErrors]).toEqual([NEUTRAL, []]);
    expect(looped.self.annotations.headingErrors).toMatchObject([{ target: pointAt(...points[0]) }]);
  });

  test('the terrain floor saves a route that is too low', () => {
    const { self, span } = flying(`waypoint ${wordsAt(30_000, -40, 0)}`, BANDIT, { pos: [0, 100, 0] });
    const { least } = span(40, ({ altitudeM }) => altitudeM);
    expect([least > 10, least < 60, self.hp]).toEqual([true, true, 100]);
  });

  test.each([0, 1, 2])('formation closes on slot %i', (slot) => {
    const { target, self, run, gauges } = flying(
      `formation 0 ${slot}`,
      { pos: [300, 3000, 0], rail: 165 },
      { speed: 165 },
    );
    run(90);
    expect(distance(self.position, stationOn(target, { slot, sideM: 150, aftM: 100 }))).toBeLessThan(700);
    expect(Math.abs(gauges().northM - placeOf(target).northM - [-150, 150, -300][slot])).toBeLessThan(60);
  });

  test.each([`swarm ${wordsAt(14_000, 3000, 5000)}`, 'swarm_follow 0'])(
    '%s moves as a flock toward its goal',
    (ai) => {
      const mates = [1, 2, 3].map((n) => ({
        type: 'test:fighter',
        pos: [-90 * n, 3000 + 20 * n, 130 * n],
        speed: 180,
        ai,
      }));
      const { craft, run, gauges } = flying(ai, { pos: [14_000, 3000, 5000], rail: 0 }, {}, ...mates);
      run(60);
      expect(gauges().gap).toBeLessThan(6000);
      for (const mate of craft.slice(2))
        expect([mate.hp, distance(mate.position, craft[1].position) < 900]).toEqual([100, true]);
    },
  );

  test('ballistic lofts steeply, and splits once at the top', () => {
    const { world, self, run, span } = flying(`ballistic ${wordsAt(20_000, 0, 0)} 3 1000`);
    expect(span(8, ({ pitch }) => pitch).most).toBeGreaterThan(55);
    expect(run(40, () => world.entities.length > 2)).toBe(true);
    expect(degrees(angleBetween(self.velocity, upAt(self.position)))).toBeCloseTo(90, -1);
    run(30);
    const aims = world.entities.slice(2).map(({ annotations }) => annotations.headingErrors[0].target);
    expect(aims.map((aim) => Math.round(distance(aim, pointAt(20_000, 0, 0))))).toEqual([1000, 1000, 1000]);
    expect(distance(aims[0], aims[1])).toBeCloseTo(1000 * Math.sqrt(3), 0);
  });
});

describe('pursuits', () => {
  test('lead closes soonest, then pure pursuit, and lag stays behind', () => {
    const [lead, pure, lag] = ['lead 0', 'pursuit 0', 'lag 0'].map((ai) => {
      const { world, run, gauges } = flying(ai, { pos: [3000, 3000, -2000], heading: 20, rail: 130 });
      return run(90, () => gauges().gap < 500) ? world.tick : Infinity;
    });
    expect(lead).toBeLessThan(pure);
    expect(pure).toBeLessThan(lag);
  });

  test('lag aims at where the target has been, and a negative factor acts as 0', () => {
    const aimEastM = (ai) => {
      const { self, run } = flying(ai);
      run(0.1);
      return Math.round(placeOf({ position: self.annotations.headingErrors[0].target }).eastM / 100) * 100;
    };
    expect(['lag 0', 'lag 0 -1', 'lead 0 -1', 'lead 0 0.5'].map(aimEastM)).toEqual([
      3000 - 3900,
      3000,
      3000,
      5000,
    ]);
  });

  test.each(['pursuit 0', 'lead 0', 'lag 0', 'guns 0', 'evade 0', 'break 0', 'high_yo_yo 0', 'low_yo_yo 0'])(
    '%s does nothing at all without a contact of its own',
    (ai) => {
      const { self, run } = flying(ai, { pos: [-500, 3000, 0], rail: 130 }, { type: 'test:trainer' });
      expect(run(2, () => self.controls !== NEUTRAL)).toBe(false);
    },
  );

  test('guns holds its fire until 1,200 m, and then shoots the target down', () => {
    const { self, target, run, gauges } = flying('guns 0', { pos: [1500, 3000, 100], rail: 130 });
    run(20, () => self.armament.shots > 0);
    expect(gauges().gap).toBeLessThan(1200);
    run(20);
    expect(target.death).toMatchObject({ cause: 'gun', by: self.id });
  });

  test('guns is less sure of its aim for a pilot of low rolled skill', () => {
    const shotsAt = (skill) => {
      const { self, run } = flying(
        'guns 0',
        { type: 'builtin:carrier', pos: [1500, 3000, 0] },
        { crew: { skill } },
      );
      run(5);
      return self.armament.shots;
    };
    expect(shotsAt(1)).toBeGreaterThan(3 * shotsAt(0));
  });

  test('evade runs from the target in afterburner, at its own altitude', () => {
    const { self, target, run, span } = flying('evade 0');
    run(30);
    expect(span(20, ({ altitudeM }) => Math.abs(altitudeM - 3000)).most).toBeLessThan(50);
    expect(degrees(angleBetween(self.velocity, subtract(target.position, self.position)))).toBeGreaterThan(
      150,
    );
    expect(self.controls.afterburner).toBe(true);
  });
});

describe('manoeuvres', () => {
  test('break turns hard toward the threat', () => {
    const { self, run, gauges } = flying('break 0', { pos: [0, 3000, 3000], rail: 130 });
    run(6);
    expect([gauges().heading < 30, gauges().northM > 200, self.controls.elevator]).toEqual([true, true, 1]);
  });

  test('immelmann, given the time and the speed, comes out higher and going back, and then lets go', () => {
    const { self, run, gauges } = flying('immelmann 17', BANDIT, { speed: 280 });
    run(18.6);
    expect(gauges().altitudeM).toBeGreaterThan(4500);
    expect(Math.abs(gauges().bank)).toBeLessThan(45);
    expect(gauges().heading).toBeCloseTo(-90, -2);
    expect(self.controls).toEqual(NEUTRAL);
  });

  test('split_s, timed to roll half way round, comes out lower and going back', () => {
    const { run, gauges } = flying('split_s 0.95 14', BANDIT, { pos: [0, 5000, 0], speed: 140 });
    run(14.9);
    expect(gauges().altitudeM).toBeLessThan(4200);
    expect(gauges().heading).toBeCloseTo(-90, -2);
  });

  test('high_yo_yo trades speed for height, and low_yo_yo dives', () => {
    const [high, low, level] = ['high_yo_yo 0', 'low_yo_yo 0', 'pursuit 0'].map((ai) => {
      const { run, gauges } = flying(ai, { pos: [3000, 3000, 100], rail: 130 });
      run(ai.startsWith('low') ? 1.5 : 4);
      return gauges();
    });
    expect([high.altitudeM > 3100, high.speed < level.speed - 10]).toEqual([true, true]);
    expect([low.altitudeM < 2985, low.pitch < -10]).toEqual([true, true]);
  });

  test('the floor rolls a low, inverted aircraft upright before it pulls', () => {
    const { self, run } = flying('immelmann', BANDIT, { pos: [0, 250, 0] });
    self.orientation = fromAttitude({ heading: radians(90), pitch: 0, bank: radians(150) }, self.position);
    self.velocity = scale(noseOf(self.orientation), 180);
    run(1 / 60);
    expect(self.controls).toMatchObject({ throttle: 1, aileron: -1, elevator: 0, afterburner: false });
    run(1.5);
    expect(self.controls.elevator).toBeGreaterThan(0.1);
  });
});

describe('composites', () => {
  test('patrol_attack goes for a target in range, gives up on a far one, and flees for good when hurt', () => {
    const { world, target, self, run, modes } = flying('patrol_attack 0', { pos: [5000, 3000, 0], rail: 0 });
    run(0.5);
    expect(self.annotations.mode.name).toBe('patrol');
    run(0.5);
    teleport(world, target, pointAt(13_000, 3000, 0));
    run(1.5);
    expect(modes()).toEqual(['attack']);
    run(1);
    teleport(world, target, pointAt(5000, 3000, 0));
    hurt(world, self, { points: 80, cause: 'gun', by: null });
    run(5);
    expect(modes()).toEqual(['attack', 'patrol', 'attack', 'flee']);
    expect([self.annotations.mode.reason, self.controls.afterburner]).toEqual(['it is badly hurt', true]);
  });

  const LEADER = { pos: [200, 3000, 200], rail: 160, side: 'red' };
  const bandit = (eastM, rail = 0) => ({ pos: [eastM, 3000, 300], rail, side: 'blue' });

  test('escort reverses when a hostile comes close, and returns to its orbit 6 s later', () => {
    const { world, self, run } = flying('escort 0', { ...LEADER, rail: 0 }, {}, bandit(-900, 0));
    run(0.5);
    expect(self.controls).toMatchObject({ elevator: 1, afterburner: true });
    run(7);
    const [out, back] = eventsOf(world, 'switch');
    expect([out.to, back.to, back.tick - out.tick]).toEqual(['reverse', 'orbit', 360]);
  });

  test.each([
    ['rejoin', false],
    ['attack_my_target', false],
    ['hold_fire', true],
  ])('wingman %s flies as formation does', (order, weaponsHold) => {
    const [wingman, plain] = [`wingman 0 ${order} 1`, 'formation 0 1'].map((ai) =>
      flying(ai, LEADER, {}, bandit(3000)),
    );
    for (const { run } of [wingman, plain]) run(5);
    expect(wingman.self.controls).toEqual({ ...plain.self.controls, weaponsHold });
  });

  test('wingman return_to_base orbits where the leader began', () => {
    const [wingman, plain] = [
      'wingman 0 return_to_base',
      `loiter ${wordsAt(200, 3000, 200)} 3000 3000 0.8`,
    ].map((ai) => flying(ai, LEADER));
    for (const { run } of [wingman, plain]) run(30);
    expect(distance(wingman.self.position, plain.self.position)).toBeLessThan(0.01);
  });

  test.each([
    ['engage_bandits', 10_000, ['engage', 'evade', 'formation']],
    ['engage_bandits', 15_000, []],
    ['cover_me', 5000, ['engage', 'formation']],
    ['cover_me', 10_000, []],
  ])(
    'a hurt wingman told %s, with a bandit at %i m for a while, goes through %j',
    (order, eastM, expected) => {
      const { world, craft, self, run, modes } = flying(`wingman 0 ${order}`, LEADER, {}, bandit(eastM, 160));
      hurt(world, self, { points: 80, cause: 'gun', by: null });
      run(3);
      expect(self.controls.afterburner).toBe(expected.length > 0);
      kill(world, craft[2], 'removed', null);
      run(9);
      expect(modes()).toEqual(expected);
    },
  );
});

describe('ground units', () => {
  const SITE = { type: 'test:battery', pos: [0, 0, 0], start: 'ground' };

  test('sam lofts a round every 4 s, from beyond 15 km, and brings the raider down', () => {
    const { world, target, self, run } = flying(
      'sam',
      { pos: [17_000, 2000, 500], heading: 270, rail: 200 },
      SITE,
    );
    run(5, () => world.entities.length > 2);
    expect(90 - degrees(angleBetween(world.entities[2].velocity, upAt(self.position)))).toBeCloseTo(35, -1);
    run(40);
    const [first, ...later] = eventsOf(world, 'launch').map(({ tick }) => tick);
    expect(later).toEqual([first + 240, first + 480]);
    expect(target.death).toMatchObject({ cause: 'missile', by: self.id });
    expect(warningsOf(world)).toContain('station 0 is empty');
  });

  test('sam ignores what is behind it', () => {
    const { self, run } = flying('sam', { pos: [-8000, 2000, 0], rail: 100 }, SITE);
    run(5);
    expect([self.sensing.contacts.length, self.armament.shots]).toEqual([1, 0]);
  });

  test('aaa hits what flies down its barrel, and never elevates', () => {
    const pass = (altitudeM) => {
      const { self, target, run } = flying(
        'aaa',
        { pos: [2500, altitudeM, 0], heading: 270, rail: 150 },
        { ...SITE, type: 'builtin:aaa' },
      );
      run(15);
      return [self.armament.shots > 0, target.death?.cause];
    };
    expect(pass(5)).toEqual([true, 'gun']);
    expect(pass(100)).toEqual([false, undefined]);
  });
});

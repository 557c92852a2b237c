// The figures are those of the game's own models and tests.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scenario, stage } from '../../../test/scenario';
import { altitudeOf, dot, hypot, IDENTITY, length, toBody, upAt } from '../../math';

const holding = (controls) => `function compute_control() return { ${controls} } end`;
const body = (mass_kg, fuel_kg, ixx_kg_m2, iyy_kg_m2, izz_kg_m2) => ({
  mass_kg,
  fuel_kg,
  ixx_kg_m2,
  iyy_kg_m2,
  izz_kg_m2,
});

/** As TOML. */
function stringify(tables, path = []) {
  return Object.entries(tables)
    .map(([key, value]) =>
      typeof value === 'object'
        ? `[${[...path, key].join('.')}]\n${stringify(value, [...path, key])}`
        : `${key} = ${JSON.stringify(value)}`,
    )
    .join('\n');
}

function filesOf(type, model, category = 'air_vehicle') {
  return {
    'aircraft/it/it.toml': stringify({ aircraft: { name: 'It', type }, ...model }),
    'entities/it.toml': stringify({
      entity: { id: 'test:it', name: 'It', category, max_hp: 100, flight_model: 'it/it' },
    }),
  };
}

/** At rest over the pole, with its nose along world X. */
function start(object, scene = {}) {
  const flight = scenario({ objects: [{ id: 'me', type: 'test:it', speed: 0, ...object }], ...scene });
  const me = flight.entity('me');
  Object.assign(me, { orientation: IDENTITY, velocity: { x: object.speed ?? 0, y: 0, z: 0 } });
  return { flight, me, motion: me.motion };
}

function near(vector, [x, y, z], within) {
  for (const [part, wanted] of Object.entries({ x, y, z }))
    expect(Math.abs(vector[part] - wanted), part).toBeLessThan(within);
}

const climbOf = ({ position, velocity }) => dot(velocity, upAt(position));

const HEAVY = {
  flight_model: body(5000, 1000, 6000, 40_000, 40_000),
  helicopter: {
    main_rotor_radius_m: 8.2,
    main_rotor_max_thrust_n: 90_000,
    yaw_moment_max_nm: 40_000,
    cyclic_moment_nm: 60_000,
  },
  engine: { fuel_flow_idle_kg_s: 0.02, fuel_flow_mil_kg_s: 0.12 },
};

describe('a rotorcraft', () => {
  it.each([
    ['helicopter', [1.05, 501.48, 3.31], [2.738, 1.61, -1.727], [0.0667, -0.8076, -0.0642]],
    ['multirotor', [3.89, 517.53, 4.3], [1.87, 11.957, 1.256], [0.0714, -0.0714, -0.0714]],
  ])("flies the game's check as builtin:%s", (type, position, velocity, rates) => {
    const lua = holding('throttle = 0.8, elevator = -0.1, aileron = 0.1, rudder = 0.1');
    const { flight, me, motion } = start({ type: `builtin:${type}`, pos: [0, 500, 0], lua });
    motion.powerplant.spool = 0.8;
    flight.ticks(180);
    // The check is without the planet's spin, which moves it by under a millimetre.
    near(me.position, position, 0.01);
    near(toBody(me.orientation, me.velocity), velocity, 0.002);
    near(motion.rates, rates, 0.0001);
  });

  it.each([
    ['helicopter', 0.736, 60],
    ['multirotor', 0.535, 30],
  ])('hovers as builtin:%s at a collective of %s, with no finding', (type, throttle, withinM) => {
    const { flight, me, motion } = start({
      type: `builtin:${type}`,
      pos: [0, 300, 0],
      lua: holding(`throttle = ${throttle}`),
    });
    motion.powerplant.spool = throttle;
    expect(flight.fly(10).report.findings).toEqual([]);
    expect(Math.abs(altitudeOf(me.position) - 300)).toBeLessThan(withinM);
  });

  it('autorotates with no fuel', () => {
    const { flight, me, motion } = start(
      { pos: [0, 2000, 0], lua: holding('throttle = 1') },
      { files: filesOf('helicopter', HEAVY) },
    );
    motion.fuelKg = 0;
    flight.fly(10);
    expect(-climbOf(me)).toBeCloseTo(19.39, 1);
  });

  it('rises faster in ground effect', () => {
    const [low, high] = [5, 500].map((heightM) => {
      const { flight, me, motion } = start(
        { pos: [0, heightM, 0], lua: holding('throttle = 0.65') },
        { files: filesOf('helicopter', HEAVY) },
      );
      motion.powerplant.spool = 0.65;
      flight.ticks(30);
      return climbOf(me);
    });
    expect(low - high).toBeGreaterThan(0.05);
  });

  it('rolls toward a lost side as a multirotor', () => {
    const { flight, me, motion } = start({ type: 'builtin:multirotor', lua: holding('throttle = 0.6') });
    me.damage.rightEngineOut = true;
    flight.ticks(20);
    expect(motion.rates.x).toBeGreaterThan(0.5);
  });

  it('takes no notice of the wind', () => {
    const object = { type: 'builtin:helicopter', lua: holding('throttle = 0.8') };
    const hashIn = (speed) =>
      start(object, { top: { wind: { heading: 0, speed } } }).flight.ticks(60).run.hash;
    expect(hashIn(20)).toBe(hashIn(0));
  });

  it.each([
    [{ main_rotor_max_thrust_n: 58_000 }, 'error', /cannot hover/],
    [{ main_rotor_max_thrust_n: 64_000 }, 'warning', /hardly climb/],
    [{ main_rotor_radius_m: 3 }, 'warning', /disc loading is 2081/],
  ])('is checked: %o', (change, severity, message) => {
    const files = filesOf('helicopter', { ...HEAVY, helicopter: { ...HEAVY.helicopter, ...change } });
    const line =
      1 +
      files['aircraft/it/it.toml'].split('\n').findIndex((each) => each.startsWith(Object.keys(change)[0]));
    expect(stage({ files }).library.packs.find(({ id }) => id === 'test').problems).toContainEqual(
      expect.objectContaining({ severity, line, message: expect.stringMatching(message) }),
    );
  });
});

describe('a ballistic missile', () => {
  const files = filesOf('ballistic', {
    flight_model: { ...body(700, 800, 300, 4000, 4000), wing_area_m2: 0.3, wingspan_m: 1, mac_m: 0.5 },
    engine: { boost: { thrust_n: 60_000, burn_time_s: 15 } },
    aero: { drag_polar: { cd0: 0.05 } },
  });

  it.each([
    ['game', 20_000, 9000],
    ['game', 32_000, 7000],
    ['published', 20_000, 9000],
    ['published', 32_000, 7000],
  ])('under the rules %s, comes down near a point %i m away', (rules, rangeM, withinM) => {
    const { flight, me } = start(
      { pos: [0, 1, 0], speed: 30, ai: `ballistic ${rangeM} 0 0` },
      { files, rules },
    );
    flight.fly(400, () => {
      // The game's guidance steers away from a point off the nose. Its check has no planet's spin to put one there.
      if (rules === 'game')
        Object.assign(me, { position: { ...me.position, z: 0 }, velocity: { ...me.velocity, z: 0 } });
      return flight.seconds > 20 && (me.death !== null || me.motion.onGround);
    });
    expect(hypot(me.position.x - rangeM, me.position.z)).toBeLessThan(withinM);
    expect(flight.report.findings.filter(({ kind }) => kind === 'terrain')).toEqual([]);
  });

  it('burns at idle, and yaws left under right rudder', () => {
    const { flight, motion } = start({ lua: holding('rudder = 0.1') }, { files });
    flight.fly(3);
    expect(motion.fuelKg).toBeCloseTo(640);
    expect(motion.rates.y).toBeCloseTo(0.1 / 0.6, 2);
  });
});

describe('a ship', () => {
  const model = {
    flight_model: body(1e6, 0, 1e8, 1e9, 1e9),
    vessel: { max_thrust_n: 2e6, max_speed_mps: 15 },
  };
  const sail = (controls, seconds) => {
    const ship = start(
      { pos: [0, 0, 0], lua: holding(controls) },
      { files: filesOf('vessel', model, 'naval_vehicle') },
    );
    ship.flight.fly(seconds);
    return ship;
  };

  it('makes its own speed, and turns at its own rate', () => {
    const { me, motion } = sail('throttle = 1, rudder = 1', 120);
    expect(length(me.velocity)).toBeCloseTo(15, 0);
    expect((-motion.rates.y * 180) / Math.PI).toBeCloseTo(1.5, 2);
    expect(altitudeOf(me.position)).toBeCloseTo(0);
  });

  it('cannot turn when stopped', () => {
    expect(sail('rudder = 1', 10).me.orientation).toEqual(IDENTITY);
  });
});

describe('in a replay of version 1', () => {
  it('a ship keeps to the surface, and is at its speed and rate of turn within a minute', () => {
    const ship = {
      id: 'me',
      type: 'builtin:carrier',
      pos: [0, 0, 20_000],
      start: 'ground',
      heading: 0,
      speed: 0,
    };
    const objects = [{ ...ship, lua: holding('throttle = 1, rudder = 1') }];
    const { speed, heading, altitude } = scenario({ version1: true, top: { anchor: 'home' }, objects })
      .fly(70)
      .gauges('me');
    expect([speed, heading, altitude].map(Math.round)).toEqual([16, 70, 570]);
  });

  it('a helicopter flies as the trainer', () => {
    const [helicopter, trainer] = [
      filesOf('helicopter', HEAVY),
      { ...filesOf('helicopter', HEAVY), 'aircraft/it/it.toml': '' },
    ].map(
      (files) =>
        start({ speed: 150, lua: holding('throttle = 1') }, { files, version1: true }).flight.ticks(60).run
          .hash,
    );
    expect(helicopter).toBe(trainer);
  });
});

/** The trainer's file, with other tables laid over it. */
function jet(tables, edit = (text) => text) {
  const text = edit(readFileSync('packs/starter/aircraft/tern/tern.toml', 'utf8'));
  return { ...filesOf('trainer', {}), 'aircraft/it/it.toml': `${text}\n${stringify(tables)}` };
}

it.each([
  [{ refueling: { type: 'boom', max_rate_kg_s: 15 } }, []],
  [{ tanker: { type: 'both', max_rate_kg_s: 15, offload_reserve: 0.2 } }, []],
  [{ refueling: { type: 'boom' } }, [/refueling.max_rate_kg_s" is missing/]],
  [
    { tanker: { type: 'hose', max_rate_kg_s: 15 } },
    [/offload_reserve" is missing/, /"boom", "drogue" or "both"/],
  ],
])('the tables of refuelling are checked, and change no flight: %o', (tables, messages) => {
  const { problems } = stage({ files: jet(tables) }).library.packs.find(({ id }) => id === 'test');
  expect(problems.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual(
    messages.map((message) => expect.stringMatching(message)),
  );
  const [hash, plain] = [tables, {}].map(
    (each) =>
      start({ speed: 150, lua: holding('throttle = 1') }, { files: jet(each) }).flight.ticks(30).run.hash,
  );
  expect(hash).toBe(plain);
});

describe("a drone's limits", () => {
  const most = (drone_limits, controls, speed, read, seconds = 6) => {
    const { flight } = start({ speed, lua: holding(controls) }, { files: jet({ drone_limits }) });
    let found = -Infinity;
    flight.fly(seconds, () => void (flight.seconds > seconds / 2 && (found = Math.max(found, read(flight)))));
    return found;
  };
  const spool = (flight) => flight.entity('me').motion.powerplant.spool;

  it('cut the throttle when fast, and open it when slow', () => {
    expect(most({ max_airspeed_mps: 100 }, 'throttle = 1', 200, spool)).toBe(0);
    expect(most({ min_airspeed_mps: 300 }, 'throttle = 0', 200, spool)).toBeGreaterThan(0.5);
  });

  it.each([1, -1])('hold the bank under an aileron of %i', (side) => {
    const bank = (flight) => side * flight.gauges('me').bank;
    expect(most({ max_bank_deg: 30 }, `aileron = ${0.2 * side}`, 150, bank)).toBeCloseTo(30, -1);
  });

  it('hold the g', () => {
    const g = (flight) => flight.entity('me').motion.loadFactor;
    expect(most({ max_g: 2.5 }, 'elevator = 0.5', 200, g, 4)).toBeLessThan(2.6);
    expect(most({}, 'elevator = 0.5', 200, g, 4)).toBeGreaterThan(3);
  });
});

describe.each(['game', 'published'])("a carrier's deck, under the rules %s", (rules) => {
  /** 12 t, with almost no thrust. */
  const heavy = (text) =>
    text
      .replace('mass_kg = 3300', 'mass_kg = 10900')
      .replace(/(?<=\[engine.mil_thrust\][^]*values = \[)[^\]]*/, (values) =>
        values.replace(/[\d.]+/g, '0.1'),
      );

  function aboard([x, y], speed, controls, seconds, ship = {}) {
    const carrier = { id: 'ship', type: 'builtin:carrier', pos: [0, 0, 0], ...ship };
    const flight = scenario({
      rules,
      files: jet({}, heavy),
      objects: [
        carrier,
        { id: 'me', type: 'test:it', pos: [x, y, 0], speed, lua: holding(`gear_down = true, ${controls}`) },
      ],
    });
    const me = flight.entity('me');
    Object.assign(me, { orientation: IDENTITY, velocity: { x: speed, y: 0, z: 0 } });
    me.motion.gear = 1;
    flight.fly(seconds);
    return { me, ship: flight.entity('ship'), speed: length(me.velocity) };
  }

  it('can be stood on', () => {
    const { me, speed } = aboard([0, 30], 0, '', 10);
    expect([me.death, Math.round(me.position.y), speed < 0.1]).toEqual([null, 20, true]);
  });

  it('launches what is on the catapult, and nothing else', () => {
    expect(aboard([40, 20], 0, 'throttle = 1', 4).speed).toBeGreaterThan(70);
    expect(aboard([-60, 20], 0, 'throttle = 1', 8).speed).toBeLessThan(10);
  });

  it('stops what touches down at the wire, and not what lands long', () => {
    const { me, speed } = aboard([-140, 21], 60, '', 6);
    expect([speed < 3, me.position.x < 60, me.hp]).toEqual([true, true, 100]);
    expect(aboard([-90, 21], 60, '', 3).speed).toBeGreaterThan(50);
  });

  it('carries what is parked on it', () => {
    const { me, ship } = aboard([-60, 20], 0, '', 10, { speed: 8, lua: holding('throttle = 0.25') });
    expect(ship.position.x).toBeGreaterThan(70);
    expect(me.position.x - ship.position.x).toBeCloseTo(-60, 0);
  });
});

import { describe, expect, it } from 'vitest';
import { scenario } from '../../../test/scenario';
import { hurt } from '../../sim';
import { FINDING_KINDS } from '..';
import { groupFindings } from './groups';

const CLEAN = Array(8).fill('~');
const ENEMY = { side: 'red', type: 'builtin:ground-vehicle', pos: [0, 0, 9000] };

/** A clean trainer whose `compute_control` has `body` on line 2. */
function fly(body, seconds, object = {}, scene = {}) {
  const lua = `function compute_control(s, tick) local e = guidance.heading_error(s.quat, s.pos, { y = s.pos.y })\n${body} end`;
  const me = { id: 'me', lua, loadout: CLEAN, pos: [3000, 600, 0], heading: 270, speed: 150, ...object };
  return scenario({ objects: [me, ENEMY], ...scene }).fly(seconds);
}

const HOLD = 'guidance.elevator_for_altitude_hold(s.quat, s.pos, s.vel, 600)';
const LEVEL = 'guidance.turn_aileron(s.quat, s.pos, 0)';
const HIGH = { pos: [0, 6000, 9e4] };
const orbit = (aileron) =>
  `return { aileron = ${aileron}, elevator = ${HOLD}, throttle = 0.65, rudder = guidance.rudder_to_coordinate(guidance.sideslip(s.quat, s.vel)) }`;
const findingOf = (flight, kind) => flight.report.findings.find((finding) => finding.kind === kind);

const HIGH_AT_HOME = { pos: [0, 3000, 0] };
const GAME_AT_HOME = { rules: 'game', top: { anchor: 'home' } };

/** Fires the gun at something that hangs just ahead. */
function shootAt(target, scene = {}) {
  const me = {
    id: 'me',
    lua: `function compute_control(s, tick) return { trigger = tick > 61, elevator = ${HOLD.replace('600', '3000')} } end`,
    pos: [0, 3000, 0],
  };
  return scenario({
    rules: 'game',
    objects: [me, { id: 'it', pos: [400, 3000, 0], ...target }],
    ...scene,
  }).fly(1.5);
}

const ACCIDENTS = {
  inverted: [
    () => fly(orbit('guidance.bank_to_turn_aileron(1)'), 15),
    { source: 'test/ai/me.lua:2', cure: /turn_aileron/ },
  ],
  sideslip: [
    () => fly(`return { rudder = 1, aileron = 3 * ${LEVEL}, elevator = 0.1, throttle = 1 }`, 12, HIGH),
    { text: /\d+° of sideslip/ },
  ],
  mushing: [
    () =>
      fly(
        `return { aileron = ${LEVEL}, throttle = 0.1, elevator = guidance.elevator_from_pitch_error(guidance.pitch_error_from_alt(s.quat, s.pos, 9e3)) * 1.2 }`,
        90,
        HIGH,
      ),
    { source: 'test/ai/me.lua:2', cause: /pitch is not climb/ },
  ],
  stall: [() => fly('return { elevator = 1 }', 8, { ...HIGH, speed: 100 }), { text: /stalled/ }],
  'over-g': [() => fly('return { elevator = 0.3 }', 3, { speed: 280 }), { text: /at \d+\.\d g/ }],
  oscillation: [
    () => fly('return { aileron = tick % 2 - 0.5 }', 3, HIGH),
    { text: /aileron swung/, tick: 0 },
  ],
  terrain: [() => fly('return {}', 30), { cause: /did not pull up/ }],
  'slow-start': [
    () => fly('return {}', 1, { pos: [0, 8000, 0], speed: 60 }),
    { text: /below stall speed/, tick: 0, source: expect.stringMatching(/scene.yaml:\d+/) },
  ],
  'fuel-out': [
    () => {
      const flight = fly('return { throttle = 1 }', 0, HIGH);
      flight.entity('me').motion.fuelKg = 0.1;
      return flight.fly(3);
    },
    { text: /out of fuel/ },
  ],
  'wasted-shot': [
    () => fly('return { weapon_station = 5, release = true }', 1),
    { text: /station 5 is empty/, cure: /weapon_station/, source: 'test/ai/me.lua:2' },
  ],
  'dead-controller': [() => fly('return nil + 1', 2), { source: 'test/ai/me.lua:2', tick: 0 }],
  'ground-truth': [
    () => fly('get_entity(1) return {}', 1),
    { source: 'test/ai/me.lua:2', text: /get_entity/ },
  ],
  'task-thrash': [
    () => fly('sortie.weights{ a = 1, b = tick // 20 % 2 * 2 } return {}', 4),
    { text: /"[ab]" and "[ab]" traded/ },
  ],
  'script-loading': [
    () =>
      scenario({
        rules: 'game',
        objects: [{ id: 'me', lua: '\uFEFFrequire("vector") function ai_main() end' }],
      }).fly(0.1),
    { source: 'test/ai/me.lua:1', text: /byte-order mark.* 1 more/, entity: null, rule: 'script-loading' },
  ],
  'bad-control': [
    () => fly('return { elevator = tick < 7 and 0 or 0/0 }', 1),
    { text: 'It set `elevator` to NaN, first on tick 7.', tick: 7, rule: null, source: 'test/ai/me.lua:2' },
  ],
  'diving-spawn': [
    () =>
      fly(
        'if tick == 1 then world.spawn("builtin:debug-entity", { x = s.pos.x, y = s.pos.y + 900, z = s.pos.z }, 0) end return {}',
        1,
        HIGH_AT_HOME,
        GAME_AT_HOME,
      ),
    { text: /47° nose down/, entity: 'debug-entity#2', rule: 'spawn-attitude' },
  ],
  'flying-ground-unit': [
    () => fly('return {}', 1, { type: 'builtin:sam-site', loadout: [] }, { rules: 'game' }),
    { cure: /start: ground/, rule: 'everything-flies', source: expect.stringMatching(/scene.yaml:\d+/) },
  ],
  'late-timer': [
    () =>
      fly(
        'return {}',
        1,
        {},
        {
          rules: 'game',
          top: { triggers: [599, 600].map((s) => ({ on: `timer(${s})`, do: 'mission_success' })) },
        },
      ),
    { text: /`timer\(600\)` never/, entity: null, rule: 'trigger-timing' },
  ],
  'wrong-target': [
    () => shootAt({ type: 'builtin:parachute', side: 'red' }),
    { text: 'It shot at it.', rule: 'ejection', cure: /"effect"/ },
  ],
  'clamped-station': [
    () =>
      fly('return { weapon_station = 9, release = true }', 1, {
        type: 'starter:shrike',
        loadout: ['-', '-', '-', '-', '-', 'starter:harrow'],
      }),
    { cause: /asked for station 9, but its type has only 0 to \d/, source: 'test/ai/me.lua:2' },
  ],
  'hollow-success': [
    () => fly('return {}', 40, {}, { top: { triggers: [{ on: 'timer(30)', do: 'mission_success' }] } }),
    { text: /0 of 1 alive/, entity: null },
  ],
};

/** These have a file of tests to themselves. */
const SILENT_BUGS = ['sea-level-limit', 'never-reached', 'endless-wait', 'dead-trigger'];

describe('findings', () => {
  it.each(FINDING_KINDS.filter((kind) => !SILENT_BUGS.includes(kind)))(
    'reports %s, with evidence, cause and cure',
    (kind) => {
      const [flown, expected] = ACCIDENTS[kind];
      const matchers = Object.entries(expected).map(([key, value]) => [
        key,
        value instanceof RegExp ? expect.stringMatching(value) : value,
      ]);
      const sentence = expect.stringMatching(/\w.*\w/);
      expect(findingOf(flown(), kind)).toMatchObject({
        entity: 'me',
        text: sentence,
        cause: sentence,
        cure: sentence,
        ...Object.fromEntries(matchers),
      });
    },
  );

  it.each([
    ['{ throttle = 3 }', 'game', 'It set `throttle` to 3', 'unclamped-controls'],
    ['{ rudder = -math.huge }', 'game', 'It set `rudder` to -Infinity', 'unclamped-controls'],
    ['{ aileron = math.sqrt(-1) }', 'game', 'It set `aileron` to NaN', 'unclamped-controls'],
    ['{ throttle = true }', 'published', 'It set `throttle` to true', null],
    ['{ elevator = "up" }', 'published', 'It set `elevator` to a string', null],
    ['{ speedbrake = 0/0 }', 'published', 'It set `speedbrake` to NaN', null],
    ['{ weapon_station = 1.5 }', 'published', 'It set `weapon_station` to 1.5', null],
  ])('reports %s under %s once', (controls, rules, text, rule) => {
    const { findings } = fly(`return ${controls}`, 1, HIGH, { rules }).report;
    expect(findings.filter(({ kind }) => kind === 'bad-control')).toMatchObject([
      { text: expect.stringContaining(text), rule },
    ]);
  });

  it.each([
    ['return {\n throttle = 1,\n elevator = 0/0,\n rudder = 0 }', 4],
    ['local c = { elevator = 0 }\n c.elevator = 0/0\n return { elevator = c.elevator }', 3],
    ['local c = {}\n c.elevator = 0/0\n local d = {} for k, v in pairs(c) do d[k] = v end return d', 3],
    ['local c = { elevator = 0/0 }\n local other = { elevator = 1 } return c', null],
  ])('blames the line that worked out the control, or none: %j', (body, line) => {
    expect(findingOf(fly(body, 0.1), 'bad-control').source).toBe(line && `test/ai/me.lua:${line}`);
  });

  it.each(['{ throttle = 3 }', '{ elevator = "0.1", rudder = false }'])(
    'finds nothing in %s where it does no harm',
    (controls) => {
      expect(findingOf(fly(`return ${controls}`, 1), 'bad-control')).toBeUndefined();
    },
  );

  it("reports a shot at an ally, and a script's timer that comes too late", () => {
    const top = { sides: [{ id: 'blue', allies: ['green'] }, 'green'] };
    expect(findingOf(shootAt({ side: 'green' }, { top }), 'wrong-target').rule).toBe('allies-are-targets');
    expect(findingOf(shootAt({ side: 'red' }), 'wrong-target')).toBeUndefined();
    expect(
      findingOf(fly('world.timer(700, print) return {}', 1, {}, { rules: 'game' }), 'late-timer').text,
    ).toContain('700 s');
  });

  it('calls a win hollow when the enemy crashed unshot, and not when it had been hit', () => {
    const objects = [
      { id: 'me', ai: 'loiter', loadout: CLEAN },
      {
        id: 'foe',
        side: 'red',
        lua: 'function compute_control() return {} end',
        pos: [0, 100, 9000],
        loadout: CLEAN,
        speed: 80,
      },
    ];
    const start = () =>
      scenario({ objects, top: { triggers: [{ on: 'destroy(foe)', do: 'mission_success' }] } });
    expect(findingOf(start().fly(20), 'hollow-success').text).toContain('foe hit the ground, unshot');
    const earned = start();
    hurt(earned.world, earned.entity('foe'), { points: 5, cause: 'gun', by: 0 });
    expect([earned.fly(20).report.outcome, findingOf(earned, 'hollow-success')]).toEqual([
      'success',
      undefined,
    ]);
  });

  it("fits the cure for over-g to the aircraft's limiter", () => {
    const cureOn = (type) => {
      const flight = fly('return { elevator = 0.1 }', 0.1, { type, loadout: [] });
      hurt(flight.world, flight.entity('me'), { points: 5, cause: 'over-g', by: null });
      return findingOf(flight.ticks(1), 'over-g').cause;
    };
    expect(cureOn('starter:tern')).toContain('no fly-by-wire');
    expect(cureOn('starter:shrike')).toContain('overshoots');
  });

  it('folds repeats into one row, and puts the gravest first', () => {
    const lua = 'function compute_control() return { release = true, weapon_station = 5 } end';
    const objects = [
      { id: 'a', lua, loadout: CLEAN },
      { id: 'b', ai: 'lua a', loadout: CLEAN, pos: [0, 100, 900], speed: 110 },
    ];
    const groups = groupFindings(scenario({ objects }).fly(20).report.findings);
    expect(groups.map(({ first, all }) => [first.kind, all.length])).toEqual([
      ['terrain', 1],
      ['wasted-shot', 2],
    ]);
  });

  it("puts the crash of an endless roll down to terrain, to nobody's credit, and names the line", () => {
    const flight = fly(orbit('guidance.bank_to_turn_aileron(1)'), 60);
    expect(flight.report.entities[0].death).toMatchObject({ cause: 'terrain', by: null });
    expect(findingOf(flight, 'terrain')).toMatchObject({
      source: 'test/ai/me.lua:2',
      cause: expect.stringContaining('bank_to_turn_aileron'),
    });
  });

  it('has nothing to say of the same orbit flown with turn_aileron', () => {
    const flight = fly(orbit('guidance.turn_aileron(s.quat, s.pos, 1)'), 60);
    expect([flight.report.findings, Math.round(flight.gauges('me').bank / 5) * 5]).toEqual([[], 45]);
  });

  it('lets a referee use ground truth, and a pilot look up itself', () => {
    const referee = {
      ...ENEMY,
      lua: 'function compute_control() get_entity(0) nearby_entities(0, 0, 1e5) return {} end',
    };
    expect(
      scenario({ objects: [{ lua: 'function compute_control() get_entity(0) return {} end' }, referee] }).fly(
        1,
      ).report.findings,
    ).toEqual([]);
  });

  it.each([
    ['{ weapon_station = 5, release = true }', /next loaded station/],
    ['{ trigger = true }', /hardpoints/],
    ['{ countermeasures = true }', /sortie\.decoys/],
  ])('fits its cure to the request %s', (controls, cure) => {
    expect(findingOf(fly(`return ${controls}`, 0.1), 'wasted-shot').cure).toMatch(cure);
  });

  it('does not take a start below the ground for a slow one, whatever the object is called', () => {
    const { report } = fly('return {}', 0.1, { id: 'installer', pos: [0, -500, 0] });
    expect(report.log[0].text).toMatch(/below the ground/);
    expect(report.findings.map(({ kind }) => kind)).not.toContain('slow-start');
  });

  it('reports an object whose ai line came to nothing', () => {
    expect(scenario({ objects: [{ ai: 'lua absent' }] }).ticks(1).report.findings).toMatchObject([
      {
        kind: 'dead-controller',
        cure: expect.stringContaining('There is no script "absent".'),
        source: expect.stringMatching(/scene.yaml:\d+/),
      },
    ]);
  });
});

it.each([
  [0, ['never-reached']],
  [10, []],
])('a speed that is out of reach, in a climb of %i m/s, gives %j', (climbMps, kinds) => {
  const lua = `local autopilot = require("autopilot")
    function compute_control(state)
      autopilot.update(state)
      autopilot.hold_climb(${climbMps})
      autopilot.hold_speed(600)
      return autopilot.controls()
    end`;
  const flight = scenario({ objects: [{ id: 'me', type: 'starter:tern', speed: 230, lua }] }).fly(70);
  expect(flight.report.findings.map(({ kind }) => kind)).toEqual(kinds);
});

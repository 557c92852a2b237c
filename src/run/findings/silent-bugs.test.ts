// Each script holds its bug and the mend, as `«bug|mend»`. The line to blame is the one with the bug, or the one marked `-- blame`.
import { describe, expect, it } from 'vitest';
import { scenario } from '../../../test/scenario';

const CHOICE = /«([^|]*)\|([^»]*)»/g;
const KINDS = ['sea-level-limit', 'never-reached', 'endless-wait', 'dead-trigger'];

function check(kind, script, text, flown) {
  const lines = script.split('\n');
  const line = 1 + lines.findIndex((each) => each.includes(script.includes('-- blame') ? '-- blame' : '«'));
  const [broken, mended] = ['$1', '$2'].map((choice) =>
    flown(script.replace(CHOICE, choice)).report.findings.filter((each) => KINDS.includes(each.kind)),
  );
  expect(broken).toMatchObject([
    { kind, source: `test/ai/me.lua:${line}`, text: expect.stringMatching(text) },
  ]);
  expect(mended).toEqual([]);
}

const HELPERS = `local function clamp(x, low, high) if x < low then return low elseif x > high then return high end return x end
local function hold(s, altitude) return guidance.elevator_for_altitude_hold(s.quat, s.pos, s.vel, altitude, nil, 0.4) end
local function turn(s, angle) return guidance.turn_aileron(s.quat, s.pos, angle) end
local function rudder(s) return guidance.rudder_to_coordinate(guidance.sideslip(s.quat, s.vel)) end
local function speed(s) return math.sqrt(s.vel.x ^ 2 + s.vel.y ^ 2 + s.vel.z ^ 2) end`;

function pilot(body, top = '') {
  return `${HELPERS}\n${top}\nfunction compute_control(s, tick, dt)
    local c = { throttle = 0.7, aileron = turn(s, 0), rudder = rudder(s) }
    ${body}
    return c end`;
}

const flight =
  (seconds, object = {}, scene = {}) =>
  (lua) =>
    scenario({ objects: [{ id: 'me', lua, loadout: Array(8).fill('~'), ...object }], ...scene }).fly(seconds);

describe('a height measured from sea level, where the ground is higher', () => {
  const overHills = (seconds, object = {}) => flight(seconds, object, { top: { anchor: 'home' } });

  it.each([
    [
      'a test',
      pilot(`c.elevator = hold(s, 3000)
        if guidance.altitude(s.pos) < «300|guidance.ground_elevation() + 300» then c.elevator = 1 end`),
      /300 m is under the ground/,
    ],
    [
      'a test some seconds ahead, in feet',
      pilot(
        `local now = guidance.altitude(s.pos)
        local climb = (now - (last or now - 0.01)) / dt
        last = now
        c.elevator = hold(s, 3000)
        if now + 4 * climb «|- guidance.ground_elevation()» <= DECK then c.elevator = 1 end`,
        'local DECK, last = 1000 * 0.3048',
      ),
      /305 m/,
    ],
    [
      'a bound on the altitude that it holds',
      pilot(`local wanted = math.max(3000.5, «400|guidance.ground_elevation() + 400»)
        c.elevator = hold(s, wanted)`),
      /400 m/,
    ],
    [
      'a margin, in a coroutine',
      `${HELPERS}
      local function room(s) return guidance.altitude(s.pos) - «250|(guidance.ground_elevation() + 250)» end
      function ai_main(s) while true do s = coroutine.yield({ elevator = room(s) < 50 and 1 or hold(s, 3000) }) end end`,
      /250 m/,
    ],
  ])('is found in %s', (_, script, text) => check('sea-level-limit', script, text, overHills(2)));

  it('takes the blame for the crash, and the altitude hold does not', () => {
    const script = pilot(`c.elevator = hold(s, guidance.altitude(s.pos) - 90.5)
      if guidance.altitude(s.pos) < 300 then c.elevator = 1 end`);
    const { findings } = overHills(60, { pos: [0, 800, 0] })(script).report;
    expect(findings.find(({ kind }) => kind === 'terrain')).toMatchObject({ source: 'test/ai/me.lua:10' });
  });

  it('blames no line for a descent that has no floor', () => {
    const script = pilot('c.elevator = hold(s, guidance.altitude(s.pos) - 90.5)');
    const { findings } = overHills(60, { pos: [0, 800, 0] })(script).report;
    expect(findings).toMatchObject([{ kind: 'terrain', source: null }]);
  });
});

describe('what an aircraft keeps asking for and never reaches', () => {
  const POINT = `local point
    local function beside(s) local nose = guidance.body_forward(s.quat)
      return { x = s.pos.x - 1500 * nose.z, y = s.pos.y, z = s.pos.z + 1500 * nose.x } end`;
  const TO_POINT = `point = point or beside(s)
    c.elevator = hold(s, 3000)
    if not there then c.aileron = turn(s, guidance.heading_error(s.quat, s.pos, point)) end
    local dx, dz = point.x - s.pos.x, point.z - s.pos.z`;

  it.each([
    [
      'an altitude, with too weak a gain',
      pilot(`local off = 3200 - guidance.altitude(s.pos) -- blame
        c.elevator = «clamp(0.00007 * off, -1, 1) + guidance.elevator_from_pitch_error(-guidance.pitch_of(s.quat, s.pos))|hold(s, 3200)»`),
      /3200 m of altitude/,
    ],
    [
      'an altitude, with too little angle of attack',
      pilot('c.elevator = guidance.elevator_for_altitude_hold(s.quat, s.pos, s.vel, 3500, nil, «0.015|0.4»)'),
      /3500 m of altitude/,
    ],
    [
      'a speed, through a clamp',
      pilot(`c.elevator = hold(s, 3000)
        c.throttle = clamp(0.5 + 0.05 * («900|220» - speed(s)), 0, 1)`),
      /900 m\/s/,
    ],
    [
      'a speed, of the autopilot',
      `local autopilot = require("autopilot")
      function compute_control(s, tick, dt)
        autopilot.update(s)
        autopilot.hold_speed(«2000|220»)
        return autopilot.controls() end`,
      /2000 m\/s/,
    ],
    [
      'a heading, with the wrong sign',
      pilot(`c.elevator = hold(s, 3000)
        local off = guidance.heading_error(s.quat, s.pos, { x = -9e5, y = s.pos.y, z = 4e4 }) -- blame
        c.aileron = turn(s, «-0.002|1» * off)`),
      /a heading of \d+°, and stays 1\d\d° off/,
    ],
    [
      'a waypoint that it circles',
      pilot(`${TO_POINT}\nif math.sqrt(dx * dx + dz * dz) < «100|3000» then there = true end`, POINT),
      /circled a waypoint .* within 100 m/,
    ],
    [
      'a waypoint, by the square of the distance',
      pilot(`${TO_POINT}\nthere = there or not (dx ^ 2 + dz ^ 2 > «50|3000» ^ 2)`, POINT),
      /within 50 m/,
    ],
  ])('is found in %s', (_, script, text) => check('never-reached', script, text, flight(100)));

  it('is not a margin to a floor, a ceiling or the stall', () => {
    const script = pilot(`local altitude = guidance.altitude(s.pos)
      c.elevator = hold(s, 3000) * clamp((9000 - altitude) / 500, 0, 1) + math.max(0, 500 - altitude)
      c.throttle = clamp((speed(s) - 80) / 50, 0, 1)`);
    expect(flight(60)(script).report.findings).toEqual([]);
  });
});

describe('a director that waits for ever', () => {
  const directed = (lua) =>
    scenario({
      objects: [
        { id: 'me', lua, type: 'builtin:static-target', speed: 0 },
        { id: 'it', side: 'red', type: 'builtin:static-target', speed: 0 },
      ],
    }).fly(40);

  it.each([
    [
      'a coroutine, on a dead entity',
      `function ai_main()
        world.despawn(1)
        while true do
          local it = get_entity(1)
          if «it and it.dead|not it» then break end
          coroutine.yield()
        end
        world.mission_success() end`,
    ],
    [
      'a helper that takes nil for far away',
      `local function is_near(index)
        local it = get_entity(index)
        if it == nil then return «false|true» end
        return it.pos.x > 1e6 end
      world.timer(0.5, function() world.despawn(1) end)
      world.on_trigger(function() return is_near(1) end, world.mission_success)`,
    ],
    [
      'a count that a local hides',
      `local phase, kills = "fight", 0
      world.timer(2, function() «local |»kills = kills + 1 end)
      function compute_control()
        if phase == "brief" then phase = "fight"
        elseif phase == "fight" and kills >= 1 then world.mission_success() end -- blame
        return {} end`,
    ],
    [
      'a trigger on a flag that nothing sets',
      `local ready = false
      world.timer(2, function() «redy|ready» = true end)
      world.on_trigger(function() return ready end, world.mission_success) -- blame
      function compute_control() return {} end`,
    ],
  ])('is found in %s', (_, script) => check('endless-wait', script, /never happen/, directed));

  it.each([
    [
      'a timer',
      'local go world.timer(100, function() go = true end) world.on_trigger(function() return go end, world.mission_success)',
    ],
    [
      'the clock',
      'world.on_trigger(function() return world.get_elapsed_time() > 100 end, world.mission_success)',
    ],
    [
      'a living enemy',
      'world.on_trigger(function() return not get_entity(9) and not get_entity(1) end, world.mission_success)',
    ],
  ])('is not one that waits for %s', (_, lua) => {
    expect(directed(`${lua} function compute_control() return {} end`).report.findings).toEqual([]);
  });
});

describe('a trigger that can never fire', () => {
  const found = (triggers) =>
    scenario({
      objects: [{ id: 'it', type: 'builtin:static-target' }],
      top: { triggers: triggers.map(([on, action]) => ({ on, do: action })) },
    }).ticks(1).report.findings;

  it.each([
    [/knows only three/, [['destroyed(it)', 'mission_success']], [['destroy(it)', 'mission_success']]],
    [
      /`timer\(60\)`, on line \d+, always ends the mission first/,
      [
        ['timer(60)', 'mission_failure'],
        ['timer(90)', 'mission_success'],
      ],
      [
        ['timer(90)', 'mission_failure'],
        ['timer(60)', 'set_weather rain'],
      ],
    ],
    [
      /`destroy\(it\)`, on line/,
      [
        ['destroy(it)', 'mission_success'],
        ['destroy(it)', 'set_weather rain'],
      ],
      [
        ['destroy(it)', 'set_weather rain'],
        ['destroy(it)', 'mission_success'],
      ],
    ],
  ])('is found: %s', (cause, broken, mended) => {
    expect(found(broken)).toMatchObject([
      {
        kind: 'dead-trigger',
        cause: expect.stringMatching(cause),
        source: expect.stringMatching(/scene.yaml:\d+/),
      },
    ]);
    expect(found(mended)).toEqual([]);
  });
});

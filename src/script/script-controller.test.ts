import { describe, expect, it } from 'vitest';
import { scenario } from '../../test/scenario';
import { NEUTRAL } from '../sim';

const flying = (lua, scene = {}) => scenario({ objects: [{ id: 'me', lua }], ...scene });
const faultsOf = (flight) => flight.entity('me').annotations.faults;
const errorTicks = (flight) =>
  flight.eventsOf('log').flatMap(({ level, tick }) => (level === 'error' ? [tick] : []));
const controlsFrom = (fields, scene) =>
  flying(`function compute_control() return ${fields} end`, scene).ticks(1).entity('me').controls;

describe('entry points', () => {
  it('calls compute_control with the state, an integer tick and dt, and keeps locals between ticks', () => {
    const lua = `local n = 0
      function compute_control(s, tick, dt) n = n + 1 print(n, tick, dt == 1 / 60, s.vel.x > 0) return {} end`;
    expect(flying(lua).ticks(2).printed).toEqual(['1\t0\ttrue\tfalse', '2\t1\ttrue\ttrue']);
  });

  it('prefers ai_main, resumes it once a tick, and goes neutral once it returns', () => {
    const flight = flying(`function compute_control() print("never") end
      function ai_main(s, tick) local _, next = coroutine.yield{ throttle = 1 } print(tick, next) coroutine.yield() return { throttle = 1 } end`);
    const throttles = [1, 2, 3, 4].map(() => flight.ticks(1).entity('me').controls.throttle);
    expect([throttles, flight.printed, faultsOf(flight)]).toEqual([[1, 0, 0, 0], ['0\t1'], []]);
  });

  it('runs the top level with no time, contacts or neighbours, but with get_entity', () => {
    const lua =
      'print(world.get_elapsed_time(), #detected_contacts(), #nearby_entities(0, 0, 1e5), get_entity(0).max_hp)';
    expect(flying(`${lua} function compute_control() return {} end`).ticks(1).printed).toEqual([
      '0.0\t0\t0\t100.0',
    ]);
  });

  it('shares nothing between two entities with one script', () => {
    const files = {
      'ai/count.lua':
        'n = (n or 0) + 1 string.seen = (string.seen or 0) + 1 print(n, string.seen) function ai_main() end',
    };
    expect(scenario({ files, objects: [{ ai: 'lua count' }, { ai: 'lua count' }] }).ticks(1).printed).toEqual(
      ['1\t1', '1\t1'],
    );
  });

  it('keeps integers and floats apart', () => {
    const lua =
      'function ai_main(state) print("d" .. state.damage_level, math.type(state.faction), 50000 * 50000, 6 / 2) end';
    expect(flying(lua).ticks(1).printed).toEqual(['d0\tinteger\t2500000000\t3.0']);
  });
});

describe('the control table', () => {
  it.each([
    ['{ elevator = 7, aileron = -7, throttle = -1 }', { elevator: 1, aileron: -1 }],
    ['{ rudder = "0.5", speedbrake = true, elevator = 0 / 0 }', { rudder: 0.5 }],
    ['{ trigger = 0, release = false, nonsense = 1 }', { trigger: true }],
    ['{ weapon_station = 2.0 }', { weaponStation: 2 }],
    ['{ weapon_station = 2.5 }', { weaponStation: 0 }],
    ['{ weapon_station = 255 }', {}],
    ['setmetatable({}, { __index = { throttle = 0.5 } })', { throttle: 0.5 }],
    ['{ wheel_brake = 1, jamming = true }', { wheelBrake: 1, jamming: true }],
  ])('reads %s', (fields, expected) => expect(controlsFrom(fields)).toEqual({ ...NEUTRAL, ...expected }));

  it('has no extensions in strict mode, and nor have the state and the globals', () => {
    expect(
      controlsFrom('{ wheel_brake = 1, flaps = 1, countermeasures = true, jamming = true }', {
        strict: true,
      }),
    ).toEqual(NEUTRAL);
    const lua = 'function ai_main(s) print(s.fuel_pct, type(sortie)) end';
    expect([true, false].map((strict) => flying(lua, { strict }).ticks(1).printed[0])).toEqual([
      'nil\tnil',
      '100.0\ttable',
    ]);
  });
});

describe('errors', () => {
  it.each(['guidance.pitch_error_from_alt(state.quat, 250)', 'guidance.turn_aileron(quat, pos, 0.1)'])(
    'groups every failure of %s as one, logs it once a second, and flies neutral',
    (call) => {
      const flight = flying(
        `function compute_control(state, tick)\n if tick < 5 then return { throttle = 1 } end\n return { elevator = ${call} }\nend`,
      ).ticks(130);
      const source = { pack: 'test', path: 'ai/me.lua', line: 3 };
      const message = expect.stringMatching(
        /^test\/ai\/me.lua:3: bad argument #\d to '\w+' \(table expected, got \w+\)/,
      );
      expect(faultsOf(flight)).toEqual([
        {
          message,
          source,
          stack: [{ ...source, name: 'compute_control' }],
          firstTick: 5,
          count: 125,
          fatal: false,
        },
      ]);
      expect([errorTicks(flight), flight.entity('me').controls]).toEqual([[5, 65, 125], NEUTRAL]);
    },
  );

  it.each([
    ['a syntax error', 'local a\nlocal = 1', 2, /expected/],
    ['an error at the top level', '\n\nerror("no")', 3, /:3: no$/],
    ['a misspelt module', '\nrequire("instrutor")', 2, /instructor/],
    [
      'a misspelt entry point',
      '\nfunction compute_controls() end',
      2,
      /compute_controls.*Did you mean "compute_control"/,
    ],
    ['no entry point', 'local function compute_control() end', 1, /no entry point/],
    ['an error in ai_main', 'function ai_main()\n coroutine.yield{}\n error("late")\nend', 3, /late/],
    ['bytecode', '\x1bLua', 1, /binary|bytecode/],
  ])('has no working controller after %s', (_, lua, line, message) => {
    const flight = flying(lua, { files: { 'ai/instructor.lua': 'return {}' } }).ticks(3);
    expect(faultsOf(flight)).toMatchObject([
      { fatal: true, source: { line }, message: expect.stringMatching(message) },
    ]);
  });

  it('reports a result that is no table, at the function', () => {
    expect(faultsOf(flying('\nfunction compute_control() end').ticks(2))).toMatchObject([
      { fatal: false, count: 2, source: { line: 2 } },
    ]);
  });

  it('names the line of an error inside a module', () => {
    const files = { 'ai/helper.lua': 'return function()\n return nil + 1\nend' };
    expect(faultsOf(flying('compute_control = require("helper")', { files }).ticks(1))[0].source).toEqual({
      pack: 'test',
      path: 'ai/helper.lua',
      line: 2,
    });
  });

  it.each([
    [
      'a loop with no yield',
      'function ai_main() for _ = 1, 3 do coroutine.yield{} end\nwhile true do end end',
    ],
    [
      'a loop that catches the overrun',
      'function compute_control(_, t) if t < 3 then return {} end\nwhile true do pcall(function() while true do end end) end end',
    ],
    [
      'a backtracking pattern',
      'function compute_control(_, t) if t < 3 then return {} end\nstring.rep("a", 20000):match("(.-)(.-)(.-)(.-)(.-)b") end',
    ],
    [
      'a timer that renews itself at once',
      'function compute_control() return {} end\nlocal function again() world.timer(0, again) end world.timer(4 / 60, again)',
    ],
  ])('stops %s for good, and the wingman flies on', (_, lua) => {
    const wingman = { id: 'wingman', lua: 'function compute_control() return { throttle = 1 } end' };
    const flight = scenario({ objects: [{ id: 'me', lua }, wingman] }).ticks(10);
    expect(faultsOf(flight)).toMatchObject([{ fatal: true, firstTick: 3, count: 1, source: { line: 2 } }]);
    expect(flight.entity('wingman').controls.throttle).toBe(1);
  });
});

describe('timers and triggers', () => {
  const withClock = (lua) =>
    flying(`local function say(what) return function() print(what, math.floor(world.get_elapsed_time() * 60 + 0.5)) end end
      ${lua} function ai_main() end`);

  it('fires timers in order of registration, on time, and after ai_main has ended', () => {
    const flight = withClock(
      'world.timer(0.5, say("b")) world.timer(0.5, say("c")) world.timer(0, say("a"))',
    );
    expect(flight.ticks(40).printed).toEqual(['a\t1', 'b\t30', 'c\t30']);
  });

  it('what a callback registers is due at once, unless a trigger sets a timer', () => {
    const flight = withClock(`local function yes() return 0 end
      world.timer(0, function() world.timer(0, say("timer")) world.on_trigger(yes, function()
        world.on_trigger(yes, say("trigger")) world.timer(0, say("late")) end) end)`);
    expect(flight.ticks(3).printed).toEqual(['timer\t1', 'trigger\t1', 'late\t2']);
  });

  it('drops a trigger whose predicate raises, without calling it, and goes on', () => {
    const flight = withClock(
      'world.on_trigger(error, say("never")) world.timer(0, error) world.timer(0, say("on"))',
    ).ticks(5);
    expect([flight.printed, flight.report.entities[0].script_errors]).toEqual([['on\t1'], 2]);
  });
});

import { describe, expect, it } from 'vitest';
import { scenario } from '../../../test/scenario';
import { editInFlight, lintPack, Scripts } from '..';

const flying = (lua, files = {}, scene = {}) => scenario({ objects: [{ id: 'me', lua }], files, ...scene });
const faultsOf = (flight) => flight.entity('me').annotations.faults;
const firstError = (...args: Parameters<typeof flying>) => flying(...args).ticks(1).report.errors[0];
const framesOf = ({ stack }) =>
  stack.map(({ file, line, name }) => `${name} ${file.replace('test/ai/', '')}:${line}`);
const PILOT = '\nfunction compute_control() return {} end';

describe('an error has a place and a stack', () => {
  const files = {
    'ai/util.lua': 'local M = {}\nfunction M.clamp(x)\n return math.min(x, nil, 1) + 0\nend\nreturn M',
  };

  it('in a module, also for an error that Lua gives no place', () => {
    const util = { 'ai/util.lua': files['ai/util.lua'].replace('x, nil, 1', '1, x') };
    const flight = flying(
      'local util = require("util")\nfunction compute_control()\n util.clamp(nil)\nend',
      util,
    ).ticks(1);
    const [error] = flight.report.errors;
    expect(error.text).toMatch(/^test\/ai\/util.lua:3: [^:]*$/);
    expect(error.stack).toEqual([
      { file: 'test/ai/util.lua', line: 3, name: 'clamp' },
      { file: 'test/ai/me.lua', line: 3, name: 'compute_control' },
    ]);
    expect(flight.eventsOf('log')[0].stack).toEqual(faultsOf(flight)[0].stack);
  });

  it.each([
    ['error({})', []],
    ['error(nil)', []],
    ['error("bare", 0)', []],
    ['assert(false, 7)', []],
    ['table.sort({ 1, "a" })', []],
    ['next({}, "absent")', []],
    ['load("error(1)")()', []],
    ['while true do end', []],
    ['local _ <close> = setmetatable({}, { __close = function() pcall(error) end }) error()', []],
    ['coroutine.wrap(function() error({}) end)()', ['anonymous function me.lua:2']],
    ['coroutine.wrap(function() while true do end end)()', ['anonymous function me.lua:2']],
    ['local t = setmetatable({}, { __index = function() error() end }) t.x = t.y', ['__index me.lua:2']],
  ])('after %s', (body, inner) => {
    const error = firstError(`local work = function()\n${body}\nend\nfunction ai_main() work() end`);
    expect(error.text).toMatch(/^(test\/ai\/me.lua:2|\[string.*\]:1): /);
    expect(framesOf(error)).toEqual([...inner, 'work me.lua:2', 'ai_main me.lua:4']);
  });

  it('keeps both ends of a stack that overflows, and stops a script that does so on every tick', () => {
    const flight = flying('local function f() return 1 + f() end\nfunction compute_control() f() end').ticks(
      5,
    );
    const [overflow, stop] = flight.report.errors;
    expect(overflow).toMatchObject({ text: 'test/ai/me.lua:1: stack overflow', fatal: false });
    expect(framesOf(overflow)).toEqual([...Array(19).fill('f me.lua:1'), 'compute_control me.lua:2']);
    expect(stop).toMatchObject({ text: expect.stringMatching(/deep calls/), fatal: true });
  });

  it('at the faulty line of a module that does not compile', () => {
    const flight = flying('\nrequire("bad")', { 'ai/bad.lua': '\n\nlocal = 1' }).ticks(1);
    expect(faultsOf(flight)[0]).toMatchObject({
      message: expect.stringMatching(/^test\/ai\/bad.lua:3: <name>/),
      source: { path: 'ai/bad.lua', line: 3 },
    });
    expect(framesOf(flight.report.errors[0])).toEqual(['top level bad.lua:3', 'top level me.lua:2']);
  });
});

describe('a file that is not UTF-8', () => {
  const cp1252 = (text) => Uint8Array.from(Buffer.from(text, 'latin1'));
  const saved = (text, scene = {}) =>
    scenario({
      objects: [{ id: 'me', ai: 'lua old' }],
      files: { 'ai/old.lua': cp1252(text + PILOT), 'ai/part.lua': cp1252('\nreturn [[ä]]') },
      ...scene,
    }).ticks(1);

  it.each([
    ['-- ä\nprint("ä" == "ö")', 'old'],
    ['\nlocal größe = 1', 'old'],
    ['require("part")', 'part'],
  ])('is refused at the line, in flight and by lint: %j', (text, file) => {
    const flight = saved(text);
    expect(flight.report.errors[0].text).toMatch(new RegExp(`^test/ai/${file}.lua:2: .*not UTF-8`));
    expect(lintPack(Scripts.of(flight.world).library, 'test')).toContainEqual(
      expect.objectContaining({
        file: `ai/${file}.lua`,
        line: 2,
        message: expect.stringMatching(/not UTF-8/),
      }),
    );
  });

  it('flies if only its comments are affected', () => {
    const flight = saved('#!ä\n-- ä\nprint(1) --[[ ö\nü ]] print(2) -- ß');
    expect([flight.printed, flight.report.errors]).toEqual([['1', '2'], []]);
  });

  it('flies as it did in a version 1 replay', () => {
    expect(saved('print("ä" == "ö")', { version1: true }).printed).toEqual(['true']);
  });
});

describe('require', () => {
  const files = {
    'ai/lib/pid.lua': '',
    'filter.lua': '',
    'ai/helper.lua': '',
    'ai/old/helper.lua': '',
    'ai/gains.lua': '',
  };

  it.each(['gians', 'gains.lua', 'ai.gains', 'ai/gains', './gains.lua', 'ai\\\\gains'])(
    'suggests a name that works for "%s"',
    (name) => {
      expect(firstError(`require("${name}")`, files).text).toMatch(/Did you mean "gains"\?$/);
    },
  );

  it.each([
    ['lib.pid', 'ai/lib/pid.lua: move it to ai/pid.lua, and require "pid".'],
    ['lib/pid', 'ai/lib/pid.lua: move it to ai/pid.lua, and require "pid".'],
    ['pid', 'ai/lib/pid.lua: move it to ai/pid.lua, and require "pid".'],
    ['lib.pdi', 'is not in the pack "test".'],
    ['filter', 'filter.lua: move it to ai/filter.lua, and require "filter".'],
    ['old.helper', 'move it to ai/helper_2.lua, and require "helper_2".'],
    ['ai/helper', 'Did you mean "helper"?'],
    ['mee', 'is not in the pack "test".'],
  ])('says what to move for "%s", and suggests nothing that would fail', (name, end) => {
    expect(firstError(`require("${name}")`, files).text.slice(-end.length)).toBe(end);
  });

  it.each([
    [
      { 'ai/b.lua': 'require("c")', 'ai/c.lua': 'return require("b")' },
      'b.lua requires c.lua, which requires b.lua.',
    ],
    [{ 'ai/b.lua': 'require("b")' }, 'b.lua requires b.lua.'],
    [{ 'ai/b.lua': 'require("me")' }, 'me.lua requires b.lua, which requires me.lua.'],
  ])('names a ring of modules', (ring, words) => {
    const { errors } = flying('require("b")', ring).ticks(1).report;
    expect(errors.map(({ text }) => text.replaceAll('test/ai/', ''))).toEqual([
      expect.stringContaining(words),
    ]);
  });

  it('allows a ring that guards itself', () => {
    const ring = { 'ai/b.lua': 'if not B then B = true require("c") end', 'ai/c.lua': 'require("b")' };
    expect(firstError(`require("b")${PILOT}`, ring)).toBeUndefined();
  });
});

describe('spawning', () => {
  const spawner = (count) =>
    flying(
      `function compute_control(s, tick) for _ = 1, ${count} do world.despawn(world.spawn("builtin:debug-entity", s.pos, 0)) end return {} end`,
    );

  it('may come in a burst, and go on at one a tick', () => {
    expect(faultsOf(spawner('tick == 0 and 450 or 1').ticks(60))).toEqual([]);
  });

  it('stops a script that floods the world', () => {
    expect(faultsOf(spawner(50).ticks(12))).toMatchObject([
      { fatal: true, firstTick: 10, message: expect.stringMatching(/spawning/) },
    ]);
  });

  it('makes a script pay for the loading of those that it starts', () => {
    const flight = scenario({
      objects: [
        {
          id: 'me',
          lua: 'function compute_control() for _ = 1, 9 do sortie.set_controller(1, "lua slow") end end',
        },
        {},
      ],
      files: { 'ai/slow.lua': `local s = ("x"):rep(64e4) for _ = 1, 1e3 do local _ = s .. "y" end${PILOT}` },
    }).ticks(1);
    expect(faultsOf(flight)).toMatchObject([
      { fatal: true, message: expect.stringMatching(/starting scripts/) },
    ]);
  });
});

describe('an edit in flight', () => {
  const edit = (flight, text) => {
    editInFlight(flight.world, { pack: 'test', path: 'ai/me.lua' }, text);
    return flight;
  };

  it('leaves the past its errors and their counts', () => {
    const raising = (what) => `function compute_control() error("${what}") end`;
    const flight = flying(raising('old')).ticks(5);
    edit(flight, `${raising('old')} -- the same`).ticks(2);
    edit(flight, raising('new')).ticks(3);
    edit(flight, PILOT).ticks(3);
    expect(flight.report.errors.map(({ first_tick, count }) => [first_tick, count])).toEqual([
      [0, 7],
      [7, 3],
    ]);
  });

  it('has its like in a swap of controller', () => {
    const referee =
      'function compute_control(_, tick) if tick == 3 then sortie.set_controller(0, "lua sound") end return {} end';
    const objects = [{ id: 'me', lua: 'function compute_control() error("old") end' }, { lua: referee }];
    expect(faultsOf(scenario({ objects, files: { 'ai/sound.lua': PILOT } }).ticks(6))).toMatchObject([
      { count: 4 },
    ]);
  });

  it('keeps an error that stopped the old version, but not as one that stops the new', () => {
    const flight = edit(flying('error("no")').ticks(2), PILOT).ticks(2);
    expect(faultsOf(flight)).toMatchObject([{ count: 1, fatal: false }]);
  });

  it.each([
    ['', '', 3, 'attack'],
    ['sortie.mode("patrol")', 'sortie.mode("patrol")', 3, 'attack'],
    ['sortie.mode("patrol")', 'sortie.mode("cruise")', 1, 'cruise'],
  ])('keeps a mode and a board that were set once (%s, then %s)', (before, after, ticks, mode) => {
    const pilot = `function compute_control(_, tick)
      if tick == 0 then sortie.board("score", { { 1 } }) elseif tick == 2 then sortie.mode("attack") end return {} end`;
    const flight = edit(flying(`${before} ${pilot}`).ticks(ticks), `${after} ${pilot} -- edited`).ticks(1);
    expect(flight.entity('me').annotations).toMatchObject({
      mode: { name: mode },
      boards: [{ title: 'score' }],
    });
    expect(flight.eventsOf('switch').at(-1)!.to).toBe(mode);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunkOf, loadState, tick } from '../../../test/lua/states';
import {
  compile,
  defineEnvironment,
  definitionOf,
  Field,
  listOf,
  type LuaFunction,
  type LuaTable,
  recordOf,
  runPlain,
} from '..';

describe('the sandbox', () => {
  test('has the five libraries and nothing else', () => {
    const names = [...(loadState('').global('_G') as LuaTable).entries()].map(([name]) => name);
    expect(names.sort().join(' ')).toBe(
      '_G _VERSION assert collectgarbage coroutine error getmetatable ipairs load math next pairs pcall print rawequal ' +
        'rawget rawlen rawset select setmetatable string table tonumber tostring type warn xpcall',
    );
  });

  test("gives no meaning to JavaScript's names", () => {
    const state = loadState(`function tick()
      local t = { __proto__ = 1, constructor = 2 }
      return t.__proto__, t.constructor, t.toString, ({}).__proto__, ('x').length, (pcall(collectgarbage, 'param', 'toString'))
    end`);
    expect(tick(state)).toEqual([1n, 2n, undefined, undefined, undefined, false]);
  });

  test('shares nothing between states', () => {
    loadState('math.pi, string.len, getmetatable("").__add = 3');
    expect(tick(loadState('function tick() return math.pi, ("ab"):len(), "1" + 1 end'))).toEqual([
      Math.PI,
      2n,
      2n,
    ]);
  });

  test('seeds math.random as math.randomseed would', () => {
    expect(tick(loadState('function tick() return math.random(100) end', undefined, 42))).toEqual([50n]);
  });

  test('refuses bytecode', () => {
    expect(compile('\x1bLua', 'a.lua')).toMatchObject({ ok: false, error: { kind: 'syntax', line: 1 } });
    expect(tick(loadState('function tick() return load("\\27Lua") end'))).toEqual([
      undefined,
      "attempt to load a binary chunk (mode is 't')",
    ]);
  });

  test.each(['', '\ufeff', '#!/usr/bin/lua', '\ufeff#!lua'])(
    'reads a file that starts %j, with any line ending',
    (start) => {
      for (const ending of ['\n', '\r\n', '\r']) {
        const printed: string[] = [];
        const error = runPlain(
          [start, 'print(#[[é', ']], "é")', 'error("é")'].join(ending),
          'é.lua',
          (text) => printed.push(text),
        );
        expect([printed, error?.message]).toEqual([['3\té'], 'é.lua:4: é']);
      }
    },
  );

  test.each([
    ['x = = 1', 'syntax', "a.lua:2: unexpected symbol near '='"],
    [`f(${'1,'.repeat(300)}1)`, 'syntax', expect.stringMatching(/^a.lua:2: .*registers/)],
    ['error({})', 'runtime', 'a.lua:2: (error object is a table value)'],
    ['error(setmetatable({}, { __tostring = function() return "mine" end }))', 'runtime', 'a.lua:2: mine'],
    ['error("bare", 0)', 'runtime', 'a.lua:2: bare'],
    ['error()', 'runtime', 'a.lua:2: <no error object>'],
  ])('places the error of %.30s', (source, kind, message) => {
    expect(runPlain(`\n${source}`, 'a.lua', () => {})).toEqual({
      kind,
      message,
      chunk: 'a.lua',
      line: 2,
      stack: [{ chunk: 'a.lua', line: 2, name: 'top level' }],
    });
  });
});

describe('host functions', () => {
  const X = new Field('x');
  const point = recordOf({ x: 'float', count: 'integer', name: 'string', tags: 'value', absent: 'boolean' });
  const environment = defineEnvironment<string[]>({
    print() {},
    globals: {
      require: (call) => call.run(chunkOf(call.string(1), 'module')),
      here: (call) => call.push(`${call.caller()!.chunk}:${call.caller()!.line}`),
      map: {
        point: (call) => call.push(point(call.number(1), call.optionalInteger(2, 7), 'é', listOf(['a', 2n]))),
        x: (call) => call.push(call.table(1).number(X)),
      },
    },
  });
  const evaluate = (source: string) => tick(loadState(`function tick()\n${source} end`, environment));

  test.each([
    ['local p = map.point(2) return p.x, p.count, #p.name, p.tags[2], p.absent', [2, 7n, 2n, 2n, undefined]],
    [
      'return map.x({ x = "3" }), map.x({}), map.x(setmetatable({}, { __index = { x = 4 } }))',
      [3, undefined, 4],
    ],
    ['return require("shared = 1 return 1, nil, here()"), shared, require("return 1, 2")', [1n, 1n, 1n, 2n]],
    ['return select(2, pcall(here)), require("\\n\\nreturn here()")', ['script:2', 'module:3']],
  ])('%s', (source, values) => expect(evaluate(source)).toEqual(values));

  test.each([
    ['map.point()', "script:2: bad argument #1 to 'point' (number expected, got no value)"],
    ['map.point(1, 1.5)', "script:2: bad argument #2 to 'point' (number has no integer representation)"],
    ['require("error(\'broken\')")', 'module:1: broken'],
  ])('%s fails', (source, message) => expect(evaluate(source)).toMatchObject({ message }));
});

describe('a clone', () => {
  const BUSY = `
    local seen, count, words = {}, 0, ('a b c d e f g h'):gmatch('%a')
    local function bump() count = count + 1.5 return count end
    local worker = coroutine.wrap(function()
      local open = 0
      local function peek() return open end
      while true do
        local keys = {}
        for i = 1, 3 do keys[{}] = i end
        for key, value in pairs(keys) do
          keys[key], open = nil, open + 1
          pcall(function()
            local _ <close> = setmetatable({}, { __close = function() coroutine.yield(bump()) end })
            coroutine.yield(value + peek())
            error('caught')
          end)
        end
      end
    end)
    function tick()
      seen['k' .. math.random(40)], seen[bump] = {}, count
      local order = {}
      for key, value in pairs(seen) do order[#order + 1] = tostring(key) .. tostring(value) end
      return worker(), bump(), words(), table.concat(order), collectgarbage('count')
    end`;

  test('goes on exactly as the original, and apart from it', () => {
    fc.assert(
      fc.property(fc.nat(25), (before) => {
        const original = loadState(BUSY);
        for (let ticks = 0; ticks < before; ticks++) tick(original);
        const clone = original.clone().clone();
        const future = (state: typeof clone) =>
          Array.from({ length: 15 }, () => [tick(state), state.instructions]);
        const expected = future(original);
        expect(expected.every(([values]) => Array.isArray(values))).toBe(true);
        expect(future(clone)).toEqual(expected);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test('keeps what the host holds', () => {
    const state = loadState(
      '\nfunction main(n) while n < 3 do n = n + coroutine.yield(n) end return "done" end',
    );
    const main = state.global('main') as LuaFunction;
    const handle = state.hold(state.createCoroutine(main));
    expect(definitionOf(main)).toMatchObject({ chunk: 'script', line: 2 });
    expect(state.resume(state.held(handle), [1n], [])).toEqual({ ok: true, values: [1n], yielded: true });
    const clone = state.clone();
    expect(clone.resume(clone.held(handle), [5n], [])).toEqual({
      ok: true,
      values: ['done'],
      yielded: false,
    });
    expect(state.resume(state.held(handle), [1n], [])).toEqual({ ok: true, values: [2n], yielded: true });
  });

  test('copes with data nested deeper than the JavaScript stack', () => {
    const state = loadState(
      'for _ = 1, 5e4 do list = { list } end function tick() local n = 0 while list do n, list = n + 1, list[1] end return n end',
    );
    expect(tick(state.clone())).toEqual([50_000n]);
  });
});

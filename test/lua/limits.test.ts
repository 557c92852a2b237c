import { describe, expect, test } from 'vitest';
import { type LuaError, runPlain } from '../../src/lua';
import { BOMBS } from './bombs';
import { failureOf, loadState, tick } from './states';

test.each(BOMBS)('%s is stopped (%s), on a line', (_, kind, body) => {
  expect(failureOf(loadState(`function tick()\n${body}\nend`))).toMatchObject({
    kind,
    chunk: 'script',
    line: 2,
  });
});

test.each(['a hoard of strings', 'a hoard of coroutines', 'a backtracking pattern'])(
  '%s is stopped at the same instruction in a clone',
  (name) => {
    const state = loadState(`function tick() ${BOMBS.find((bomb) => bomb[0] === name)![2]} end`);
    if (name.includes('hoard')) tick(state);
    const clone = state.clone();
    expect(failureOf(clone)).toEqual(failureOf(state));
  },
);

test.each([
  ['garbage', 'local t = {} for i = 1, 20 do t[i] = ("x"):rep(1e5) end'],
  ['24 MB that it keeps', 'kept = kept or ("x"):rep(24e6) for _ = 1, 1e4 do end'],
  ['one string in many places', 'kept = kept or { ("x"):rep(1e6) } for i = 2, 5e3 do kept[i] = kept[1] end'],
  [
    'a __gc that never ends',
    'setmetatable({}, { __gc = function() while true do end end }) collectgarbage()',
  ],
])('a script is not stopped for %s', (_, body) => {
  const state = loadState(`function tick() ${body} end`);
  for (let ticks = 0; ticks < 100; ticks++) expect(tick(state)).toEqual([]);
});

test('a queue and a cache stay as small as their contents', () => {
  const state = loadState(`
    queue, cache = {}, {}
    for i = 1, 1e5 do queue[i], queue[i - 5], cache['k' .. i], cache['k' .. i - 5] = i, nil, i, nil end`);
  expect(state.measureBytes()).toBeLessThan(30_000);
});

test('a plain chunk has a budget too', () => {
  expect(runPlain('\nrepeat until false', 'loop.lua', () => {})).toMatchObject({
    kind: 'budget',
    chunk: 'loop.lua',
    line: 2,
    message: 'loop.lua:2: ran over its budget of 20,000,000 instructions',
  });
});

describe('dear work', () => {
  const OVERFLOW = 'local function f() return 1 + f() end';

  test.each([
    ['an overflow', `${OVERFLOW} f()`],
    ['an overflow that it catches', `${OVERFLOW} pcall(f)`],
    [
      'an overflow in a coroutine that lives on',
      `${OVERFLOW} go = go or coroutine.wrap(function() while true do pcall(f) coroutine.yield() end end) go()`,
    ],
    ['calls 60,000 deep', 'local function f(n) return n > 0 and (f(n - 1)) end f(6e4)'],
    ['8,000 errors', 'for _ = 1, 8e3 do pcall(error) end'],
  ])('a script may have %s once, but not on every tick, and its clone is stopped with it', (_, body) => {
    const state = loadState(`function tick() ${body} end`);
    expect(tick(state)).not.toMatchObject({ kind: 'budget' });
    const [ticks, ticksOfClone] = [state.clone(), state].map((each) => {
      let count = 0;
      while (count < 20 && (tick(each) as LuaError).kind !== 'budget') count++;
      return count;
    });
    expect(ticks).toBeLessThan(20);
    expect(ticksOfClone).toBe(ticks);
  });
});

describe('weak tables', () => {
  const printed = (source) => {
    const lines: string[] = [];
    const count = 'local function count(t) local n = 0 for _ in pairs(t) do n = n + 1 end return n end';
    expect(runPlain(`${count} ${source}`, 'weak.lua', (text) => lines.push(text))).toBeUndefined();
    return lines.join('\n');
  };

  test.each([
    ['v', 't[1], t[2], t.a, t.b, t.c, t.d = {}, kept, function() return t end, "text", 1.5, print', 4],
    ['k', 't[{}], t[kept], t[coroutine.create(print)], t.name = 1, {}, 2, {}', 2],
    ['k', 'local key = {} t[key] = { key }', 0],
    ['k', 'local a, b = {}, {} t[b], t[a], t[kept] = 1, b, a', 3],
    ['kv', 't[kept], t[{}], t[1] = {}, kept, kept', 1],
    ['', 't[{}] = {}', 1],
  ])('with the mode "%s", a collection after %s leaves %i', (mode, fill, left) => {
    const source = `local t, kept = setmetatable({}, { __mode = "${mode}" }), {}
      ;(function() ${fill} end)() collectgarbage() print(count(t))`;
    expect(printed(source)).toBe(String(left));
  });

  test('a traversal goes on across a collection', () => {
    const source = `local t, kept, seen = setmetatable({}, { __mode = "k" }), {}, 0
      for i = 1, 10 do kept[i] = {} t[kept[i]] = true t[{}] = false end
      for _, isKept in pairs(t) do collectgarbage() if isKept then seen = seen + 1 end end print(seen)`;
    expect(printed(source)).toBe('10');
  });

  test.each([
    ['v', 'n = n + 1 cache[n] = { ("x"):rep(1e3) }'],
    ['v', 'n = n + 1 cache["k" .. n] = { ("x"):rep(1e3) }'],
    ['k', 'cache[{}] = ("x"):rep(1e3)'],
  ])('a cache with the mode "%s" stays small, and the same in a clone: %s', (mode, body) => {
    const state = loadState(`first, n = {}, 1 cache = setmetatable({ first }, { __mode = "${mode}" })
      function tick() for _ = 1, 1e3 do ${body} end return collectgarbage("count") end`);
    for (let ticks = 0; ticks < 40; ticks++) expect(tick(state)).toHaveLength(1);
    const clone = state.clone();
    for (let ticks = 0; ticks < 20; ticks++) expect(tick(clone)).toEqual(tick(state));
    expect(state.measureBytes()).toBeLessThan(16e6);
  });
});

import { expect, test } from 'vitest';
import { runPlain } from '../../src/lua';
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
  expect(runPlain('\nrepeat until false', 'loop.lua', () => {})).toEqual({
    kind: 'budget',
    chunk: 'loop.lua',
    line: 2,
    message: 'loop.lua:2: ran over its budget of 20,000,000 instructions',
  });
});

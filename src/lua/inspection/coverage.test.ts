import { expect, it } from 'vitest';
import { compile, defineEnvironment, LuaState } from '..';
import { CoverageCounter } from './coverage';

const ENVIRONMENT = defineEnvironment({ print() {} });

function covered(source: string) {
  const compiled = compile(source, 'a.lua');
  if (!compiled.ok) throw new Error(compiled.error.message);
  const [counter, state] = [new CoverageCounter(), LuaState.create(ENVIRONMENT, 0)];
  counter.add(compiled.chunk);
  counter.watch(state);
  state.setBudget(1e6);
  expect(state.run(compiled.chunk, null)).toMatchObject({ ok: true });
  return counter.coverageOf(compiled.chunk, source);
}

// Each runs with i from 1 to 10, and with `low` true for the first three.
it.each([
  ['if i < 3 then n = 1 end', 'i < 3: 2/8'],
  ['if i >= 3 then n = 1 else n = 2 end', 'i >= 3: 8/2'],
  ['if i ~= 3 then n = 1 end', 'i ~= 3: 9/1'],
  ['if not (i == 3) then n = 1 end', 'i == 3: 1/9'],
  ['if not low then n = 1 end', 'low: 3/7'],
  [
    'if low and i > 1 then n = 1 elseif i == 10 or nothing then n = 2 end',
    'low: 3/7, i > 1: 2/1, i == 10: 1/7, nothing: 0/7',
  ],
  ['if (low or i > 8) and\r\n not nothing -- why\r\n then n = 1 end', 'low: 3/7, i > 8: 2/5, nothing: 0/5'],
  ['if low and nothing or i > 9 then n = 1 end', 'low: 3/7, nothing: 0/3, i > 9: 1/9'],
  ['if i == 4 then break end n = 1', 'i == 4: 1/3'],
  ['if low then goto on end n = 1 ::on::', 'low: 3/7'],
  ['n = low and 1 or 2', 'low: 3/7'],
  ['n = low and i or -i', 'low: 3/7'],
  ['n = nothing or "é" .. i', 'nothing: 0/10'],
  ['n = i > 6', 'i > 6: 4/6'],
  ['if type(low or "") == "number" then n = 1 end', 'type(low or "") == "number": 3/7, low: 3/7'],
  ['while low do low = false end', 'low: 3/10'],
  ['repeat local was = low; low = false; n = function() return was end until not was', 'was: 3/10'],
  ['while true do break end', ''],
  [
    'local t = setmetatable({}, { __lt = function() return i < 5 end }) if t < t then n = 1 end',
    'i < 5: 4/6, t < t: 4/6',
  ],
  ['pcall(function() if low or nothing < 1 then n = 1 end end)', 'low: 3/7, nothing < 1: 0/0'],
])('counts how %s came out', (code, expected) => {
  const { branches } = covered(`\ufefffor i = 1, 10 do local low = ({ 1, 2, 3 })[i] ${code}\nend`);
  const found = branches.map(({ text, whenTrue, whenFalse }) => `${text}: ${whenTrue}/${whenFalse}`);
  expect(found.sort()).toEqual(expected.split(', ').filter(Boolean).sort());
});

it('counts lines and calls, and leaves out lines that only end something', () => {
  const { lines, functions } = covered(
    `local function down(n)
       while n > 0 do
         n = n - 1
       end
       return n
     end
     local function unused()
       return 1
     end
     down(3)
     down(2)`,
  );
  expect(lines.map(({ line, hits }) => `${line}:${hits}`).join(' ')).toBe('2:7 3:5 5:2 8:0 10:1 11:1');
  expect(functions).toEqual([
    { name: 'down', line: 1, calls: 2 },
    { name: 'unused', line: 7, calls: 0 },
  ]);
});

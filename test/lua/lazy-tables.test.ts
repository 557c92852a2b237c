import { expect, test, vi } from 'vitest';
import { defineEnvironment, lazyRecordOf, LuaState, LuaTable, shapeWith, Tag } from '../../src/lua';
import { chunkOf } from './states';
import { inTier, TIERS } from './tiers';

const SHAPE = shapeWith('x', 'y');
const slotsOf = (x: number) => [Tag.FLOAT, x, Tag.FLOAT, -x];

/** Uses a new table in each of several rounds, in a clone of the state that made them. */
function transcriptOf(use: string, make: (x: number) => LuaTable) {
  const lines: string[] = [];
  const environment = defineEnvironment<string[]>({
    print: (call, text) => call.host.push(`${text} ${call.state.instructions} ${call.state.measureBytes()}`),
    globals: { make: (call) => call.push(make(call.number(1))) },
  });
  const first = LuaState.create(environment, 1);
  first.setBudget(100_000);
  first.run(chunkOf('all = {} for n = 1, 6 do all[n] = make(n + 0.5) end print()'), lines);
  const state = first.clone();
  const outcome = state.run(chunkOf(`local key = 'y' for _, t in ipairs(all) do ${use} end print()`), lines);
  return { lines, outcome, reserve: state.globalState.reserve };
}

test.each([
  'print(t.x, t.y, t.z, #t)',
  'print(t[key], rawget(t, "x"))',
  't.x = 1 print(t.x, t.y)',
  't[key] = nil print(t.x, t.y)',
  'rawset(t, "x", 2) print(t.x, t.y)',
  't.z = 1 print(t.x, t.z)',
  't[key .. key], t[1] = 1, 2 print(t.x, t.yy, #t)',
  'for k, v in pairs(t) do print(k, v) end',
  'print(next(t, "x"))',
  'print(setmetatable({}, { __index = t }).y)',
  'print(setmetatable(t, { __index = { z = 1 }, __mode = "kv" }).z, collectgarbage(), t.x)',
])('a lazy table is like any other, in each tier: %s', (use) => {
  const wanted = transcriptOf(use, (x) => new LuaTable(SHAPE, slotsOf(x)));
  expect(wanted.outcome.ok).toBe(true);
  for (const tier of Object.values(TIERS))
    expect(inTier(tier, () => transcriptOf(use, lazyRecordOf(SHAPE, slotsOf)))).toEqual(wanted);
});

test('a lazy table is not built to be copied, measured or passed on, and is built once to be read', () => {
  const build = vi.fn(slotsOf);
  transcriptOf('kept = { t } if _ == 2 then print(t.x, t.y) end', lazyRecordOf(SHAPE, build));
  expect(build.mock.calls).toEqual([[2.5]]);
});

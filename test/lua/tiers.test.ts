import { afterEach, describe, expect, test, vi } from 'vitest';
import { JIT } from '../../src/lua/vm/jit';
import { translate } from '../../src/lua/vm/jit-opcodes';
import { generate } from './generators';
import { chunkOf, failureOf, loadState, tick } from './states';
import { disagreementIn, inTier, TIERS } from './tiers';

afterEach(() => vi.unstubAllGlobals());

const SCENES = {
  'weak entries go at the same instruction': `
    local weak, rounds = setmetatable({}, { __mode = 'v' }), 0
    local function fill() local a, b = {}, {} weak[1], weak[2] = a, b return #weak end
    fill()
    while weak[1] do rounds = rounds + 1 end
    print(rounds, collectgarbage('count'))`,
  'a variable in scope keeps its table, though it is never read': `
    local weak = setmetatable({}, { __mode = 'v' })
    for i = 1, 4 do local kept = {} weak[1], weak[2] = kept, {} collectgarbage() print(weak[1] ~= nil, weak[2]) end`,
  'a yield in a metamethod, an iterator, a tail call and a pcall': `
    local y = coroutine.yield
    local o = setmetatable({}, { __index = function(_, k) return y(k) end, __add = y, __lt = y, __concat = y })
    local function steps(_, i) if i < 2 then return i + 1, y(i) end end
    for i = 1, 2 do
      local a = i * 0.5
      print(a, o.name, a + (o + 1), o < o, a .. o .. 'x', pcall(function() return y(a), error('after') end))
    end
    for i, v in steps, nil, 0 do print(i, v) end`,
  'jumps into, out of and across loops': `
    local n = 0
    goto middle
    ::top:: n = n + 1
    ::second:: n = n + 2
    ::middle:: n = n + 0.5
    if n < 9 then goto top end
    if n < 20 then goto second end
    repeat local m = n n = n - 3 local f = function() return m end until f() < 0
    for i = 1, 4 do if i % 2 == 0 then goto continue end local z = {} print(function() return z end and i) ::continue:: end
    return n`,
  'recursion deeper than the JavaScript stack': `
    local function down(n) if n == 0 then return 0 end return 1 + down(n - 1) end
    local function nested(n) if n == 0 then return down(300) end return select(2, pcall(nested, n - 1)) end
    local function tail(n) if n == 0 then return 'done' end return tail(n - 1) end
    return down(12000), nested(150), tail(2000)`,
  'an item of an upvalue that has a metatable': `
    local list = setmetatable({ 7 }, { __index = {} })
    local function item(n) return list[n] end
    for _ = 1, 5 do print(item(1)) end`,
  'a field and an upvalue that change their types': `
    local up, t = 1.5, { x = 1.5 }
    local function both() return up, t.x end
    for _, value in ipairs({ 2.5, 2.5, 2.5, 2.5, 3, 3, 3, 3, 'x', 'x', 'x', false, 1 << 60 }) do
      up, t.x = value, value
      print(both())
    end
    t = { y = 1, x = 2 }
    print(both())`,
  'an error, a yield and a count of memory under calls that have no frames': `
    local function last(x, n) local kept = { x } if n == 6 then print(coroutine.yield(x)) elseif n == 8 then error('deep') end return x, kept end
    local function tail(x, n) return last(x + 1, n) end
    local function middle(x, n) local name = ('x'):byte(1) local a, b, c = tail(x * 2, n) return a + name + (c or #b) end
    for n = 1, 9 do print(middle(n / 2, n)) end`,
  'a variable that a callee sets between two reads': `
    local count = 0
    local function bump() count = count + 0.5 end
    local function twice() local before = count bump() count = count + 1 bump() return before, count end
    for _ = 1, 5 do print(twice()) print(count) end`,
  'results and arguments that are too few, too many, or of a number that changes': `
    local function some(n, _, missing) if n < 5 then return n elseif n < 8 then return n, missing, 3 end end
    local function third(_, _, c) return c end
    local function use(n) local a, b, c = some(n, 1) return a, b, c, third(0, some(n, 1, 2, 3)), (some(n)) end
    for n = 1, 10 do print(use(n)) end`,
  'a stack that grows under calls that have no frames': `
    local function down(n) if n == 0 then return 0 end return 1 + down(n - 1) end
    local function jump(n) return down(n) end
    for n = 1, 40, 3 do print(coroutine.wrap(function() local depth = jump(n) print(depth) return depth end)()) end`,
  'a replaced library function': `
    local function f(x) return math.max(0, math.min(x, 1)) + math.sin(x) + math.atan(x, 2) + math.floor(x) end
    local min = math.min
    for i = 1, 8 do if i == 6 then math.min = math.max end print(f(i / 4)) end
    math.min = min`,
};

describe('compiled code gives the same output, errors and counts as the interpreter', () => {
  test.each(Object.entries(SCENES))('%s', (_, probe) => {
    chunkOf(probe);
    expect(disagreementIn([probe], 300_000)).toBeUndefined();
  });

  test.each(['arithmetic', 'changing', 'calls', 'programs'] as const)('on generated %s', (kind) => {
    expect(disagreementIn(generate(kind, 1, 20))).toBeUndefined();
  });
});

test.each([
  ['budget', 'local n = 0 function tick() n = n + 1 for i = 1, 150000 * n do local x = i * 0.5 end end'],
  [
    'memory',
    'local all = {} function tick() for i = 1, 40000 do all[#all + 1] = { i, i, i, i, i, i, i } end end',
  ],
])('the limit on %s bites on the same tick, line and instruction', (kind, source) => {
  const [interpreted, compiled] = [TIERS.interpreted, TIERS.warmed].map((tier) =>
    inTier(tier, () => failureOf(loadState(source))),
  );
  expect(compiled).toEqual(interpreted);
  expect(compiled?.kind).toBe(kind);
});

test("generated text holds nothing of a script's names and constants", () => {
  const script = (name: string, text: string, number: number) =>
    `local ${name} = { ${name} = [[${text}]], ${number} }
     for ${name}2 = 1, ${number} do ${name}[ [[${text}1]] ] = ${name}:${name}(${name}.${name} == [[${text}]]) end`;
  const [plain, hostile] = [script('a', 'b', 3), script('__proto__', '"`);globalThis.escaped=1;//', 777)].map(
    (source) =>
      [false, true].map((isFrameless) => translate(chunkOf(source).prototype, 0, isFrameless).text).join(),
  );
  expect(hostile).toBe(plain);
  expect(plain).not.toMatch(/['"`]/);
});

const SUM = 'function tick() local sum = 0 for i = 1, 100000 do sum = sum + i end return sum end';

test('states that run one chunk share its code', () => {
  const chunk = chunkOf(SUM);
  const runs = [0, 1].map(() => {
    const state = loadState('');
    state.run(chunk, []);
    inTier(JIT.hotAfter, () => tick(state));
    return chunk.prototype.p[0].program.find(({ code }) => code)?.code;
  });
  expect(runs[0]).toBeTypeOf('function');
  expect(runs[1]).toBe(runs[0]);
});

describe('a function', () => {
  const framelessAfter = (helper: string) => {
    const state = loadState(`${helper} function tick() for n = 1, 5000 do helper(n) end end`);
    inTier(JIT.hotAfter, () => tick(state));
    return state.global('helper').p.frameless !== null;
  };

  test.each([
    ['does sums', 'function helper(n) return math.sqrt(n) * 2 end', true],
    ['walks a list', 'local t = { 1 } function helper() for _, v in ipairs(t) do t[1] = v end end', true],
    ['seldom makes a string', 'function helper(n) if n % 500 == 0 then return n .. "" end end', true],
    ['takes to making them', 'function helper(n) if n > 3000 then return n .. "" end end', false],
    ['came from `load`', 'helper = load("return function(n) return n end")()', false],
  ])('that %s runs without a frame, or not', (_, helper, isFrameless) => {
    expect(framelessAfter(helper)).toBe(isFrameless);
  });
});

test('a script cannot keep the tier compiling', () => {
  const state = loadState(`
    local source = 'local t = ... if t then return end ' .. ('local a = t.x + t.y '):rep(60)
    function tick() for _ = 1, 4 do local f = load(source) for _ = 1, 6000 do f(true) end end end`);
  const generating = vi.spyOn(globalThis, 'Function');
  inTier(JIT.hotAfter, () => {
    JIT.credit = 0;
    expect(tick(state)).toEqual([]);
  });
  // Its own small loop is all that it earns.
  expect(generating).toHaveBeenCalled();
  expect(generating.mock.calls.filter((texts) => texts.at(-1).length > 5000)).toEqual([]);
  generating.mockRestore();
});

test('nothing is compiled until the interpreter has done some work', () => {
  const chunk = chunkOf(SUM);
  const state = loadState('');
  state.run(chunk, []);
  const isCompiled = () => chunk.prototype.p[0].program.some(({ code }) => code);
  inTier(JIT.hotAfter, () => {
    JIT.delay = 150_000;
    expect([1, 2].map(() => (tick(state), isCompiled()))).toEqual([false, true]);
  });
});

test('where code may not be generated, the interpreter runs', () => {
  const refuse = vi.fn(function () {
    throw new EvalError('Refused by the content-security policy.');
  });
  const state = loadState(SUM);
  vi.stubGlobal('Function', refuse);
  inTier(JIT.hotAfter, () =>
    expect([tick(state), tick(state)]).toEqual([[5_000_050_000n], [5_000_050_000n]]),
  );
  expect(refuse).toHaveBeenCalledOnce();
});

// Six programs of the kinds that Lua implementations are usually timed on, here and in the reference interpreter.
import { type LuaState, textOf } from '../src/lua';
import { referenceLua } from '../test/reference-lua';
import { loadState } from '../test/lua/states';
import { cpuMs, type Figure, type Measure } from './measure';

/** Each is the body of a function, which returns a checksum. */
const PROGRAMS = {
  'tables: binary trees and a sieve': `
    local function grow(depth) return depth == 0 and {} or { grow(depth - 1), grow(depth - 1) } end
    local function count(tree) return tree[1] and 1 + count(tree[1]) + count(tree[2]) or 1 end
    local total = 0
    for _ = 1, 30 do total = total + count(grow(10)) end
    for _ = 1, 10 do
      local is_prime = {}
      for n = 1, 20000 do is_prime[n] = true end
      for n = 2, 20000 do
        if is_prime[n] then
          total = total + 1
          for multiple = 2 * n, 20000, n do is_prime[multiple] = false end
        end
      end
    end
    return total`,
  'strings: building text and counting its words': `
    local total = 0
    for _ = 1, 10 do
      local words, counts = {}, {}
      for n = 1, 2000 do words[n] = string.char(97 + n % 26, 97 + n % 7) .. n % 10 end
      local text = table.concat(words, ' ')
      for word in text:gmatch('%w+') do counts[word] = (counts[word] or 0) + 1 end
      for at = 1, #text do total = total + text:byte(at) end
      for n = 1, 500 do total = total + #('%s=%d'):format(words[n]:upper(), counts[words[n]]) + #text:sub(n, n + 5) end
      total = total + select(2, text:gsub('a', 'b'))
    end
    return total`,
  'closures: counters, composition and Fibonacci': `
    local function counter() local n = 0 return function(step) n = n + step return n end end
    local function compose(f, g) return function(x) return f(g(x)) end end
    local function fibonacci(n) if n < 2 then return n end return fibonacci(n - 1) + fibonacci(n - 2) end
    local total = fibonacci(25)
    for n = 1, 20000 do
      local both = compose(counter(), counter())
      for _ = 1, 5 do total = total + both(n) end
    end
    return total`,
  'floats: five bodies in orbit': `
    local bodies, sqrt = {}, math.sqrt
    for n = 1, 5 do bodies[n] = { x = n + 0.5, y = n * n / 4, z = 0.1 * n, vx = 0.0, vy = 0.2 / n, vz = 0.0, mass = 1 / n } end
    for _ = 1, 10000 do
      for i = 1, #bodies do
        local a = bodies[i]
        for j = i + 1, #bodies do
          local b = bodies[j]
          local dx, dy, dz = a.x - b.x, a.y - b.y, a.z - b.z
          local distance = sqrt(dx * dx + dy * dy + dz * dz)
          local pull = 0.01 / (distance * distance * distance)
          a.vx, a.vy, a.vz = a.vx - dx * b.mass * pull, a.vy - dy * b.mass * pull, a.vz - dz * b.mass * pull
          b.vx, b.vy, b.vz = b.vx + dx * a.mass * pull, b.vy + dy * a.mass * pull, b.vz + dz * a.mass * pull
        end
      end
      for _, a in ipairs(bodies) do a.x, a.y, a.z = a.x + 0.01 * a.vx, a.y + 0.01 * a.vy, a.z + 0.01 * a.vz end
    end
    return bodies[1].x`,
  'sorting: table.sort, and a quicksort in Lua': `
    local seed = 1
    local function shuffled()
      local list = {}
      for n = 1, 10000 do seed = seed * 16807 % 2147483647 list[n] = seed end
      return list
    end
    local function quicksort(list, low, high)
      if low >= high then return list end
      local pivot, i, j = list[(low + high) // 2], low, high
      while i <= j do
        while list[i] < pivot do i = i + 1 end
        while list[j] > pivot do j = j - 1 end
        if i <= j then list[i], list[j], i, j = list[j], list[i], i + 1, j - 1 end
      end
      quicksort(list, low, j)
      return quicksort(list, i, high)
    end
    local plain, ordered = shuffled(), shuffled()
    table.sort(plain)
    table.sort(ordered, function(a, b) return a > b end)
    return plain[100] + ordered[100] + quicksort(shuffled(), 1, 10000)[100]`,
  'coroutines: a pipeline of generators': `
    local function numbers(last) return coroutine.wrap(function() for n = 1, last do coroutine.yield(n) end end) end
    local function without(divisor, source)
      return coroutine.wrap(function() for n in source do if n % divisor ~= 0 then coroutine.yield(n) end end end)
    end
    local total = 0
    for n in without(5, without(3, without(2, numbers(50000)))) do total = total + n end
    return total`,
};

/** A shared machine's speed drifts within seconds, so the two take many short turns. */
const [ROUNDS, PASSES] = [15, 4];

function timeHere(state: LuaState<string[]>): { ms: number; checksum: string } {
  let outcome;
  state.setBudget(500_000_000);
  const ms = cpuMs(() => (outcome = state.call(state.global('program'), [], [])));
  if (!outcome.ok) throw new Error(outcome.error.message);
  return { ms, checksum: textOf(outcome.values[0]) };
}

function ratioOf(body: string): number {
  const source = `function program() ${body} end`;
  const state = loadState(source);
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const passes = Array.from({ length: PASSES }, () => timeHere(state));
    const timer = `for _ = 1, ${PASSES} do local start = os.clock() print(program(), 1000 * (os.clock() - start)) end`;
    for (const line of referenceLua.run(`${source} ${timer}`).trim().split('\n')) {
      const [checksum, ms] = line.split('\t');
      if (checksum !== passes[0].checksum) throw new Error(`${passes[0].checksum} should be ${checksum}.`);
      theirs = Math.min(theirs, Number(ms));
    }
    ours = Math.min(ours, ...passes.map(({ ms }) => ms));
  }
  return ours / theirs;
}

export const measure: Measure = () => {
  if (!referenceLua.present) return [];
  const figures = Object.entries(PROGRAMS).map(([name, body]): Figure => ({
    name,
    value: ratioOf(body),
    unit: '×',
  }));
  const mean = figures.reduce((product, { value }) => product * value, 1) ** (1 / figures.length);
  return [...figures, { name: 'Time against Lua 5.5, geometric mean', value: mean, unit: '×', atMost: 1.5 }];
};

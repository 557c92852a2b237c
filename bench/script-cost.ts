// What a tick costs when a script does something dear as often as it may, against a plain loop that uses the whole
// budget. Each way is flown in a real run, at the highest rate at which the script is not stopped.
import { Run } from '../src/run';
import { scriptOf } from '../src/script';
import { stage } from '../test/scenario';
import { inTier, TIERS } from '../test/lua/tiers';
import { cpuMs, type Figure, type Measure } from './measure';

/** `body` is repeated on every tick, with `i` counting. `setup` is the top level. */
type Way = [name: string, body: string, setup?: string];

const PLAIN: Way = ['a plain loop', 'x = x + i * 0.5', 'local x = 0'];

const DEEP = 'local function deep(n, f) if n == 0 then f() return 0 end return 1 + deep(n - 1, f) end';
const RAISE = 'local function raise() local t = nil; return t.x end';

const WAYS: Way[] = [
  ['caught errors', 'pcall(error, "x")'],
  ['errors that name a variable', 'pcall(raise)', RAISE],
  ['errors with a deep traceback', 'pcall(deep, 40, error)', DEEP],
  ['errors in timers', 'world.timer(0, raise)', RAISE],
  ['errors in a handler', 'xpcall(error, error)'],
  ['deep calls', 'if i == count then deep(count, math.random) end', DEEP],
  ['deep calls in coroutines', 'coroutine.wrap(deep)(200, math.random)', DEEP],
  [
    'deep calls with no frames',
    'down(200)',
    'local function down(n) return n == 0 and 0 or 1 + down(n - 1) end',
  ],
  [
    'stopping calls with no frames',
    'down(6, i)',
    'local function down(n, i) return n > 0 and 1 + down(n - 1, i) or i % 16 == 0 and i & 1 or 0 end',
  ],
  ['new coroutines', 'coroutine.wrap(type)(1)'],
  ['yields', 'resume()', 'local resume = coroutine.wrap(function() while true do coroutine.yield() end end)'],
  ['protected calls', 'pcall(type, 1)'],
  [
    'metamethods',
    'local _ = t + t.x',
    'local t = setmetatable({}, { __add = rawequal, __index = rawequal })',
  ],
  ['long lists of arguments', 'select("#", table.unpack(t, 1, 5000))', 'local t = {}'],
  ['long strings', 'local _ = (s .. i):byte(-1)', 'local s = ("x"):rep(1e5)'],
  ['upper and reverse', 's:upper():reverse()', 'local s = ("aé"):rep(1000)'],
  ['short strings as keys', 't["k" .. i % 5000] = i', 'local t = {}'],
  ['new tables', 'local t = {} t[i] = i t[0.5] = i'],
  [
    'new keys in a copied shape',
    'local t = { a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8 } t[k] = 1',
    'local k = "z"',
  ],
  ['a large heap', 'x = x + i * 0.5', 'local x = 0 heap = {} for i = 1, 4e5 do heap[i] = {} end'],
  ['counting memory', 'collectgarbage("count")', 'heap = {} for i = 1, 1e3 do heap[i] = function() end end'],
  ['a weak cache', 'cache[{}] = i', 'local cache = setmetatable({}, { __mode = "k" })'],
  [
    'sorting',
    'for j = 1, 100 do t[j] = j * 37 % 101 end table.sort(t, less)',
    'local t, less = {}, function(a, b) return a < b end',
  ],
  ['moving items', 'table.insert(t, 1, i) table.remove(t, 1)', 'local t = {} for j = 1, 100 do t[j] = j end'],
  ['patterns', 's:find("(.-)(.-)b")', 'local s = ("a"):rep(20)'],
  ['substitutions', 's:gsub("%w", "%0%0")', 'local s = ("a "):rep(50)'],
  ['formatting', '("%5.2f %d %s %q"):format(i / 3, i, i, "a")'],
  ['numbers as text', 'tonumber(tostring(i / 3))'],
  ['packing', 'string.unpack("<i8d", string.pack("<i8d", i, i))'],
  ['powers and angles', 'local _ = math.atan(math.sin(i), i ^ 0.3) + math.log(i)'],
  ['64-bit integers', 'x = (x * 6364136223846793005 + 1) ~ (x >> 7)', 'local x = 1'],
  ['compiling', 'load(s)', 'local s = ("a=a+1 "):rep(50)'],
  ['requiring', 'require("empty")'],
  ['missing modules', 'pcall(require, "autopilto")'],
  ['guidance', 'guidance.elevator_for_altitude_hold(state.quat, state.pos, state.vel, 3000)'],
  ['looking at entities', 'get_entity(0)'],
  ['drawing', 'sortie.label(state.pos, "x", "#ff0000")'],
  [
    'plotting',
    'sortie.plot(names[i % 64 + 1], i)',
    'local names = {} for j = 1, 64 do names[j] = "p" .. j end',
  ],
  ['switching tasks and modes', 'sortie.weights({ a = i % 2, b = 0.5 }) sortie.mode(i % 2)'],
  ['printing', 'print(i)'],
  ['rumble', 'rumble(1, 1, 10)'],
  ['the radio', 'sortie.send("t", i) sortie.receive() sortie.say("x")'],
  ['spawning', 'world.despawn(world.spawn("builtin:debug-entity", state.pos, 0))'],
  ['starting scripts', 'sortie.set_controller(1, "lua heavy")'],
];

const FILES = {
  'ai/empty.lua': '',
  'ai/heavy.lua': 'for _ = 1, 2e5 do end function compute_control() return {} end',
};

/** A large heap is walked only every few ticks. */
const TICKS = 6;
const ROUNDS = 3;

/** Milliseconds a tick, or null if the script could not keep it up. It starts with nothing saved. */
function fly([, body, setup = '']: Way, count: number, ticks = TICKS): number | null {
  const lua = `local count = ${count} ${setup}
    function compute_control(state) for i = 1, count do ${body} end return { throttle = 1 } end`;
  const { library, spec } = stage({ objects: [{ lua }, {}], files: FILES });
  const run = Run.start(library, spec);
  const [self] = run.world.entities;
  const script = scriptOf(self.controller)!;
  script.lua.emptyReserve();
  script.status.spawnsLeft = 0;
  const isGoing = () => self.controls.throttle === 1;
  const ms = cpuMs(() => {
    do run.step();
    while (run.tick < ticks && isGoing());
  });
  return isGoing() ? ms / ticks : null;
}

/** The most repeats that can be kept up, to within 6%. */
function mostRepeats(way: Way): number {
  let [low, high] = [1, 2 ** 20];
  while (high > low + 1 && high > 1.06 * low) {
    const middle = Math.max(low + 1, Math.floor(Math.sqrt(low * high)));
    if (fly(way, middle, 1) === null) high = middle;
    else low = middle;
  }
  while (low >= 1 && fly(way, low) === null) low = Math.floor(0.9 * low);
  if (low < 1) throw new Error(`Not once a tick: ${way[0]}.`);
  return low;
}

export const measure: Measure = () => {
  const plainCount = mostRepeats(PLAIN);
  // The budget is sized for the interpreter, which may be all that a host has.
  const flyPlain = () => inTier(TIERS.interpreted, () => fly(PLAIN, plainCount)!);
  const plainMs: number[] = [];
  const figures = WAYS.map((way): Figure => {
    const count = mostRepeats(way);
    const rounds = Array.from({ length: ROUNDS }, () => [flyPlain(), fly(way, count)!]);
    const [plain, dear] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
    plainMs.push(plain);
    return { name: `${way[0]}, ${count} times a tick`, value: dear / plain, unit: '×' };
  });
  figures.sort((a, b) => b.value - a.value);
  return [
    { name: 'A tick of a plain loop that uses the whole budget', value: Math.min(...plainMs), unit: 'ms' },
    { ...figures[0], name: `The dearest way of ${WAYS.length}, against that`, atMost: 5 },
    ...figures,
  ];
};

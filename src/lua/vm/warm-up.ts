// A JavaScript engine compiles only the branches that it has seen taken, and starts again from scratch each time
// that another is. For the dispatch loop that would be half a dozen long compilations in a flight's first seconds.
// So the first state to be made runs this chunk, which takes every branch, and the loop is compiled once.
import { compile } from './compile';
import type { LuaState } from './state';

const SOURCE = `
local shared, up = { x = 1 }, 0
local class = { __index = { get = function(self, missing) return self.x, missing end } }
local function spread(...) return ... end
local function closes(x) return function() return x end end

local function scene(a, b, text)
  local point, list, object = { x = a, y = b, z = text, w = 1 }, { a, text, nil }, setmetatable({ x = a }, class)
  local c, none, other = a, point.none, { y = 0.5, x = text }
  for _, t in ipairs({ point, other, {}, object }) do t.x, t.y, c = t.y, t.x, t.z end
  shared.x, up, object.x = shared.x, b, text
  list[1], list[2], list[4], list[text] = list[2], a, list[3], list[text]
  for i = 0, 2 do list[i], object[i] = 0.5, list[i] end
  c = a + b - a * b / 3 + 2 / b + (1 - a) * -a + 0.5 * -b
  c = not a, not none, not (a == b), a == none, none == b, text == 'x', 'x' == text, point == list, a == 1
  c = a < b, b < a, a <= b, b <= a, 1 < a, a < 1, text < 'y', none or a, a and b, a or b, none and a
  if none or c then c = not c end
  for i = 2, 1, -0.5 do c = i end
  for _ = math.maxinteger, math.maxinteger do end
  c = object:get(), ('x'):len(), math.abs(-1), type(closes(a)()), select('#', spread(a, b)), rawlen(list)
  local x, y, z = object:get(spread())
  x, y = math.sqrt(2)
  return pcall(spread, math.floor(a))
end

for _ = 1, 12 do
  scene(1, 2, 'x')
  scene(1.5, 2.5, 'y')
  scene(1 << 40, 1 << 41, 'z')
  pcall(closes)
end
while true do end`;

/** Enough for the scenes. The loop at the end then takes the branch that runs out. */
const BUDGET = 20_000;

export function warmUp<Host>(state: LuaState<Host>): void {
  const compiled = compile(SOURCE, 'warm-up', ['x']);
  state.setBudget(BUDGET);
  const outcome = compiled.ok ? state.run(compiled.chunk, undefined as Host) : compiled;
  if (outcome.ok || outcome.error.kind !== 'budget')
    throw new Error('The warm-up broke off.', { cause: outcome });
}

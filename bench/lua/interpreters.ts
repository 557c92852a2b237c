// Three ways to run `ace` over recorded inputs. Each builds the arguments, calls, and reads the controls.
// @ts-expect-error fengari ships no types.
import stock from 'fengari';
import {
  compile,
  defineEnvironment,
  isTable,
  LOAD_BUDGET,
  LuaState,
  type LuaTable,
  type LuaValue,
  textOf,
} from '../../src/lua';
import { readControls } from '../../src/script/bindings/tables';
import { referenceLua } from '../../test/reference-lua';
import { cpuMs } from '../measure';
import type { TickInput, Timing } from './inputs';

const CONTROLS = [
  'elevator',
  'aileron',
  'rudder',
  'throttle',
  'speedbrake',
  'afterburner',
  'gear_down',
  'trigger',
  'release',
  'weapon_station',
];

/** The best of several passes, each by a freshly loaded script. `load` gives the function that flies one tick. */
function bestPass(passes: number, count: number, load: () => (tick: number) => number): Timing {
  let best = Infinity;
  let elevatorSum = 0;
  for (let pass = 0; pass < passes; pass++) {
    const fly = load();
    elevatorSum = 0;
    const ms = cpuMs(() => {
      for (let tick = 0; tick < count; tick++) elevatorSum += Math.min(Math.abs(fly(tick)), 1);
    });
    best = Math.min(best, ms);
  }
  return { microseconds: (1000 * best) / count, elevatorSum };
}

export function timeSortie(source: string, inputs: TickInput[], passes: number): Timing {
  const compiled = compile(source, 'ace');
  if (!compiled.ok) throw new Error(compiled.error.message);
  const environment = defineEnvironment<TickInput>({
    print() {},
    globals: {
      detected_contacts: (call) => call.push(call.host.contacts()),
      ground_elevation: (call) => call.pushFloat(call.host.groundM),
    },
  });
  return bestPass(passes, inputs.length, () => {
    const state = LuaState.create(environment, 0);
    state.setBudget(LOAD_BUDGET);
    state.run(compiled.chunk, inputs[0]);
    const entry = state.global('compute_control');
    return (tick) => {
      state.setBudget(1_000_000);
      const outcome = state.call(entry, [inputs[tick].state(), tick, 1 / 60], inputs[tick]);
      if (!outcome.ok) throw new Error(outcome.error.message);
      return readControls(outcome.values[0] as LuaTable, true).elevator;
    };
  });
}

type Tree = Exclude<LuaValue, object> | [key: Tree, value: Tree][];

function treeOf(value: LuaValue): Tree {
  return isTable(value)
    ? [...value.entries()].map(([key, item]) => [treeOf(key), treeOf(item)])
    : (value as Tree);
}

export function timeStockFengari(source: string, inputs: TickInput[], passes: number): Timing {
  const { lua, lauxlib, lualib, to_luastring } = stock;
  const trees = inputs.map((input) => ({ state: treeOf(input.state()), contacts: treeOf(input.contacts()) }));

  function push(L: unknown, tree: Tree): number {
    if (Array.isArray(tree)) {
      lua.lua_newtable(L);
      for (const [key, value] of tree) lua.lua_rawset(L, -1 - push(L, key) - push(L, value));
    } else if (typeof tree === 'bigint') lua.lua_pushinteger(L, Number(tree));
    else if (typeof tree === 'number') lua.lua_pushnumber(L, tree);
    else if (typeof tree === 'string') lua.lua_pushstring(L, to_luastring(tree, true));
    else lua.lua_pushboolean(L, tree);
    return 1;
  }

  return bestPass(passes, inputs.length, () => {
    let now = 0;
    const L = lauxlib.luaL_newstate();
    lualib.luaL_openlibs(L);
    lua.lua_register(L, 'detected_contacts', () => push(L, trees[now].contacts));
    lua.lua_register(L, 'ground_elevation', () => push(L, inputs[now].groundM));
    if (lauxlib.luaL_dostring(L, to_luastring(source))) throw new Error(lua.lua_tojsstring(L, -1));
    return (tick) => {
      now = tick;
      lua.lua_getglobal(L, 'compute_control');
      const count = push(L, trees[tick].state) + push(L, tick) + push(L, 1 / 60);
      if (lua.lua_pcall(L, count, 1, 0)) throw new Error(lua.lua_tojsstring(L, -1));
      const [elevator] = CONTROLS.map((name, index) => {
        lua.lua_getfield(L, -1 - index, to_luastring(name, true));
        return lua.lua_tonumber(L, -1);
      });
      lua.lua_settop(L, 0);
      return elevator;
    };
  });
}

function literalOf(tree: Tree): string {
  if (!Array.isArray(tree)) return typeof tree === 'string' ? JSON.stringify(tree) : textOf(tree);
  return `{${tree.map(([key, value]) => (typeof key === 'string' ? `${key}=` : '') + literalOf(value)).join()}}`;
}

export function timeReference(source: string, inputs: TickInput[], passes: number): Timing {
  const maker = (table: LuaTable): string => `function() return ${literalOf(treeOf(table))} end`;
  const program = `
    local inputs = {${inputs.map((input) => `{${maker(input.state())}, ${maker(input.contacts())}, ${textOf(input.groundM)}}`).join()}}
    local now = inputs[1]
    function detected_contacts() return now[2]() end
    function ground_elevation() return now[3] end
    local function load_ace(_ENV) ${source} end
    local best, sum = math.huge, 0
    for _ = 1, ${passes} do
      local globals = {}
      for name, value in pairs(_G) do globals[name] = value end
      globals._G = globals
      load_ace(globals)
      sum = 0
      local start = os.clock()
      for tick = 1, #inputs do
        now = inputs[tick]
        local controls = globals.compute_control(now[1](), tick - 1.0, 1 / 60)
        local ${CONTROLS.join()} = ${CONTROLS.map((name) => `controls.${name}`).join()}
        sum = sum + math.min(math.abs(elevator or 0), 1)
      end
      best = math.min(best, os.clock() - start)
    end
    print(1e6 * best / #inputs, sum)`;
  const output = referenceLua.run('assert(load(io.read("a")))()', Buffer.from(program).toString('latin1'));
  const [microseconds, elevatorSum] = output.split('\t').map(Number);
  return { microseconds, elevatorSum };
}

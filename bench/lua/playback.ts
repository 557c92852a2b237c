// Plays a recording to its script, here and in the reference interpreter. Each builds the arguments and the API's
// answers afresh, calls the script, and reads the controls. An answer past those recorded for a tick is the last again.
import {
  compile,
  defineEnvironment,
  Field,
  type HostFunction,
  isTable,
  LOAD_BUDGET,
  type LuaFunction,
  LuaState,
  type LuaValue,
  type Outcome,
  textOf,
} from '../../src/lua';
import { TRACED_CONTROLS } from '../../src/script/runtime/chunks';
import { referenceLua } from '../../test/reference-lua';
import { cpuMs } from '../measure';
import { fresh, type Recording } from './recording';

/** The mean time of a call in the best pass, and the sum of the elevator's travel, by which the two check each other. */
export interface Timing {
  microseconds: number;
  elevatorSum: number;
}

const FIELDS = TRACED_CONTROLS.map((name) => new Field(name));

function chunkOf(source: string, name: string) {
  const compiled = compile(source, name, TRACED_CONTROLS);
  if (!compiled.ok) throw new Error(compiled.error.message);
  return compiled.chunk;
}

function valuesOf(outcome: Outcome): LuaValue[] {
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.values;
}

/** The host of a call. Each tick of each pass has a new one. */
interface Moment {
  readonly tick: number;
}

function answering(byTick: LuaValue[][][]): HostFunction<Moment> {
  let seen: Moment | undefined;
  let [at, answers] = [0, byTick.find(Boolean)!];
  return (call) => {
    if (seen !== call.host) {
      seen = call.host;
      at = 0;
      answers = byTick[seen.tick] ?? answers;
    }
    for (const value of answers[Math.min(at++, answers.length - 1)]) call.push(fresh(value));
  };
}

/** Gives a function that times one pass, by a freshly loaded script. */
export function playHere({ source, modules, seed, isCoroutine, args, answers }: Recording): () => Timing {
  const main = chunkOf(source, 'main');
  const chunks = new Map([...modules].map(([name, text]) => [name, chunkOf(text, name)]));
  const globals = {
    require: (call) => call.run(chunks.get(call.string(1))!),
    guidance: {},
    world: {},
    sortie: {},
  };
  for (const [name, byTick] of answers) {
    const [first, second] = name.split('.');
    if (second) (globals[first] ??= {})[second] = answering(byTick);
    else globals[first] = answering(byTick);
  }
  const environment = defineEnvironment<Moment>({ print() {}, globals });

  return () => {
    const state = LuaState.create(environment, seed);
    state.setBudget(LOAD_BUDGET);
    valuesOf(state.run(main, { tick: 0 }));
    const entry = state.global(isCoroutine ? 'ai_main' : 'compute_control') as LuaFunction;
    const coroutine = isCoroutine && state.held(state.hold(state.createCoroutine(entry)));
    let elevatorSum = 0;
    const ms = cpuMs(() => {
      for (let tick = 1; tick <= args.length; tick++) {
        state.setBudget(1_000_000);
        const given = args[tick - 1].map(fresh);
        const [controls] = valuesOf(
          coroutine ? state.resume(coroutine, given, { tick }) : state.call(entry, given, { tick }),
        );
        if (!isTable(controls)) continue;
        for (const field of FIELDS) controls.number(field);
        elevatorSum += Math.min(Math.abs(controls.number(FIELDS[0]) ?? 0), 1);
      }
    });
    return { microseconds: (1000 * ms) / args.length, elevatorSum };
  };
}

function literalOf(value: LuaValue): string {
  if (isTable(value)) {
    const entries = [...value.entries()];
    return `{${entries.map(([key, item]) => (typeof key === 'string' ? `[${literalOf(key)}]=` : '') + literalOf(item))}}`;
  }
  if (typeof value === 'number' && !Number.isFinite(value)) return `(${Math.sign(value) || 0}/0)`;
  return typeof value === 'string' ? ` [==[\n${value}]==] ` : textOf(value);
}

export function playInReference(recording: Recording, passes: number): Timing {
  const { source, modules, seed, isCoroutine, args, answers } = recording;
  const maker = (values: LuaValue[]): string => `function() return ${values.map(literalOf)} end`;
  const stubs = [...answers].map(([name, byTick]) => {
    const lists = byTick.flatMap((calls, tick) => `[${tick}]={${calls.map(maker)}}`);
    return `${name} = answering((function() return {${lists}} end)(), ${byTick.findIndex(Boolean)})`;
  });
  const program = `
    local tick, moment, write = 0, 0, print
    local function answering(by_tick, first)
      local seen, at, answers = -1, 0, by_tick[first]
      return function()
        if seen ~= moment then seen, at, answers = moment, 0, by_tick[tick] or answers end
        at = at + 1
        return (answers[at] or answers[#answers])()
      end
    end
    guidance, world, atc, sortie, print = {}, {}, {}, {}, function() end
    ${stubs.join('\n')}
    local modules = {${[...modules].map(([name, text]) => `[${literalOf(name)}]=${literalOf(text)}`)}}
    local args = {${args.map(maker)}}
    local best, sum = math.huge, 0
    -- The recording is not the script's garbage, and the collector should not be kept busy by it.
    collectgarbage('generational')
    for _ = 1, ${passes} do
      local globals = {}
      for name, value in pairs(_G) do globals[name] = value end
      globals._G = globals
      function globals.require(name) return assert(load(modules[name], name, 't', globals))() end
      tick, moment, sum = 0, moment + 1, 0
      math.randomseed(${Math.trunc(seed)})
      assert(load(${literalOf(source)}, 'main', 't', globals))()
      local entry = ${isCoroutine ? 'coroutine.wrap(globals.ai_main)' : 'globals.compute_control'}
      local start = os.clock()
      for now = 1, #args do
        tick, moment = now, moment + 1
        local controls = entry(args[now]())
        if controls then
          local ${TRACED_CONTROLS} = ${TRACED_CONTROLS.map((name) => `controls.${name}`)}
          sum = sum + math.min(math.abs(elevator or 0), 1)
        end
      end
      best = math.min(best, os.clock() - start)
    end
    write(1e6 * best / #args, sum)`;
  const output = referenceLua.run('assert(load(io.read("a")))()', Buffer.from(program).toString('latin1'));
  const [microseconds, elevatorSum] = output.split('\t').map(Number);
  return { microseconds, elevatorSum };
}

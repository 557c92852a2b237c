import {
  compile,
  defineEnvironment,
  LOAD_BUDGET,
  type LuaError,
  LuaState,
  type LuaValue,
} from '../../src/lua';

const ENVIRONMENT = defineEnvironment<string[]>({ print: (call, text) => call.host.push(text) });

export function chunkOf(source: string, name = 'script') {
  const compiled = compile(source, name);
  if (!compiled.ok) throw new Error(compiled.error.message);
  return compiled.chunk;
}

/** A state that has run the top level of a script. */
export function loadState(source: string, environment = ENVIRONMENT, seed = 0) {
  const state = LuaState.create(environment, seed);
  state.setBudget(LOAD_BUDGET);
  const outcome = state.run(chunkOf(source), []);
  if (!outcome.ok) throw new Error(outcome.error.message);
  state.markLoaded();
  return state;
}

/** Calls the script's global `tick` on a tick's budget, and gives its results or its error. */
export function tick(state: LuaState<string[]>, ...args: LuaValue[]) {
  state.setBudget(1_000_000);
  const outcome = state.call(state.global('tick'), args, []);
  return outcome.ok ? outcome.values : outcome.error;
}

/** Calls a script until it fails. */
export function failureOf(state: ReturnType<typeof loadState>) {
  for (let ticks = 0; ticks < 2000; ticks++) {
    const result = tick(state);
    if (!Array.isArray(result)) return { ...(result as LuaError), ticks, instructions: state.instructions };
  }
}

import { defineEnvironment } from './library/environment';
import { compile, type LuaError } from './vm/compile';
import { LuaState } from './vm/state';

/** The instructions that a script may take to load, and a plain chunk to run. */
export const LOAD_BUDGET = 20_000_000;

/** `bytes` is the line exactly, one byte to a character, for output that is not UTF-8. */
type Print = (text: string, bytes: string) => void;

const PLAIN = defineEnvironment<Print>({ print: (call, text, bytes) => call.host(text, bytes) });

/** Runs a chunk in the sandbox, with the standard library alone. Returns its error, if it has one. */
export function runPlain(source: string, name: string, print: Print, seed = 0): LuaError | undefined {
  const compiled = compile(source, name);
  if (!compiled.ok) return compiled.error;
  const state = LuaState.create(PLAIN, seed);
  state.setBudget(LOAD_BUDGET);
  const outcome = state.run(compiled.chunk, print);
  return outcome.ok ? undefined : outcome.error;
}

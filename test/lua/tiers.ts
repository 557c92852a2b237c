// Runs one program in the interpreter and as generated code, and notes all that could tell the two apart.
import { defineEnvironment, LuaState, textOf } from '../../src/lua';
import { JIT } from '../../src/lua/vm/jit';
import { chunkOf } from './states';

/** For `JIT.hotAfter`: never; at once, knowing nothing; and after a few visits, assuming what those met. */
export const TIERS = { interpreted: Infinity, eager: 0, warmed: 2 };

export function inTier<Result>(hotAfter: number, work: () => Result) {
  const usual = { ...JIT };
  Object.assign(JIT, { hotAfter, delay: 0, credit: Infinity });
  try {
    return work();
  } finally {
    Object.assign(JIT, usual);
  }
}

function meters({ instructions, globalState }: LuaState<string[]>) {
  return `${instructions} instructions, ${globalState.reserve} in reserve, next measure at ${globalState.nextMeasure}`;
}

const ENVIRONMENT = defineEnvironment<string[]>({
  print: (call, text) =>
    call.host.push(`${text} (${meters(call.state)}, ${call.state.measureBytes()} bytes)`),
});

const PRELUDE = `function closer(name) return setmetatable({}, { __close = function(_, ...) print(name, ...) end }) end`;

/**
 * Runs a probe several times as a coroutine, which is resumed in a copy of its state after each yield. One round has a
 * budget that runs out on the way.
 */
export function transcriptOf(probe: string, budget = 200_000) {
  const lines: string[] = [];
  let chunk;
  try {
    chunk = chunkOf(`return ${probe}`);
  } catch {
    try {
      chunk = chunkOf(probe);
    } catch (error) {
      return [String(error)];
    }
  }
  let state = LuaState.create(ENVIRONMENT, 1);
  state.setBudget(1000);
  state.run(chunkOf(PRELUDE), lines);
  let spent = 0;
  for (let round = 0; round < 5; round++) {
    const before = state.instructions;
    const handle = state.hold(state.createCoroutine(state.load(chunk)));
    state.setBudget(round === 4 ? Math.floor(0.7 * spent) : budget);
    for (let resumes = 0; resumes < 20; resumes++) {
      const outcome = state.resume(state.held(handle), [BigInt(round)], lines);
      lines.push(
        outcome.ok ? outcome.values.map(textOf).join() : JSON.stringify(outcome.error),
        meters(state),
      );
      if (!outcome.ok && outcome.error.kind !== 'runtime') return lines;
      lines.push(`${state.measureBytes()} bytes`);
      if (!outcome.ok || !outcome.yielded) break;
      state = state.clone();
    }
    spent = state.instructions - before;
  }
  return lines;
}

/** The first probe on which generated code and the interpreter differ. */
export function disagreementIn(probes: string[], budget?: number) {
  for (const probe of probes) {
    const wanted = inTier(TIERS.interpreted, () => transcriptOf(probe, budget));
    for (const tier of ['eager', 'warmed'] as const) {
      const found = inTier(TIERS[tier], () => transcriptOf(probe, budget));
      const at = [...wanted, ''].findIndex((line, index) => line !== (found[index] ?? ''));
      if (at >= 0) return { probe, tier, wanted: wanted[at], found: found[at] };
    }
  }
}

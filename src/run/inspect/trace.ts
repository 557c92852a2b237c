// Nothing of how a script ran is recorded. It is found out by flying the tick again, on a copy, and watching.
import {
  type LineTrace,
  type Place,
  type Trace,
  type TraceOptions,
  Tracer,
  treeOf,
  type ValueTree,
  type Variable,
  waitsOf,
} from '../../lua';
import { type ScriptController, scriptOf, sourceOf } from '../../script';
import { living, type SourceLine } from '../../sim';
import type { Run } from '../run';
import type { Studio } from '../studio';

export type TracedLine = SourceLine & Omit<LineTrace, keyof Place>;

/** What one script did on one tick. */
export interface ScriptTrace {
  /** In the order in which they first ran. */
  readonly lines: readonly TracedLine[];
  /** What the entry point returned or yielded. */
  readonly controls: ValueTree;
  /** Where `ai_main` waits once the tick is over, innermost call first. */
  readonly waits: readonly (SourceLine & { readonly variables: readonly Variable[] })[];
  readonly instructions: number;
}

/** Flies a tick, tracing one entity's script if it has one. */
export function stepTraced(
  run: Run,
  entity: number,
  options: TraceOptions,
): { script: ScriptController; trace: Trace } | null {
  run.applyInputs();
  const script = scriptOf(living(run.world, entity)?.controller ?? null);
  const tracer = script && script.course.phase !== 'stopped' ? new Tracer(script.lua, options) : null;
  run.step();
  return script && tracer && { script, trace: tracer.finish() };
}

/** Swaps each chunk's name for its file, and leaves out code that a script made with `load`. */
export function inFiles<Item extends Place>(
  { course }: ScriptController,
  items: readonly Item[],
): (Omit<Item, 'chunk'> & SourceLine)[] {
  return items.flatMap((item) => {
    const { chunk, ...rest } = item;
    const source = sourceOf({ chunk, line: item.line }, course.chunks);
    return source ? [{ ...rest, ...source }] : [];
  });
}

/** Null if no script of this entity's ran on that tick. */
export function traceTick(studio: Studio, entity: number, tick: number): ScriptTrace | null {
  const traced = stepTraced(studio.runAt(tick), entity, { variables: true });
  if (!traced) return null;
  const { script, trace } = traced;
  const { phase, coroutine } = script.course;
  return {
    lines: inFiles(script, trace.lines),
    controls: treeOf(script.answer),
    waits: phase === 'coroutine' ? inFiles(script, waitsOf(script.lua.held(coroutine))) : [],
    instructions: trace.lines.reduce((sum, line) => sum + line.instructions, 0),
  };
}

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
import type { Script } from '../../pack';
import { type ScriptController, scriptOf, sourceOf } from '../../script';
import {
  explainShots,
  explainSight,
  living,
  type ShotVerdict,
  type SightExplanation,
  type SourceLine,
} from '../../sim';
import type { Run } from '../live/run';
import type { RunRecorder } from '../live/run-recorder';

export type TracedLine = SourceLine & Omit<LineTrace, keyof Place>;

/** What one script did on one tick. */
export interface ScriptTrace {
  /** In the order in which they first ran. */
  readonly lines: readonly TracedLine[];
  /** The line that ran last: the one that gave the controls, unless it raised an error. */
  readonly last: SourceLine | null;
  /** The script and its modules, as they were on that tick. */
  readonly files: readonly Script[];
  /** What the entry point returned or yielded. */
  readonly controls: ValueTree;
  /** Where `ai_main` waits once the tick is over, innermost call first. */
  readonly waits: readonly (SourceLine & { readonly variables: readonly Variable[] })[];
  readonly instructions: number;
}

/** Whether an entity has been in a run's world, and is gone. */
export function hasLeft({ world }: Run, entity: number): boolean {
  return entity < world.nextId && !world.byId.has(entity);
}

/** Flies a tick, tracing one entity's script if it has one. */
export function stepTraced(
  run: Run,
  entity: number,
  optionsFor: (script: ScriptController) => TraceOptions,
): { script: ScriptController; trace: Trace } | null {
  run.applyInputs();
  const script = scriptOf(living(run.world, entity)?.controller ?? null);
  const tracer =
    script && script.status.phase !== 'stopped' ? new Tracer(script.lua, optionsFor(script)) : null;
  run.step();
  return script && tracer && { script, trace: tracer.finish() };
}

/** Swaps each chunk's name for its file, and leaves out code that a script made with `load`. */
function inFiles<Item extends Place>(
  { status }: ScriptController,
  items: readonly Item[],
): (Omit<Item, 'chunk'> & SourceLine)[] {
  return items.flatMap((item) => {
    const { chunk, ...rest } = item;
    const source = sourceOf({ chunk, line: item.line }, status.chunks);
    return source ? [{ ...rest, ...source }] : [];
  });
}

/** Null if no script of this entity's ran on that tick. It is much quicker without `variables`. */
export function traceTick(
  recorder: RunRecorder,
  entity: number,
  tick: number,
  variables = true,
): ScriptTrace | null {
  const traced = stepTraced(recorder.runAt(tick), entity, () => ({ variables }));
  if (!traced) return null;
  const { script, trace } = traced;
  const { phase, coroutine, chunks } = script.status;
  const waits = phase === 'coroutine' ? waitsOf(script.lua.held(coroutine)) : [];
  // A line that waits is not done, so its scope is the one in which it waits.
  for (const wait of variables ? waits : []) {
    const waiting = trace.lines.find(({ chunk, line }) => chunk === wait.chunk && line === wait.line);
    if (waiting && waiting.visits.length === waiting.hits - 1) waiting.visits.push(wait.variables);
  }
  return {
    lines: inFiles(script, trace.lines),
    last: sourceOf(trace.last, chunks),
    files: [...chunks.values()],
    controls: treeOf(script.answer),
    waits: inFiles(script, waits),
    instructions: trace.lines.reduce((sum, line) => sum + line.instructions, 0),
  };
}

export interface WhyNot {
  /** Null for an observer with no sensors. */
  readonly sight: SightExplanation | null;
  readonly shots: readonly ShotVerdict[];
}

/** Why one entity does or does not see another on a tick, and what each station would do. Null unless both are alive. */
export function whyNot(
  recorder: RunRecorder,
  tick: number,
  observerId: number,
  targetId: number,
): WhyNot | null {
  let answer: WhyNot | null = null;
  recorder.runAt(tick).step((world) => {
    const [observer, target] = [living(world, observerId), living(world, targetId)];
    if (!observer || !target || observer === target) return;
    answer = { sight: explainSight(world, observer, target), shots: explainShots(world, observer, target) };
  });
  return answer;
}

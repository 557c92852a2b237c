import { Condition, type TraceOptions } from '../../lua';
import { chunkName, type ScriptController } from '../../script';
import type { SourceLine } from '../../sim';
import type { Job } from '../job';
import type { RunRecorder } from '../live/run-recorder';
import { SNAPSHOT_TICKS } from '../live/snapshots';
import { renumbering } from './renumber';
import { hasLeft, stepTraced } from './trace';

export interface LineQuery {
  readonly entity: number;
  readonly source: SourceLine;
  /** The version of the file in which the line is numbered, if that may not be the one that is flown. */
  readonly text?: string;
  /** The search starts beside this tick, and never finds it. */
  readonly fromTick: number;
  readonly direction: 'next' | 'previous';
  /** A Lua expression in the line's scope, tested just before it runs. Blank for none. */
  readonly condition: string;
}

export interface LineResult {
  /** Null if the recording holds no such tick. */
  readonly tick: number | null;
  /** Why the condition does not compile, or the first error that it raised. */
  readonly problem: string | null;
}

/** Finds the nearest recorded tick on which a line ran for an entity. */
export function* findRun(
  recorder: RunRecorder,
  { entity, source, text, fromTick, direction, condition: expression }: LineQuery,
): Job<LineResult> {
  const condition = expression.trim() === '' ? undefined : new Condition(expression);
  if (condition?.problem) return { tick: null, problem: condition.problem };
  const chunk = chunkName(source);
  const lineByVersion = new Map<string | undefined, number | null>([[undefined, source.line]]);
  const forward = direction === 'next';
  const total = Math.max(1, forward ? recorder.tick - fromTick : fromTick);
  let problem: string | null = null;
  let flown = 0;

  function optionsFor({ status }: ScriptController): TraceOptions {
    const version = text === undefined ? undefined : status.chunks.get(chunk)?.text;
    if (!lineByVersion.has(version)) lineByVersion.set(version, renumbering(text!, version!)(source.line));
    const line = lineByVersion.get(version);
    return line ? { watch: { chunk, line, condition } } : {};
  }

  function* scan(start: number, end: number): Job<number | null> {
    let found = null;
    for (
      const run = recorder.runAt(start);
      run.tick < end && !hasLeft(run, entity) && !(forward && found !== null);
    ) {
      const trace = stepTraced(run, entity, optionsFor)?.trace;
      if (trace?.matched) found = run.tick - 1;
      problem ??= trace?.conditionError ?? null;
      yield ++flown / total;
    }
    return found;
  }

  // Time only runs forward, so a search backward flies from one snapshot to the next, the latest first.
  let tick = forward ? yield* scan(fromTick + 1, recorder.tick) : null;
  for (let end = Math.min(fromTick, recorder.tick); !forward && end > 0 && tick === null;) {
    const start = Math.floor((end - 1) / SNAPSHOT_TICKS) * SNAPSHOT_TICKS;
    tick = yield* scan(start, end);
    end = start;
  }
  return { tick, problem };
}

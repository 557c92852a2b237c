import { compile } from '../../lua';
import { chunkName } from '../../script';
import type { RunRecorder } from '../live/run-recorder';
import { type Change, UnusableInput } from '../spec';

export type Edit = Extract<Change, { kind: 'edit' }>;

/**
 * Has a run go on from a tick with edited scripts, and gives what it says of them: the variables that it cannot
 * keep, and errors on loading. Throws `UnusableInput`, having changed nothing, if one does not compile.
 */
export function revise(recorder: RunRecorder, tick: number, edits: readonly Edit[]): string[] {
  for (const edit of edits) {
    const compiled = compile(edit.text, chunkName(edit));
    if (!compiled.ok) throw new UnusableInput(compiled.error.message);
  }
  for (const edit of edits) recorder.input(tick, edit);

  const run = recorder.runAt(tick);
  const before = run.world.events.length;
  run.applyInputs();
  const remarks = run.world.events
    .slice(before)
    .flatMap((event) => (event.kind === 'log' && event.level !== 'print' ? [event.text] : []));
  return [...new Set(remarks)];
}

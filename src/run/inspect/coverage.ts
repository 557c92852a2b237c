import { type LineTrace, Tracer } from '../../lua';
import type { Script } from '../../pack';
import { ScriptController } from '../../script';
import { living, type SourceLine } from '../../sim';
import type { Job } from '../job';
import type { Run } from '../live/run';
import type { RunRecorder } from '../live/run-recorder';
import { renumbering } from './renumber';
import { hasLeft, stepTraced } from './trace';

/** A line that ran only while its script loaded has no ticks and no instructions. */
export interface CoveredLine extends SourceLine {
  readonly ticks: number;
  readonly instructions: number;
}

/** Where one entity's script spent the run. */
export interface Coverage {
  /** On how many ticks the script ran. */
  readonly ticks: number;
  /** Each file as it last ran. The lines are numbered in these. */
  readonly files: readonly Script[];
  readonly lines: readonly CoveredLine[];
}

/** The totals of one file. They follow its lines through an edit in flight. */
class Ledger {
  totals = new Map<number, { ticks: number; instructions: number }>();

  constructor(public file: Script) {}

  add(file: Script, line: number, ticks: number, instructions: number): void {
    if (file.text !== this.file.text) this.revise(file);
    const total = this.totals.get(line) ?? { ticks: 0, instructions: 0 };
    total.ticks += ticks;
    total.instructions += instructions;
    this.totals.set(line, total);
  }

  private revise(file: Script): void {
    const renumber = renumbering(this.file.text, file.text);
    const kept = [...this.totals].flatMap(([line, total]) => {
      const moved = renumber(line);
      return moved === null ? [] : [[moved, total] as const];
    });
    [this.file, this.totals] = [file, new Map(kept)];
  }
}

/** A top level has run before anything can watch it, so it is run again, in a world that is thrown away. */
function linesAtLoad(run: Run, entity: number, { label, status }: ScriptController): LineTrace[] {
  const { world } = run.fork();
  const self = living(world, entity);
  let tracer: Tracer | undefined;
  if (self) ScriptController.load(label, status.script, self, world, (lua) => (tracer = new Tracer(lua)));
  return tracer?.finish().lines ?? [];
}

/** Flies all that is recorded again, until the entity is gone. */
export function* coverageOf(recorder: RunRecorder, entity: number): Job<Coverage> {
  const ledgers = new Map<string, Ledger>();
  let current: ScriptController | null = null;
  let ticks = 0;

  function count({ chunk, line, instructions }: LineTrace, inFlight: boolean): void {
    const file = current!.status.chunks.get(chunk);
    if (!file) return;
    if (!ledgers.has(chunk)) ledgers.set(chunk, new Ledger(file));
    ledgers.get(chunk)!.add(file, line, inFlight ? 1 : 0, inFlight ? instructions : 0);
  }

  for (const run = recorder.runAt(0); run.tick < recorder.tick && !hasLeft(run, entity);) {
    const traced = stepTraced(run, entity, () => ({}));
    if (traced && traced.script !== current) {
      current = traced.script;
      for (const line of linesAtLoad(run, entity, current)) count(line, false);
    }
    if (traced) ticks++;
    for (const line of traced?.trace.lines ?? []) count(line, true);
    yield run.tick / recorder.tick;
  }
  return {
    ticks,
    files: [...ledgers.values()].map(({ file }) => file),
    lines: [...ledgers.values()].flatMap(({ file: { pack, path }, totals }) =>
      [...totals].map(([line, total]) => ({ pack, path, line, ...total })),
    ),
  };
}

import { chunkName } from '../../script';
import type { SourceLine } from '../../sim';
import type { Studio } from '../studio';
import type { Job } from './job';
import { inFiles, stepTraced } from './trace';

/** Where one entity's script spent the run. A top level ran before the first tick, and is not counted. */
export interface Coverage {
  /** On how many ticks the script ran. */
  readonly ticks: number;
  /** Each line that ever ran: on how many ticks, and the instructions that it took in all. */
  readonly lines: readonly (SourceLine & { ticks: number; instructions: number })[];
}

/** Flies all that is recorded again, until the entity is gone. */
export function* coverageOf(studio: Studio, entity: number): Job<Coverage> {
  const totals = new Map<string, Coverage['lines'][number]>();
  const end = studio.tick;
  let ticks = 0;
  for (
    const run = studio.runAt(0);
    run.tick < end && (entity >= run.world.nextId || run.world.byId.has(entity));
  ) {
    const traced = stepTraced(run, entity, {});
    if (traced) ticks++;
    for (const { pack, path, line, instructions } of traced
      ? inFiles(traced.script, traced.trace.lines)
      : []) {
      const key = `${chunkName({ pack, path })}:${line}`;
      const total = totals.get(key) ?? { pack, path, line, ticks: 0, instructions: 0 };
      total.ticks++;
      total.instructions += instructions;
      totals.set(key, total);
    }
    yield run.tick / end;
  }
  return { ticks, lines: [...totals.values()] };
}

// A `--param` that no script asks for changes nothing, and is most likely misspelt.
import { TICKS_PER_SECOND } from '../math';
import { didYouMean } from '../pack';
import type { Run } from '../run';
import { printNotice, type Terminal } from './terminal';

/** The keys that would have set something in these runs of one mission so far, and the given keys that have not. */
function keysOf(runs: readonly Run[]): { read: string[]; unread: string[] } {
  const names = runs.flatMap((run) => run.status().params.map(({ name }) => name));
  const objects = runs[0].world.stage.mission.objects.map(({ id }) => id);
  const read = [...names, ...objects.flatMap((id) => names.map((name) => `${id}/${name}`))];
  return { read, unread: Object.keys(runs[0].spec.params).filter((key) => !read.includes(key)) };
}

/** Flies on any of the runs that have not ended, for as long as a parameter is unread. */
export function warnOfUnreadParams(terminal: Terminal, runs: readonly Run[]): void {
  while (keysOf(runs).unread.length > 0 && runs.some(({ done }) => !done))
    for (const run of runs) for (let tick = 0; tick < TICKS_PER_SECOND && !run.done; tick++) run.step();

  const { read, unread } = keysOf(runs);
  for (const key of unread)
    printNotice(terminal, `warning: No script read the parameter "${key}".${didYouMean(key, read)}`);
}

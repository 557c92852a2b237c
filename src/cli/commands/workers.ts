// Flying on every core.
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Option } from 'commander';
import type { Library } from '../../pack';
import { type FlightRunner, localRunner, pooledRunner } from '../../run';
import { libraryOf, type PackSnapshot, snapshotOf } from '../io/pack-snapshot';
import { missionNamed, PackList } from '../io/packs';
import { showProgress, type Terminal } from '../io/terminal';
import { numberIn } from './command';

/** Who flies where, and the files that they fly, which no longer depend on the disk. */
export interface Matchup {
  readonly snapshot: PackSnapshot;
  readonly library: Library;
  readonly mission: string;
  /** The `ai:` line of each controller. */
  readonly lines: readonly string[];
}

export function loadMatchup(
  packs: readonly string[],
  mission: string,
  controllers: readonly string[],
): Matchup {
  const list = new PackList(packs);
  const lines = controllers.map((controller) => list.controller(controller));
  const name = list.mission(mission);
  const snapshot = snapshotOf(list.library());
  const library = libraryOf(snapshot);
  missionNamed(library, name);
  return { snapshot, library, mission: name, lines };
}

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'how many flights at once')
    .argParser(numberIn(1, 256, { whole: true }))
    .default(availableParallelism(), 'one a core');
}

/** Beside this module, whether that is the source or the bundle. */
const WORKER = new URL(`./flight-worker${extname(import.meta.url)}`, import.meta.url);

/** Does some work on `jobs` threads, under a progress bar of its flights. */
export async function withWorkers<Result>(
  { snapshot, library }: Matchup,
  { jobs, flights }: { jobs: number; flights: number },
  terminal: Terminal,
  work: (runner: FlightRunner) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(jobs, flights);
  const workers =
    count > 1 ? Array.from({ length: count }, () => new Worker(WORKER, { workerData: snapshot })) : [];
  const members =
    count > 1 ? workers.map((worker) => wrap<FlightRunner>(nodeEndpoint(worker))) : [localRunner(library)];
  const crashes = workers.map((worker) => new Promise<never>((_, reject) => worker.once('error', reject)));
  const progress = showProgress(terminal, flights, 'flights');
  let flown = 0;
  try {
    return await Promise.race([work(pooledRunner(members, () => progress.update(++flown))), ...crashes]);
  } finally {
    progress.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

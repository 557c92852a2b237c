// Flying on every core.
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Option } from 'commander';
import type { Library } from '../../pack';
import { type FlightRunner, localRunner, pooledRunner } from '../../run';
import { missionNamed, PackList } from '../io/packs';
import { showProgress, type Terminal } from '../io/terminal';
import { numberIn } from './command';

/** The words of a command line that decide its library. Each thread loads the packs again from them. */
export interface Matchup {
  readonly packs: readonly string[];
  readonly mission: string;
  readonly controllers: readonly string[];
}

export interface LoadedMatchup {
  readonly library: Library;
  readonly mission: string;
  /** The `ai:` line of each controller. */
  readonly lines: readonly string[];
}

export function loadMatchup({ packs, mission, controllers }: Matchup): LoadedMatchup {
  const list = new PackList(packs);
  const lines = controllers.map((controller) => list.controller(controller));
  const name = list.mission(mission);
  const library = list.library();
  missionNamed(library, name);
  return { lines, mission: name, library };
}

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'how many flights at once')
    .argParser(numberIn(1, 256, { whole: true }))
    .default(availableParallelism(), 'one a core');
}

/** Beside this module, whether that is the source or the bundle. */
const WORKER = new URL(`./flight-worker${extname(import.meta.url)}`, import.meta.url);

/** Does some work with a runner of `jobs`, under a progress bar of its flights. */
export async function withWorkers<Result>(
  { matchup, library, jobs, flights }: { matchup: Matchup; library: Library; jobs: number; flights: number },
  terminal: Terminal,
  work: (runner: FlightRunner) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(jobs, flights);
  const workers =
    count > 1 ? Array.from({ length: count }, () => new Worker(WORKER, { workerData: matchup })) : [];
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

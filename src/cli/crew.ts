// Flying on every core.
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Option } from 'commander';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { Library } from '../pack';
import { type FlightRunner, pooledRunner, localRunner } from '../run';
import { numberIn } from './command';
import { missionNamed } from './missions';
import { PackList } from './packs';
import { showProgress } from './progress';
import type { Terminal } from './terminal';

/** The words of a command line that decide its library. Each thread loads the packs again from them. */
export interface Venue {
  readonly packs: readonly string[];
  readonly mission: string;
  readonly controllers: readonly string[];
}

export interface OpenVenue {
  readonly library: Library;
  readonly mission: string;
  /** The `ai:` line of each controller. */
  readonly lines: readonly string[];
}

export function openVenue({ packs, mission, controllers }: Venue): OpenVenue {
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
const WORKER = new URL(`./crew-worker${extname(import.meta.url)}`, import.meta.url);

/** Does some work with a crew of `jobs`, under a progress bar of its flights. */
export async function withCrew<Result>(
  { venue, library, jobs, flights }: { venue: Venue; library: Library; jobs: number; flights: number },
  terminal: Terminal,
  work: (crew: FlightRunner) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(jobs, flights);
  const workers =
    count > 1 ? Array.from({ length: count }, () => new Worker(WORKER, { workerData: venue })) : [];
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

// What the commands that fly many flights share: their flags, their files, and a pool with a thread for each core.
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { InvalidArgumentError, Option } from 'commander';
import type { Library } from '../../pack';
import {
  type FlightPool,
  type FlightRunner,
  hiddenFileWarnings,
  localRunner,
  pooledRunner,
  Run,
  type RunSpec,
  type Shard,
  START_MODES,
  type StartMode,
  UnusableInput,
} from '../../run';
import { libraryOf, type PackSnapshot, snapshotOf } from '../io/pack-snapshot';
import { missionNamed, PackList } from '../io/packs';
import { printNotice, showProgress, type Terminal } from '../io/terminal';
import { numberIn } from './command';
import { warnOfUnreadParams } from './run-options';

/** The files that are flown, which no longer depend on the disk. */
export interface LoadedPacks {
  readonly snapshot: PackSnapshot;
  readonly library: Library;
}

export function loadOnce(packs: PackList): LoadedPacks {
  const snapshot = snapshotOf(packs.library());
  return { snapshot, library: libraryOf(snapshot) };
}

/** Who flies where. */
export interface Lineup extends LoadedPacks {
  readonly packs: PackList;
  readonly mission: string;
  /** The `ai:` line of each controller. */
  readonly lines: readonly string[];
}

export function loadLineup(
  packs: readonly string[],
  mission: string,
  controllers: readonly string[],
): Lineup {
  const list = new PackList(packs);
  const lines = controllers.map((controller) => list.controller(controller));
  const name = list.mission(mission);
  const loaded = loadOnce(list);
  missionNamed(loaded.library, name);
  return { ...loaded, packs: list, mission: name, lines };
}

/** Starts a few of the flights, so that what cannot be flown is refused before the work, and warns of what they show. */
export function tryOut(library: Library, specs: readonly RunSpec[], terminal: Terminal): void {
  const runs = specs.map((spec) => Run.start(library, spec));
  for (const warning of new Set(runs.flatMap(({ world }) => hiddenFileWarnings(world))))
    printNotice(terminal, `warning: ${warning}`);
  warnOfUnreadParams(terminal, runs);
}

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'how many flights at once')
    .argParser(numberIn(1, 256, { whole: true }))
    .default(availableParallelism(), 'one a core');
}

export function shardOption(): Option {
  return new Option('--shard <i/n>', 'fly only this part; "sortie merge" joins the parts').argParser(
    (text): Shard => {
      const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
      if (index >= 1 && index <= count) return { index, count };
      throw new InvalidArgumentError('It must be like 2/4: a part, counted from 1, and the number of parts.');
    },
  );
}

export function startsOption(): Option {
  return new Option(
    '--starts <how>',
    "varied, unless --start is given: another start for each seed. fixed: always the mission's own",
  ).choices(START_MODES);
}

export function startModeOf({ starts, start }: { starts?: StartMode; start?: number }): StartMode {
  if (starts === 'varied' && start !== undefined)
    throw new UnusableInput('--start flies one start, so it does not go with --starts varied.');
  return starts ?? (start === undefined ? 'varied' : 'fixed');
}

/** Beside this module, whether that is the source or the bundle. */
const WORKER = new URL(`./flight-worker${extname(import.meta.url)}`, import.meta.url);

/** An error that crosses from a thread keeps its name, and loses its class. */
function revive(error: unknown): never {
  throw error instanceof Error && error.name === 'UnusableInput' ? new UnusableInput(error.message) : error;
}

/** Does some work on `jobs` threads, under a progress bar of its flights. */
export async function withWorkers<Result>(
  { snapshot, library }: LoadedPacks,
  { jobs, flights, unit = 'flights' }: { jobs: number; flights: number; unit?: string },
  terminal: Terminal,
  work: (pool: FlightPool) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(jobs, flights);
  const workers =
    count > 1 ? Array.from({ length: count }, () => new Worker(WORKER, { workerData: snapshot })) : [];
  const members =
    count > 1 ? workers.map((worker) => wrap<FlightRunner>(nodeEndpoint(worker))) : [localRunner(library)];
  const crashes = workers.map((worker) => new Promise<never>((_, reject) => worker.once('error', reject)));
  const progress = showProgress(terminal, flights, unit);
  const finished = new AbortController();
  let flown = 0;
  try {
    const pool = pooledRunner(members, () => progress.update(Math.min(++flown, flights)), finished.signal);
    return await Promise.race([work(pool).catch(revive), ...crashes]);
  } finally {
    finished.abort();
    progress.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

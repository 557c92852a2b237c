import { type Remote, wrap } from 'comlink';
import type { FlightRunner, RunSpec } from '../../../run';
import { pooledRunner } from '../../../run/arena/runner';
import { app } from '../../common/app';
import type { PoolWorker } from '../../worker/pool-worker';

/** Work on other threads, which ends when its signal is aborted. */
export interface PoolSpec {
  readonly signal: AbortSignal;
  /** How many flights it can keep going at once. One core each is the most that it gets. */
  readonly flights: number;
  onFlown?(): void;
}

/** Starts workers with the packs and edits as they are now. `first` answers questions about them. */
export async function withPool<Result>(
  { signal, flights, onFlown }: PoolSpec,
  work: (runner: FlightRunner, first: Remote<PoolWorker>) => Promise<Result>,
): Promise<Result> {
  if (app.source.get().current?.kind === 'replay')
    throw new Error('A replay is open. Choose a mission first.');
  const workers = Array.from(
    { length: Math.max(1, Math.min(flights, navigator.hardwareConcurrency)) },
    () =>
      new Worker(new URL('../../worker/pool-worker.ts', import.meta.url), { type: 'module', name: 'arena' }),
  );
  const interrupted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    for (const worker of workers)
      worker.onerror = ({ message }) => reject(new Error(message ?? 'A worker did not load.'));
  });
  const apis = workers.map((worker) => wrap<PoolWorker>(worker));
  const { edits } = app.files.get();
  try {
    const loaded = Promise.all(
      apis.map((api) =>
        api.load(
          app.packs.entries().map(({ source }) => source),
          edits,
        ),
      ),
    );
    return await Promise.race([interrupted, loaded.then(() => work(pooledRunner(apis, onFlown), apis[0]))]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

/** The page's seed and settings, on another mission and with nothing swapped or tuned. */
export function plainSpec(mission: string): RunSpec {
  return { ...app.settings.get(), mission, ai: {}, params: {}, inputs: [] };
}

/** An `ai:` line, as a result names it. */
export function pilotName(line: string): string {
  return line.replace(/^lua /, '');
}

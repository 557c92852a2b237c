import { type Remote, wrap } from 'comlink';
import type { FlightRunner } from '../../../run';
import { pooledRunner } from '../../../run/arena/runner';
import { packSources } from '../../flight/library';
import { useFiles } from '../../stores/files';
import type { PoolWorker } from '../../worker/pool-worker';

/** Work on other threads, which ends when its signal is aborted. */
export interface Shift {
  readonly signal: AbortSignal;
  /** How many flights it can keep going at once. One core each is the most that it gets. */
  readonly flights: number;
  onFlown?(): void;
}

/** Starts workers with the packs and edits as they are now. `scout` answers questions about them. */
export async function withPool<Result>(
  { signal, flights, onFlown }: Shift,
  work: (crew: FlightRunner, scout: Remote<PoolWorker>) => Promise<Result>,
): Promise<Result> {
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
  const members = workers.map((worker) => wrap<PoolWorker>(worker));
  const { edits } = useFiles.getState();
  try {
    const loaded = Promise.all(members.map((member) => member.load(packSources(), edits)));
    return await Promise.race([
      interrupted,
      loaded.then(() => work(pooledRunner(members, onFlown), members[0])),
    ]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

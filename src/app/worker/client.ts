import { type Remote, wrap } from 'comlink';
import type { WorkerApi } from './worker';

const api = wrap<WorkerApi>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

/** Asks the worker for something. Rejects if the watchdog restarts the worker meanwhile. */
export function callWorker<T>(call: (api: Remote<WorkerApi>) => Promise<T>): Promise<T> {
  return call(api);
}

import { type Remote, wrap } from 'comlink';
import { notify } from '../stores/notices';
import { PATIENCE_S, watch } from './watchdog';
import type { WorkerApi } from './worker';

export type { WorkerApi };

const restartListeners = new Set<() => void>();
const pending = new Set<(reason: Error) => void>();
let api = launch();

function launch(): Remote<WorkerApi> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'simulator' });
  const remote = wrap<WorkerApi>(worker);
  worker.onerror = ({ message }) =>
    notify({
      topic: 'worker',
      tone: 'bad',
      text: `The simulator failed: ${message ?? 'its code did not load.'}`,
    });
  const callOff = watch(
    () => remote.ping(),
    () => {
      callOff();
      worker.terminate();
      restart();
    },
  );
  return remote;
}

function restart(): void {
  api = launch();
  for (const reject of pending) reject(new DOMException('The simulator was restarted.', 'AbortError'));
  pending.clear();
  for (const listener of restartListeners) listener();
  notify({
    topic: 'worker',
    tone: 'bad',
    text: `The simulator did not answer for ${PATIENCE_S} seconds, so it was restarted. Your edits and the flight so far are kept. Run to fly again.`,
  });
}

/** Asks the worker for something. Rejects with an `AbortError` if the watchdog restarts the worker meanwhile. */
export function callWorker<T>(call: (api: Remote<WorkerApi>) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    pending.add(reject);
    call(api)
      .then(resolve, reject)
      .finally(() => pending.delete(reject));
  });
}

/** A restarted worker holds no packs and no run. */
export function onWorkerRestart(listener: () => void): void {
  restartListeners.add(listener);
}

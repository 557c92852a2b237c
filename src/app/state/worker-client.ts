// The page's side of the simulation's worker, with the one watch for a worker that hangs.
import { type Remote, transfer } from 'comlink';
import type { WorkerApi } from '../worker/api';
import type { Notices } from './screen';
import { createStore, type Store } from './store';

/** How to start a worker, and the packs that every one is given. */
export interface WorkerHost {
  launch(onError: (message: string) => void): { readonly api: Remote<WorkerApi>; terminate(): void };
  readonly bundled: readonly { readonly id: string; readonly url: string }[];
}

export type WorkerCall<Result> = (api: Remote<WorkerApi>) => Promise<Result>;

/** A call that reports to a port. */
export type PortCall<Result> = (api: Remote<WorkerApi>, port: MessagePort) => Promise<Result>;

interface WorkerState {
  /** It has not answered for `SILENCE_S`. That stays so over a restart, until the new worker answers. */
  readonly silent: boolean;
  /** A restarted worker holds no packs and no run. */
  readonly restarts: number;
}

export interface WorkerClient extends Store<WorkerState> {
  /** Rejects with an `AbortError` if the worker is restarted meanwhile. For a question about the run, see `Run.ask`. */
  call<Result>(call: WorkerCall<Result>): Promise<Result>;
  /** Long work, which `signal` abandons. Progress is from 0 to 1. The other end is `runJob`. */
  job<Result>(
    start: PortCall<Result>,
    signal: AbortSignal,
    onProgress?: (fraction: number) => void,
  ): Promise<Result>;
  stop(): void;
}

/** Well short of a restart, since people reload before that. */
const SILENCE_S = 4;
const RESTART_S = 20;

/** The worker is launched by the first call. */
export function createWorkerClient(host: WorkerHost, notices: Notices): WorkerClient {
  const [store, set] = createStore<WorkerState>({ silent: false, restarts: 0 });
  const pending = new Set<(reason: Error) => void>();
  let worker: { readonly api: Remote<WorkerApi>; stop(): void } | null = null;
  const alarm = (text: string) => notices.notify({ topic: 'worker', tone: 'bad', text });

  function launch(): NonNullable<typeof worker> {
    const { api, terminate } = host.launch((message) => alarm(`The simulator failed: ${message}`));
    // Pings are counted and not time, so a machine that slept raises no alarm. The worker's code may take any time
    // to download, so the count begins with its first answer.
    let unanswered = -Infinity;
    async function ping(): Promise<void> {
      await api.ping();
      unanswered = 0;
      if (store.get().silent) set({ silent: false });
    }
    const timer = setInterval(() => {
      if (unanswered === SILENCE_S) set({ silent: true });
      if (unanswered++ === RESTART_S) restart();
      else void ping();
    }, 1000);
    void ping();
    return { api, stop: () => (clearInterval(timer), terminate()) };
  }

  function restart(): void {
    worker?.stop();
    worker = launch();
    for (const reject of pending) reject(new DOMException('The simulator was restarted.', 'AbortError'));
    pending.clear();
    set(({ restarts }) => ({ restarts: restarts + 1 }));
    alarm(
      `The simulator did not answer for ${RESTART_S} seconds, so it was restarted. Your edits and the flight so far are kept. Run to fly again.`,
    );
  }

  function call<Result>(ask: WorkerCall<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      pending.add(reject);
      ask((worker ??= launch()).api)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
  }

  return {
    ...store,
    call,
    async job(start, signal, onProgress) {
      signal.throwIfAborted();
      const { port1, port2 } = new MessageChannel();
      const abandon = () => port1.postMessage(null);
      signal.addEventListener('abort', abandon);
      port1.onmessage = ({ data }: MessageEvent<number>) => signal.aborted || onProgress?.(data);
      // It may have ended while the word to stop was on its way.
      return call((api) => start(api, transfer(port2, [port2]))).finally(() => {
        signal.removeEventListener('abort', abandon);
        port1.close();
        signal.throwIfAborted();
      });
    },
    stop: () => worker?.stop(),
  };
}

// Asks the user for a pack that a link names and does not hold.
import type { PackSource } from '../worker/protocol';
import type { Layout } from './screen';
import { createStore, type Store } from './store';
import type { WorkerClient } from './worker-client';

export interface WantedPackSpec {
  /** Null if any pack will do. */
  readonly id: string | null;
  /** Null if the link gives only an address. */
  readonly name: string | null;
  readonly url?: string;
  /** The user's own pack of that id, which is another version. */
  readonly other?: PackSource;
  /** Whether the mission is of another pack. */
  readonly dispensable: boolean;
}

export interface PackRequest extends WantedPackSpec {
  /** Rejects, and goes on waiting, if it is another pack. */
  supply(source: PackSource): Promise<void>;
  fetch(): Promise<void>;
  skip(): void;
}

export interface Supplied {
  readonly id: string;
  readonly source: PackSource;
  readonly fetched: boolean;
}

export interface PackRequests extends Store<{ readonly request: PackRequest | null }> {
  /** Null if the user goes on without it. Rejects with an `AbortError` if they close the dialog, or `signal` aborts. */
  ask(wanted: WantedPackSpec, signal: AbortSignal): Promise<Supplied | null>;
}

const DIALOG = 'wanted-pack';

export function createPackRequests(worker: WorkerClient, layout: Layout): PackRequests {
  const [store, set] = createStore({ request: null as PackRequest | null });
  return {
    ...store,
    ask: (wanted, signal) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const close = () => store.get().request === request && layout.showDialog(null);
        function settle(answer: Supplied | null): void {
          resolve(answer);
          close();
        }
        async function accept(source: PackSource, fetched: boolean): Promise<void> {
          const { id } = await worker.call((api) => api.packs.identify(source));
          if (id !== (wanted.id ?? id))
            throw new Error(`It is the pack “${id}”, and the link needs “${wanted.id}”.`);
          settle({ id, source, fetched });
        }
        const request: PackRequest = {
          ...wanted,
          supply: (source) => accept(source, false),
          fetch: async () =>
            accept({ kind: 'zip', file: await worker.call((api) => api.packs.fetchZip(wanted.url!)) }, true),
          skip: () => settle(null),
        };
        set({ request });
        layout.showDialog(DIALOG);
        signal.addEventListener('abort', close);
        const unsubscribe = layout.subscribe(({ dialog }) => {
          if (dialog === DIALOG) return;
          unsubscribe();
          set({ request: null });
          reject(new DOMException('The link was not opened.', 'AbortError'));
        });
      }),
  };
}

// The page's one app state, on the browser's worker and storage. This folder is where the state meets React: the
// hooks that read it, the records that a feature fills in, and the small pieces that several panes show.
import { wrap } from 'comlink';
import bundledPacks from 'virtual:bundled-packs';
import { createAppState } from '../state';
import type { StorageHost } from '../state/saved-work';
import type { WorkerHost } from '../state/worker-client';
import type { WorkerApi } from '../worker/api';

/** Whether this is the compact view, for an iframe. */
export const EMBEDDED = new URLSearchParams(globalThis.location?.search).has('embed');

const workerHost: WorkerHost = {
  launch(onError) {
    const worker = new Worker(new URL('../worker/worker.ts', import.meta.url), {
      type: 'module',
      name: 'simulator',
    });
    worker.onerror = ({ message }) => onError(message ?? 'its code did not load.');
    return { api: wrap<WorkerApi>(worker), terminate: () => worker.terminate() };
  },
  bundled: bundledPacks.map(({ name, url }) => ({ id: name, url: new URL(url, import.meta.url).href })),
};

function unlessRefused<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}

const storageHost: StorageHost = {
  // Where local storage is blocked or full, preferences last only as long as the page.
  preferences: {
    getItem: (key) => unlessRefused(() => localStorage.getItem(key)),
    setItem: (key, value) => void unlessRefused(() => localStorage.setItem(key, value)),
    removeItem: (key) => void unlessRefused(() => localStorage.removeItem(key)),
  },
  // A page that embeds Sortie is given no part in the user's work. The validator comes with the database, and the
  // first paint does not wait for it.
  database: EMBEDDED ? null : async () => (await import('../state/storage/database')).createDatabase(),
  // Browsers offer it only over HTTPS and on this computer.
  persist: () => void navigator.storage?.persist().catch(() => {}),
  joinTabs(hear) {
    const channel = new BroadcastChannel('sortie.workspace');
    channel.onmessage = ({ data }) => hear(data);
    return (clashes) => channel.postMessage(clashes);
  },
};

export const app = createAppState(workerHost, storageHost);

/** The page's address, with no query and no fragment. */
export function siteUrl(): string {
  return new URL(location.pathname, location.origin).href;
}

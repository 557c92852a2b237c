// Keeps a copy of the site for use offline, and moves to a newer build only when that is safe.
// A new service worker waits. Taking over deletes the old build's files, which an open page may still need.
import { Workbox } from 'workbox-window';
import { app } from '../../common/app';

const CHECK_MS = 60 * 60 * 1000;

/** Every open page of this site holds this lock, which is how they are counted. */
const PAGE_LOCK = `sortie.page ${new URL('.', location.href).pathname}`;

function offer(text: string, reload: () => unknown): void {
  const run = async () =>
    (await app.saved.flush())
      ? reload()
      : offer('Your work could not be stored, so the page was not reloaded. Download it first.', reload);
  app.notices.notify({ topic: 'update', tone: 'warn', text, action: { name: 'Reload', run }, until: null });
}

export async function keepOffline(): Promise<void> {
  // Only a page that has no copy yet can ask for a file of a build that has since been replaced.
  addEventListener('vite:preloadError', () =>
    offer('A part of Sortie could not be fetched. The site may have been updated.', () => location.reload()),
  );
  // Browsers offer neither over plain HTTP.
  if (!navigator.serviceWorker || !navigator.locks) return;
  const workbox = new Workbox('./sw.js');

  async function takeUpdate(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === PAGE_LOCK).length > 1)
      return offer('Close Sortie’s other tabs first: they still need this version.', takeUpdate);
    workbox.addEventListener('controlling', () => location.reload());
    workbox.messageSkipWaiting();
  }

  workbox.addEventListener('waiting', () => offer('A new version of Sortie is ready.', takeUpdate));
  // Where storage is refused there is no copy, and the site works as it does online.
  const ignore = () => {};
  navigator.locks.request(PAGE_LOCK, { mode: 'shared' }, () => new Promise(ignore)).catch(ignore);
  if (await workbox.register().catch(ignore)) setInterval(() => workbox.update().catch(ignore), CHECK_MS);
}

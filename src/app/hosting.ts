import { EMBEDDED } from './sharing/visit';

/** Does what suits the server of the page. It follows the first flight, which it would otherwise slow. */
export async function startHosting(): Promise<void> {
  if (document.querySelector('meta[name="sortie-open"]')) (await import('./following/follow')).followPacks();
  else if (import.meta.env.PROD && !EMBEDDED)
    await (await import('./features/offline/updates')).keepOffline();
}

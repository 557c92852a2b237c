import { packsLoaded } from '../flight/library';
import { EMBEDDED } from '../sharing/visit';
import { report } from '../stores/notices';
import { isAtDesk, returnToDesk, startDesk } from './desk';
import { watchForHangs } from './hang';
import { startSaving } from './saving';
import { useWorkspace } from './workspace';

let turns = 0;

/** Shows what the address asks for. A link that cannot be used changes nothing, unless nothing is on show yet. */
async function followAddress(): Promise<void> {
  const turn = ++turns;
  const visiting = () => useWorkspace.getState().draftAside !== null;
  if (location.hash || visiting()) {
    await import('../sharing/follow')
      .then(({ follow }) => follow(location.hash, () => turn === turns))
      .catch((error) => report('link', error));
  }
  if (turn === turns && !visiting() && !isAtDesk() && !(EMBEDDED && location.hash)) await returnToDesk();
}

async function restoreDraft(): Promise<void> {
  // A page that embeds Sortie is given no part in the user's work.
  if (!EMBEDDED) startDesk(await startSaving());
  await packsLoaded();
}

let restoring: Promise<void> | undefined;

/** Resolves once the draft's packs are loaded. What is added before then would not know of them. */
export function draftRestored(): Promise<void> {
  return (restoring ??= restoreDraft());
}

/** Brings back the draft, and starts the first flight: that of a link, or the one where the user left off. */
export async function startWorkspace(): Promise<void> {
  await draftRestored();
  watchForHangs();
  addEventListener('hashchange', followAddress);
  await followAddress();
}

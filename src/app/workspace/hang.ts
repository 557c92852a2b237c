// Remembers a run that stopped the worker answering, so that a reload does not start it again unasked.
import { type Departure, fly, useFlight } from '../flight/flight';
import { playback } from '../state/playback';
import { dismiss, notify } from '../stores/notices';
import { preferences } from '../stores/preferences';
import { callWorker } from '../worker/client';

const KEY = 'sortie.hung';
/** Well short of the watchdog's patience, since people reload before that runs out. */
const SILENCE_S = 4;

/** The draft, or one link. A link ends in its checksum. */
const subject = () => location.hash.slice(-32) || 'draft';

/** Call it once the worker is up, since its code may take any time to download. */
export function watchForHangs(): void {
  let silentS = 0;
  let restarted = false;

  setInterval(() => {
    const busy = useFlight.getState().starting || playback.recording?.status.done === false;
    if (silentS++ > 0) {
      if (!restarted && busy && silentS === SILENCE_S) preferences.setItem(KEY, subject());
      return;
    }
    callWorker((api) => api.ping()).then(
      () => {
        if (silentS >= SILENCE_S && !restarted) forget();
        silentS = 0;
      },
      // The watchdog has restarted the worker, so the run did hang.
      () => ([silentS, restarted] = [0, true]),
    );
  }, 1000);

  useFlight.subscribe(({ flown }, earlier) => {
    if (!flown || flown === earlier.flown) return;
    restarted = false;
    forget();
    dismiss('hang');
  });
}

function forget(): void {
  if (preferences.getItem(KEY) === subject()) preferences.removeItem(KEY);
}

/** For a flight that the user did not ask for by pressing Run. */
export async function flyUnlessHung(departure?: Departure): Promise<void> {
  if (preferences.getItem(KEY) !== subject()) return fly(departure);
  notify({
    topic: 'hang',
    tone: 'warn',
    text: 'The simulator stopped answering during the last run, so it has not been started again. Your files are as you left them.',
    action: { name: 'Run anyway', run: () => void fly(departure) },
  });
}

// Keeps the debrief up with the run on show, for as long as someone follows it.
import type { Debrief } from '../../../run';
import type { AppState } from '../../state';
import { createStore, type Store } from '../../state/store';

/** It is sent whole, and a long battle's is large. */
const RENEWAL_MS = 1000;

export interface Debriefing extends Store<{ readonly debrief: Debrief | null }> {
  /** Gives the function that stops it. */
  follow(): () => void;
}

export function createDebriefing({ run, playback, notices }: AppState): Debriefing {
  const [store, set] = createStore({ debrief: null as Debrief | null }, run.scope);

  function follow(): () => void {
    let asked: unknown;
    return playback.subscribeSlowly(() => {
      // Each update of a recording brings a new status.
      const status = playback.recording?.status;
      if (status === asked || !run.get().flown) return;
      asked = status;
      run
        .ask((api) => api.debugging.debrief())
        .then(
          (debrief) => set({ debrief }),
          (error) => notices.report('debrief', error, '', run.scope.signal),
        );
    }, RENEWAL_MS);
  }

  return { ...store, follow };
}

/** The part of a debrief in which an entity has a hand. */
export function concerning({ losses, engagements, shots }: Debrief, name: string): Debrief {
  return {
    losses: losses.filter(({ entity, by }) => entity === name || by === name),
    engagements: engagements.filter(({ between }) => between.includes(name)),
    shots: shots.filter(({ by, target }) => by === name || target === name),
  };
}

// Where the selected entity's script spent the whole run.
import { shallow } from 'zustand/shallow';
import type { Coverage } from '../../run';
import type { AppState } from '../state';
import { createScope, createStore } from '../state/store';
import { app } from './app';

interface CoverageState {
  /** Whether the editor shows the whole run, in place of the playhead's tick. */
  readonly shown: boolean;
  /** Null until it has been counted. */
  readonly coverage: Coverage | null;
  readonly progress: number;
}

function createWholeRun({ run, playback, selection, notices }: AppState) {
  const [store, set] = createStore<CoverageState>({ shown: false, coverage: null, progress: 0 });
  const [, nextCount] = createScope();
  let counted: unknown[] = [];

  function renew(): void {
    const [{ recording }, { id }, { flown, revisions }, { shown }] = [
      playback,
      selection.get(),
      run.get(),
      store.get(),
    ];
    // The count keeps up with a run that is still being flown, but could overtake it, so it is made again at the end.
    const subject = shown
      ? [recording, recording?.generation, recording?.status.done, id, revisions.length]
      : [];
    if (shallow(subject, counted)) return;
    counted = subject;
    const signal = nextCount();
    set({ coverage: null, progress: 0 });
    if (!shown || id === null || !flown) return;
    run
      .job(
        (api, port) => api.debugging.coverage(id, port),
        signal,
        (progress) => set({ progress }),
      )
      .then(
        (coverage) => set({ coverage }),
        (error) => notices.report('coverage', error),
      );
  }

  playback.subscribe(renew);
  selection.subscribe(renew);
  return {
    ...store,
    show(shown: boolean): void {
      set({ shown });
      renew();
    },
  };
}

export const wholeRun = createWholeRun(app);

/** As "every tick" or "12% of ticks". Only all and none are exact. */
export function tickShare(ticks: number, total: number): string {
  if (ticks === total) return 'every tick';
  if (ticks === 0) return 'only at load';
  const percent = (100 * ticks) / total;
  if (percent < 1) return ticks === 1 ? '1 tick' : `${ticks} ticks`;
  return `${Math.min(99, Math.round(percent))}% of ticks`;
}

// Where the selected entity's script spent the whole run.
import { create } from 'zustand';
import type { Coverage } from '../../run';
import { useFlight } from '../flight/flight';
import { playback } from '../state/playback';
import { report } from '../stores/notices';
import { useSelection } from '../stores/selection';
import { Errand } from '../worker/errand';

interface WholeRun {
  /** Whether the editor shows the whole run, in place of the playhead's tick. */
  readonly shown: boolean;
  /** Null until it has been counted. */
  readonly coverage: Coverage | null;
  readonly progress: number;
}

export const useWholeRun = create<WholeRun>(() => ({ shown: false, coverage: null, progress: 0 }));

const counting = new Errand();
let stopFollowing = () => {};

function follow(): () => void {
  let counted: unknown[] = [];

  function renew(): void {
    const { recording } = playback;
    const { id } = useSelection.getState();
    const { flown, revisions } = useFlight.getState();
    // The count keeps up with a run that is still being flown, but could overtake it, so it is made again at the end.
    const subject = [recording, recording?.generation, recording?.status.done, id, revisions.length];
    if (subject.every((part, place) => part === counted[place])) return;
    counted = subject;
    counting.abandon();
    useWholeRun.setState({ coverage: null, progress: 0 });
    if (id === null || !flown) return;
    counting
      .run(
        (api, port) => api.debugging.coverage(id, port),
        (progress) => useWholeRun.setState({ progress }),
      )
      .then(
        (coverage) => useWholeRun.setState({ coverage }),
        (error) => report('coverage', error),
      );
  }

  const stops = [playback.subscribe(renew), useSelection.subscribe(renew), () => counting.abandon()];
  renew();
  return () => stops.forEach((stop) => stop());
}

export function showWholeRun(shown: boolean): void {
  stopFollowing();
  useWholeRun.setState({ shown, coverage: null });
  stopFollowing = shown ? follow() : () => {};
}

/** As "every tick" or "12% of ticks". Only all and none are exact. */
export function tickShare(ticks: number, total: number): string {
  if (ticks === total) return 'every tick';
  if (ticks === 0) return 'only at load';
  const percent = (100 * ticks) / total;
  if (percent < 1) return ticks === 1 ? '1 tick' : `${ticks} ticks`;
  return `${Math.min(99, Math.round(percent))}% of ticks`;
}

// The run on show, flown again on many seeds.
import { create } from 'zustand';
import type { Trial, Verdict } from '../../../run';
import { showMoment } from '../../debugging/moment';
import { fly, useFlight } from '../../flight/flight';
import { usePlan } from '../../flight/plan';
import { playback } from '../../state/playback';
import { report, wasAborted } from '../../stores/notices';
import { select } from '../../stores/selection';
import { callWorker } from '../../worker/client';
import { Errand } from '../../worker/errand';

const SEEDS_OFFERED = 10;

interface Trials {
  /** Seeds 0 and up, as far as they have been flown. */
  readonly trials: readonly Trial[];
  readonly flying: boolean;
  readonly seeds: number;
}

export const useTrials = create<Trials>(() => ({ trials: [], flying: false, seeds: SEEDS_OFFERED }));

const errand = new Errand();

export function stopTrials(): void {
  errand.abandon();
  useTrials.setState({ flying: false });
}

/** Recorded input belongs to one seed, so the trials fly without it. */
export async function flyTrials(): Promise<void> {
  const { flown } = useFlight.getState();
  if (!flown) return;
  useTrials.setState({ trials: [], flying: true });
  try {
    for (let seed = 0; seed < useTrials.getState().seeds; seed++) {
      const spec = { ...flown.spec, seed, inputs: [] };
      const trial = await errand.run(
        (api, port) => api.examiner.fly(spec, flown.edits, port),
        () => {},
      );
      useTrials.setState(({ trials }) => ({ trials: [...trials, trial] }));
    }
  } catch (error) {
    // Whatever abandoned them has said so, and may have started others.
    if (wasAborted(error)) return;
    report('trials', error, 'The seeds could not be flown. ');
  }
  stopTrials();
}

/** Shows the moment that decided a verdict. Where only the end of the run did, it shows that. */
export function showVerdict({ tick, entity }: Verdict): void {
  showMoment(tick ?? playback.recording?.lastTick ?? 0, entity);
}

export async function showTrial(seed: number, { tick, entity }: Verdict): Promise<void> {
  usePlan.setState({ seed });
  await fly({ tick: tick ?? 0, paused: tick !== null });
  if (entity !== null) select(entity);
}

// Trials stand for as long as nothing but the seed changes.
useFlight.subscribe(({ flown }, { flown: before }) => {
  if (flown === before) return;
  const [now, then] = [flown, before].map((each) => JSON.stringify({ ...each?.spec, seed: 0, inputs: [] }));
  if (now === then && flown?.edits === before?.edits) return;
  stopTrials();
  useTrials.setState({ trials: [] });
  if (!flown || flown.spec.mission === before?.spec.mission) return;
  callWorker((api) => api.examiner.seeds(flown.spec.mission, flown.edits)).then(
    (seeds) => useTrials.setState({ seeds: seeds > 1 ? seeds : SEEDS_OFFERED }),
    (error) => report('trials', error),
  );
});

// The run on show, flown again on many seeds.
import type { Trial, Verdict } from '../../../run';
import { app } from '../../common/app';
import type { AppState } from '../../state';
import type { Flown } from '../../state/run';
import { createScope, createStore } from '../../state/store';

const SEEDS_OFFERED = 10;

interface Trials {
  /** Seeds 0 and up, as far as they have been flown. */
  readonly trials: readonly Trial[];
  readonly flying: boolean;
  readonly seeds: number;
}

function createSeedTrials({ worker, packs, run, source, notices }: AppState) {
  const [store, set] = createStore<Trials>({ trials: [], flying: false, seeds: SEEDS_OFFERED }, source.scope);
  const [, nextTrials] = createScope();
  let entries = packs.entries();

  function stop(): void {
    nextTrials();
    set({ flying: false });
  }

  /** Recorded input belongs to one seed, so the trials fly without it. */
  async function fly(): Promise<void> {
    const { flown } = run.get();
    if (!flown) return;
    const signal = nextTrials();
    set({ trials: [], flying: true });
    try {
      for (let seed = 0; seed < store.get().seeds; seed++) {
        const spec = { ...flown.spec, seed, inputs: [] };
        const trial = await worker.job((api, port) => api.trials.fly(spec, flown.edits, port), signal);
        set(({ trials }) => ({ trials: [...trials, trial] }));
      }
    } catch (error) {
      notices.report('trials', error, 'The seeds could not be flown. ');
    }
    if (!signal.aborted) stop();
  }

  /** Trials stand for as long as nothing but the seed changes, in the settings, the files or the packs. */
  function follow(flown: Flown | null, before: Flown | null): void {
    const [now, then] = [flown, before].map((each) => JSON.stringify({ ...each?.spec, seed: 0, inputs: [] }));
    if (now === then && flown?.edits === before?.edits && packs.entries() === entries) return;
    entries = packs.entries();
    stop();
    set({ trials: [] });
    if (!flown || flown.spec.mission === before?.spec.mission) return;
    worker
      .call((api) => api.trials.seeds(flown.spec.mission, flown.edits))
      .then(
        (seeds) =>
          run.get().flown?.spec.mission === flown.spec.mission &&
          set({ seeds: seeds > 1 ? seeds : SEEDS_OFFERED }),
        // The run has started from the same files, so the source has changed since.
        () => {},
      );
  }

  run.subscribe(({ flown }, before) => flown !== before.flown && follow(flown, before.flown));
  follow(run.get().flown, null);
  return { ...store, fly, stop, setSeeds: (seeds: number) => set({ seeds }) };
}

export const seedTrials = createSeedTrials(app);

export function showTrial(seed: number, { tick, entity }: Verdict): Promise<void> {
  app.run.alter(() => ({ seed }));
  return app.run.fly({
    watched: app.run.get().watched,
    tick: tick ?? 0,
    paused: tick !== null,
    selected: entity,
  });
}

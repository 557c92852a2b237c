// The run on show, flown again on many seeds.
import type { FileCoverage, Trial, Verdict } from '../../../run';
import { mergeCoverage } from '../../../run/line-coverage';
import type { AppState } from '../../state';
import type { Flown } from '../../state/run';
import { createScope, createStore, type Store } from '../../state/store';

const SEEDS_OFFERED = 10;

interface Trials {
  /** Seeds 0 and up, as far as they have been flown. */
  readonly trials: readonly Trial[];
  /** What the scripts ran, summed over those. */
  readonly coverage: readonly FileCoverage[];
  readonly flying: boolean;
  readonly seeds: number;
  /** The names of the cases in the mission's `expect:` list. */
  readonly cases: readonly string[];
}

export interface SeedTrials extends Store<Trials> {
  fly(): Promise<void>;
  stop(): void;
  setSeeds(seeds: number): void;
  /** Flies one of the seeds on the page, and shows the moment of a verdict. */
  show(seed: number, verdict: Verdict): Promise<void>;
}

const NO_TRIALS = { trials: [], coverage: [] };

export function createSeedTrials({ worker, packs, run, source, notices }: AppState): SeedTrials {
  const [store, set] = createStore<Trials>(
    { ...NO_TRIALS, flying: false, seeds: SEEDS_OFFERED, cases: [] },
    source.scope,
  );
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
    set({ ...NO_TRIALS, flying: true });
    try {
      for (let seed = 0; seed < store.get().seeds; seed++) {
        const spec = { ...flown.spec, seed, inputs: [], coverage: true };
        const { coverage, ...trial } = await worker.job(
          (api, port) => api.trials.fly(spec, flown.edits, port),
          signal,
        );
        set((before) => ({
          trials: [...before.trials, trial],
          coverage: mergeCoverage(before.coverage, coverage),
        }));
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
    set(NO_TRIALS);
    if (!flown) return;
    const sameTest = flown.spec.mission === before?.spec.mission && flown.spec.case === before.spec.case;
    worker
      .call((api) => api.trials.plan(flown.spec, flown.edits))
      .then(
        ({ seeds, cases }) =>
          run.get().flown?.spec.mission === flown.spec.mission &&
          set({ cases, ...(!sameTest && { seeds: seeds > 1 ? seeds : SEEDS_OFFERED }) }),
        // The run has started from the same files, so the source has changed since.
        () => {},
      );
  }

  run.subscribe(({ flown }, before) => flown !== before.flown && follow(flown, before.flown));
  follow(run.get().flown, null);
  return {
    ...store,
    fly,
    stop,
    setSeeds: (seeds) => set({ seeds }),
    show(seed, { tick, entity }) {
      run.alter(() => ({ seed }));
      const { watched, flown } = run.get();
      const edits = watched ? flown?.edits : undefined;
      return run.fly({ watched, edits, tick: tick ?? 0, paused: tick !== null, selected: entity });
    },
  };
}

// The Hunt panel's state: the search of the page's mission for starts that go wrong, and what it has found.
import { TICKS_PER_SECOND } from '../../../math/units';
import type { Hunt, HuntedFailure } from '../../../run';
import { DEFAULT_HUNT_FLIGHTS, hunt, huntSummaryOf } from '../../../run/hunt/hunt';
import type { AppState } from '../../state';
import { freeId } from '../../state/names';
import { packOfMission } from '../../state/packs';
import { type RunSettings, settingsOf } from '../../state/settings';
import type { PackFile } from '../../state/storage/workspace';
import { createStore, type Store } from '../../state/store';
import type { Edits } from '../../worker/protocol';
import type { Pool, PoolJob } from './pool';

export interface Found extends HuntedFailure {
  /** The text of a mission that starts so, and whose expectations fail until the script is mended. */
  readonly missionText: string;
  /** The name of the mission that it has been kept as. */
  readonly keptAs: string | null;
}

interface HunterState {
  readonly runs: number;
  readonly flown: { readonly plan: Hunt; readonly file: PackFile; readonly edits: Edits } | null;
  /** The commonest first. */
  readonly failures: readonly Found[];
  /** Null until the hunt has ended. */
  readonly summary: string | null;
}

export interface Hunter extends Store<HunterState> {
  readonly job: PoolJob;
  setRuns(runs: number): void;
  /** Hunts the page's mission, with the controllers that have been swapped in. */
  start(): Promise<void>;
  /** Flies a failure from the hunt's own texts, and plays it from shortly before it happens. */
  watch(failure: Found): Promise<void>;
  /** Adds it to the hunted mission's pack, and makes it the page's mission. */
  keep(failure: Found): Promise<void>;
}

/** Seconds that are shown before a failure, and flown after it. */
const LEAD_S = 10;

export function createHunter(app: AppState, pool: Pool): Hunter {
  const { settings, files, run, changes, notices, playback, selection } = app;
  const [store, set] = createStore<HunterState>(
    { runs: DEFAULT_HUNT_FLIGHTS, flown: null, failures: [], summary: null },
    app.source.scope,
  );
  const job = pool.job('hunt', 'The mission cannot be hunted. ');

  async function start(): Promise<void> {
    const [{ runs }, { edits }, listed] = [store.get(), files.get(), settings.mission()];
    const spec = { ...settings.get(), inputs: [] };
    set({ flown: null, failures: [], summary: null });
    await job.run({ edits, flights: runs }, async ({ runner, ask, setTotal }) => {
      const plan = await ask((api) => api.planHunt(spec, runs));
      setTotal(runs);
      set({ flown: { plan, file: { pack: packOfMission(spec.mission), path: listed!.path }, edits } });
      const result = await hunt(runner, plan);
      const failures = await Promise.all(
        result.failures.map(async (failure) => ({
          ...failure,
          missionText: await ask((api) => api.missionFile(plan.spec, failure)),
          keptAs: null,
        })),
      );
      set({ failures, summary: huntSummaryOf(result) });
    });
  }

  function settingsFor({ seed }: Found): RunSettings {
    const { watch: _blamed, ...spec } = store.get().flown!.plan.spec;
    return { ...settingsOf(spec), seed };
  }

  return {
    ...store,
    job,
    setRuns: (runs) => set({ runs }),
    start,

    // A start with no number cannot be stored, so it flies as the mission's own text, which a link can carry.
    async watch(failure) {
      const { file, edits } = store.get().flown!;
      const { seconds, missionText, headline } = failure;
      const watched = settingsFor(failure);
      await run.fly({
        watched: { ...watched, seconds: Math.min((seconds ?? Infinity) + LEAD_S, watched.seconds) },
        edits: { ...edits, [file.pack]: { ...edits[file.pack], [file.path]: missionText } },
        tick: Math.max(0, (seconds ?? 0) - LEAD_S) * TICKS_PER_SECOND,
      });
      const blamed = [...(playback.recording?.entities.values() ?? [])].find(({ name }) =>
        headline.startsWith(`${name} `),
      );
      if (blamed) selection.select(blamed.id);
    },

    async keep(failure) {
      const { pack, path } = store.get().flown!.file;
      const stemOf = (each: string) => each.replace(/^.*\/|\.\w+$/g, '');
      const id = freeId(`${stemOf(path)}-${failure.kind}`, files.pathsIn(pack).map(stemOf));
      const [file, keptAs] = [{ pack, path: `missions/${id}.yaml` }, `${pack}:${id}`];
      const { seed, ai, strict, rules } = settingsFor(failure);
      try {
        await changes.putFile(
          file,
          failure.missionText,
          `Kept as ${file.path}, which fails until it is mended.`,
        );
      } catch (error) {
        return notices.report('hunt', error, 'It cannot be kept. ');
      }
      set(({ failures }) => ({
        failures: failures.map((each) => (each === failure ? { ...each, keptAs } : each)),
      }));
      settings.change({ ...settings.forMission(keptAs), seed, ai, strict, rules, settings: {} });
      await run.fly({ keepTab: true });
    },
  };
}

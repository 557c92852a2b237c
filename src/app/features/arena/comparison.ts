// The Compare panel's state: a pilot as it is in the editor, against the same pilot with one file as it was before.
import type { Comparison, ComparisonResult, Contestant, Round } from '../../../run';
import { withContestant } from '../../../run/arena/teams';
import { compare, expectationComparison, fightComparison, specsOf } from '../../../run/compare/compare';
import { Recording } from '../../../run/recording';
import type { AppState } from '../../state';
import { OPENING_MISSION, settingsOf } from '../../state/settings';
import type { Version } from '../../state/storage/format';
import { fileName, type PackFile, sameFile } from '../../state/storage/workspace';
import { createStore, type Store } from '../../state/store';
import { earlierId, type Edits } from '../../worker/protocol';
import { type EarlierText, earlierTextsOf } from '../files/earlier-texts';
import {
  EXPECTATIONS,
  type JobTools,
  pilotName,
  plainSpec,
  type Pool,
  type PoolJob,
  USUAL_MISSION,
} from './pool';

/** In place of an opponent's line. */
export const EACH_OTHER = 'each other';

export type EarlierVersion = PackFile & EarlierText;

export interface Terms {
  /** The pilot's `ai:` line, and the pack and the name of its script. Null if no script is at hand. */
  readonly pilot: { readonly line: string; readonly pack: string; readonly name: string } | null;
  /** Of the Lua files of the pilot's pack: first the one in the editor, and of each file the newest first. */
  readonly versions: readonly EarlierVersion[];
  readonly earlier: EarlierVersion | null;
  readonly mission: string;
  /** An opponent's line, `EACH_OTHER` or `EXPECTATIONS`. */
  readonly against: string;
}

/** What is not chosen follows the editor and the page's mission. */
interface Choices {
  readonly line?: string;
  readonly earlier?: EarlierVersion;
  readonly mission?: string;
  readonly against?: string;
}

interface ComparerState {
  readonly choices: Choices;
  readonly history: readonly Version[];
  readonly flown: {
    readonly comparison: Comparison;
    readonly subject: string;
    readonly edits: Edits;
    /** The same, with the old version's pack. */
    readonly bothEdits: Edits;
  } | null;
  /** As far as it has got. The test allows for a look after every round. */
  readonly result: ComparisonResult | null;
  /** Whether that is the verdict. Flights that have been alike so far may yet differ. */
  readonly ended: boolean;
}

export interface Comparer extends Store<ComparerState> {
  readonly job: PoolJob;
  choose(choices: Choices): void;
  readHistory(): Promise<void>;
  /** What would be compared now. */
  terms(): Terms;
  start(): Promise<void>;
  /** Shows the new version's flight of a round, and then the old one's as its ghost. */
  watch(round: Round): Promise<void>;
}

export function createComparer(app: AppState, pool: Pool): Comparer {
  const { packs, files, settings, selection, playback, run, saved, notices } = app;
  const [store, set] = createStore<ComparerState>(
    { choices: {}, history: [], flown: null, result: null, ended: false },
    app.source.scope,
  );
  const job = pool.job('compare', 'The versions cannot be compared. ');

  /** The one that is chosen, the game's, the one in the editor, or the one that flies the selected entity. */
  function pilotOf(mission: string): Terms['pilot'] {
    const scripts = packs.get().packs.flatMap(({ id, scripts }) =>
      scripts.map(({ name, path }) => ({
        line: `lua ${name}`,
        pack: id,
        path,
        name: name.split(':').at(-1)!,
      })),
    );
    const named = (line?: string | null) => scripts.find((script) => script.line === line);
    const inFile = (file?: PackFile | null) => scripts.find((script) => sameFile(script, file ?? null));
    return (
      named(store.get().choices.line) ??
      named(packs.findMission(mission)?.gameLine) ??
      inFile(files.get().active) ??
      inFile(playback.frame?.entity(selection.get().id ?? -1)?.facet('controller')?.script) ??
      null
    );
  }

  function versionsIn(pack: string): EarlierVersion[] {
    const { active } = files.get();
    return files
      .pathsIn(pack)
      .filter((path) => /\.lua$/i.test(path))
      .map((path) => ({ pack, path }))
      .sort((a, b) => Number(sameFile(b, active)) - Number(sameFile(a, active)))
      .flatMap((file) =>
        earlierTextsOf(files, file, store.get().history).map((text) => ({ ...file, ...text })),
      );
  }

  function terms(): Terms {
    const { choices } = store.get();
    const page = settings.get().mission;
    // The opening mission is there to be watched, and takes many times as long as a duel.
    const slow = page === OPENING_MISSION && packs.findMission(USUAL_MISSION);
    const mission = choices.mission ?? (slow ? USUAL_MISSION : page);
    const pilot = pilotOf(mission);
    const versions = pilot ? versionsIn(pilot.pack) : [];
    const chosen = versions.find(
      (version) => sameFile(version, choices.earlier ?? null) && version.text === choices.earlier!.text,
    );
    const against = packs.findMission(mission)?.canFight ? (choices.against ?? EACH_OTHER) : EXPECTATIONS;
    return { pilot, versions, earlier: chosen ?? versions.at(0) ?? null, mission, against };
  }

  async function comparisonOf({ pilot, mission, against }: Terms, ask: JobTools['ask']): Promise<Comparison> {
    const contestant = (line: string): Contestant => ({ name: pilotName(line), line });
    const versions = {
      old: contestant(`lua ${earlierId(pilot!.pack)}:${pilot!.name}`),
      new: contestant(`lua ${pilot!.pack}:${pilot!.name}`),
    };
    const spec = plainSpec(app, mission);
    if (against !== EXPECTATIONS) {
      const { teams } = await ask((api) => api.fightSetup(mission));
      return fightComparison(spec, teams, versions, against === EACH_OTHER ? [] : [contestant(against)]);
    }
    const objects = await ask((api) => api.testedObjects(mission, versions.new.line));
    const test = await ask((api) => api.testSpec(mission));
    const tested = {
      ...spec,
      ai: test.ai,
      seconds: Math.min(spec.seconds, test.seconds),
      strict: spec.strict || test.strict,
      rules: spec.rules ?? test.rules,
    };
    const [old, changed] = [versions.old, versions.new].map((each) => withContestant(tested, objects, each));
    return expectationComparison([{ label: '', old, new: changed }]);
  }

  async function start(): Promise<void> {
    const now = terms();
    const { pilot, earlier, mission } = now;
    if (!pilot || !earlier) return;
    const { edits } = files.get();
    const bothEdits = { ...edits, [earlierId(earlier.pack)]: { [earlier.path]: earlier.text } };
    const subject = `${pilot.name} on ${mission}. Old version: ${fileName(earlier)} · ${earlier.title}`;
    set({ flown: null, result: null, ended: false });
    await job.run({ edits: bothEdits, flights: Infinity }, async ({ runner, ask, setTotal }) => {
      const comparison = await comparisonOf(now, ask);
      setTotal(comparison.maxFights);
      set({ flown: { comparison, subject, edits, bothEdits } });
      await compare(runner, comparison, (result) => set({ result }));
      set({ ended: true });
    });
  }

  async function watch({ number }: Round): Promise<void> {
    const { comparison, edits, bothEdits } = store.get().flown!;
    const specs = specsOf(comparison, number);
    const watched = settingsOf(specs.new);
    // Without the old version's pack, the flight can be shared and saved like any other.
    await run.fly({ watched, edits: comparison.goal === 'each-other' ? bothEdits : edits });
    if (run.get().watched !== watched) return;
    const { signal } = run.scope;
    const { fight } = comparison.matchups[number % comparison.matchups.length];
    const own = [...playback.recording!.entities.values()].find(
      ({ name }) => name === fight?.teams[fight.team][0],
    );
    if (own) selection.select(own.id);
    try {
      const { header, update } = await run.job(
        (api, port) => api.trials.record(specs.old, bothEdits, port),
        signal,
      );
      const ghost = new Recording(header);
      ghost.apply(update);
      playback.setGhost(ghost);
    } catch (error) {
      notices.report('compare', error, 'The old flight cannot be shown. ', signal);
    }
  }

  return {
    ...store,
    job,
    choose: (changes) => set(({ choices }) => ({ choices: { ...choices, ...changes } })),
    async readHistory() {
      set({ history: await saved.versions() });
    },
    terms,
    start,
    watch,
  };
}

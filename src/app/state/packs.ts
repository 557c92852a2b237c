// The packs that the worker holds for the source, and what the page knows of each.
import type { Problem } from '../../pack';
import type { RunSpec } from '../../run';
import type {
  Edits,
  LoadedPacks,
  PackContents,
  PackEntry,
  PackSource,
  PackSummary,
  PackSurvey,
} from '../worker/protocol';
import type { Notices } from './screen';
import { createQueue, createStore, type Scope, type Store } from './store';
import type { WorkerCall, WorkerClient, WorkerHost } from './worker-client';

interface PacksState {
  /** The source's packs, the user's first. Their missions, scripts and problems follow at each `survey`. */
  readonly packs: readonly PackSummary[];
  /** Those whose missions can be chosen: the same, or while a replay is open, those of the source under it. */
  readonly listed: readonly PackSummary[];
  /** Each loaded entry's pack id, by its key. */
  readonly ids: LoadedPacks['ids'];
}

export type MissionSummary = PackSummary['missions'][number];

export interface Packs extends Store<PacksState> {
  find(id: string): PackSummary | undefined;
  /** By its name as `pack:mission`. */
  findMission(name: string): MissionSummary | undefined;
  /** Where a bundled pack is fetched from. Undefined if none has this id. */
  bundledSource(id: string): PackSource | undefined;
  /** In the order of loading. While a replay is open, they are those of the source under it. */
  entries(): readonly PackEntry[];
  /** Has the worker hold the bundled packs and then these, of which the later wins a tie of priority. */
  load(entries: readonly PackEntry[]): Promise<void>;
  /** Has the packs of the replay that the worker read last stand in, until the next `load`. */
  enterReplay(file: Blob, name: string): Promise<void>;
  /** Resolves once the worker holds all that it has been given. */
  loaded(): Promise<void>;
  survey(edits: Edits): Promise<void>;
}

const UNSURVEYED: PackSurvey = {
  missions: [],
  scripts: [],
  problems: [],
  loadProblems: [],
  rules: 'published',
};

/** The user's packs, the newest first; then the starter pack; then the other bundled ones by id. */
function byRank(a: PackContents, b: PackContents): number {
  const rank = (pack: PackContents) => (!pack.bundled ? 0 : pack.id === 'starter' ? 1 : 2);
  return rank(a) - rank(b) || (a.bundled ? a.id.localeCompare(b.id) : 0);
}

/** A pack's problems, under the rules that these settings give its missions. */
export function problemsOf(
  pack: PackSurvey,
  { rules, strict }: Pick<RunSpec, 'rules' | 'strict'>,
): readonly Problem[] {
  const asInGame = (rules ?? (strict ? 'game' : pack.rules)) === 'game';
  return asInGame ? [...pack.problems, ...pack.loadProblems] : pack.problems;
}

export function packOfMission(mission: string): string {
  return mission.slice(0, mission.indexOf(':'));
}

export function createPacks(
  host: WorkerHost,
  worker: WorkerClient,
  notices: Notices,
  sourceScope: Scope,
): Packs {
  const [store, set] = createStore<PacksState>({ packs: [], listed: [], ids: {} });
  const inTurn = createQueue();
  const bundled = host.bundled.map(({ id, url }): PackEntry => ({
    key: id,
    version: '',
    source: { kind: 'bundled', url },
  }));
  let entries: readonly PackEntry[] = bundled;
  let replay: { readonly file: Blob; readonly name: string } | null = null;
  /** The source of the packs that the store lists. */
  let listedFor = sourceScope.signal;

  const find = (id: string) => store.get().packs.find((pack) => pack.id === id);
  const publish = (packs: readonly PackSummary[]) => set(replay ? { packs } : { packs, listed: packs });

  /** Until it is made anew, a pack keeps its last survey: in another source, only a bundled pack's missions. */
  function list(contents: readonly PackContents[]): void {
    const sameSource = !listedFor.aborted;
    listedFor = sourceScope.signal;
    publish(
      contents.toSorted(byRank).map((pack) => {
        const earlier = find(pack.id);
        const kept = sameSource ? earlier : earlier?.bundled && pack.bundled && { ...earlier, problems: [] };
        return { ...UNSURVEYED, ...kept, ...pack };
      }),
    );
  }

  function send(): Promise<void> {
    const [{ signal }, sent] = [sourceScope, entries];
    return inTurn(async () => {
      const { contents, ids, failures } = await worker.call((api) => api.packs.load(sent));
      if (signal.aborted || replay) return;
      set({ ids });
      list(contents);
      const reasons = Object.values(failures);
      if (reasons.length) throw new Error(reasons.join('\n'));
      notices.dismiss('packs');
    }).catch((error) => notices.report('packs', error, 'A pack cannot be loaded. ', signal));
  }

  function enter(prepare?: WorkerCall<unknown>): Promise<void> {
    const { signal } = sourceScope;
    return inTurn(async () => {
      if (prepare) await worker.call(prepare);
      const contents = await worker.call((api) => api.recordings.enter());
      if (!signal.aborted) list(contents);
    }).catch((error) => notices.report('packs', error, '', signal));
  }

  worker.subscribe(({ restarts }, before) => {
    if (restarts === before.restarts) return;
    void send();
    const open = replay;
    if (open) void enter((api) => api.recordings.read(open.file, open.name));
  });

  const loaded = () => inTurn(async () => {});

  return {
    ...store,
    find,
    findMission: (name) =>
      store
        .get()
        .packs.flatMap((pack) => pack.missions)
        .find((mission) => mission.name === name),
    bundledSource: (id) => bundled.find(({ key }) => key === id)?.source,
    entries: () => entries,
    load(added) {
      [entries, replay] = [[...bundled, ...added], null];
      return send();
    },
    enterReplay(file, name) {
      replay = { file, name };
      return enter();
    },
    loaded,
    async survey(edits) {
      const { signal } = sourceScope;
      try {
        await loaded();
        signal.throwIfAborted();
        const surveys = await worker.call((api) => api.packs.survey(edits));
        signal.throwIfAborted();
        publish(store.get().packs.map((pack) => ({ ...pack, ...surveys[pack.id] })));
        notices.dismiss('survey');
      } catch (error) {
        notices.report('survey', error, '', signal);
      }
    },
  };
}

// The one source that is on show, and `open`, the one way to change it. Opening has two steps. First the source is
// read, which changes nothing and may fail. Then the last source's scope ends, which clears all that belonged to it,
// and the new one is entered.
import type { RunSpec } from '../../run';
import { runSpec } from '../../run/spec';
import type { RecordingInfo } from '../worker/replays';
import type { SourceFiles } from './files';
import type { AppState } from './index';
import { packOfMission } from './packs';
import { SERVED_ID } from './served';
import { OPENING_MISSION } from './settings';
import type { OriginRecord } from './storage/format';
import {
  DRAFT_ID,
  EMPTY_WORKSPACE,
  fileOfKey,
  keyOf,
  type PackFile,
  type Workspace,
} from './storage/workspace';
import { createScope, createStore, type Scope, type Store } from './store';

export type SourceSpec =
  | { readonly kind: 'draft' | 'served' }
  /** A fragment that is no link stands for the home source. */
  | { readonly kind: 'link'; readonly fragment: string }
  /** A .sortie or .acmi file. One that holds only a track is played over the source that is open. */
  | { readonly kind: 'recording'; readonly file: Blob; readonly name: string };

export interface Source {
  readonly kind: 'draft' | 'served' | 'link' | 'replay';
  /** The same whenever the same thing is opened. The person's changes are saved under it. */
  readonly id: string;
  readonly name: string;
  /** Of the page's address, with its `#`, or empty. A replay has that of the source under it. */
  readonly fragment: string;
}

/** A source that has been read, and can be entered at once. */
export interface ReadSource {
  readonly source: Source;
  readonly files: Omit<SourceFiles, 'id'>;
  /** Null for the draft, which is always at hand. */
  readonly origin: OriginRecord['origin'] | null;
  readonly spec: RunSpec;
  /** The files to show, the one in front last. */
  readonly tabs: readonly PackFile[];
  /** Called when its packs are loaded, before the first flight. */
  settle?(): Promise<unknown> | void;
  fly(): Promise<void>;
}

export interface OpenOptions {
  /** False leaves the first flight to the caller. */
  readonly fly?: boolean;
}

export interface Sources extends Store<{ readonly current: Source | null }> {
  /** Ends when another source is opened. */
  readonly scope: Scope;
  /** The source of an address with no link: the served packs under `sortie open`, and otherwise the draft. */
  home(): { readonly kind: 'draft' | 'served' };
  /** Rejects, having changed nothing, if it cannot be used; and with an `AbortError` if a later one overtakes it. */
  open(spec: SourceSpec, options?: OpenOptions): Promise<void>;
  /** Resolves when a source other than a replay is open, with its packs loaded. It flies nothing. */
  leaveReplay(): Promise<void>;
  /** Flies one of the listed packs' missions. */
  flyMission(mission: string): Promise<void>;
}

export type SourceParts = Pick<
  AppState,
  | 'preferences'
  | 'worker'
  | 'notices'
  | 'viewing'
  | 'saved'
  | 'packs'
  | 'files'
  | 'settings'
  | 'run'
  | 'served'
  | 'packRequests'
>;

/** The preference that names the source whose run stopped the worker answering. */
const HUNG = 'sortie.hung';

/** `texts` as the inputs of a run leave them. */
export function revised(texts: Workspace['files'], { inputs }: RunSpec): Workspace['files'] {
  const edits = inputs.flatMap((input) =>
    input.kind === 'edit' ? [[keyOf(input), input.text] as const] : [],
  );
  return new Map([...texts, ...edits]);
}

export function createSources(
  parts: SourceParts & Pick<AppState, 'playback'>,
  [scope, endSource]: ReturnType<typeof createScope>,
): Sources {
  const { preferences, worker, notices, saved, packs, files, settings, playback, run, served } = parts;
  const [store, set] = createStore({ current: null as Source | null });
  const [, nextOpening] = createScope();
  let started: Promise<void> | undefined;
  /** Goes back to the source that a replay was opened over. */
  let readOuter: () => ReadSource = () => readHome(home().kind);
  /** That of a source whose session is being kept. */
  let session = AbortSignal.abort();
  /** The source is entered, and its packs loaded. */
  let entered: Promise<unknown> | null = null;
  const first = new Promise<void>((resolve) => store.subscribe(() => resolve()));

  const home = (): ReturnType<Sources['home']> => ({ kind: served.entries() ? 'served' : 'draft' });

  function readHome(kind: 'draft' | 'served'): ReadSource {
    const id = kind === 'draft' ? DRAFT_ID : SERVED_ID;
    const { spec = runSpec(OPENING_MISSION), open = [], active = null } = saved.sessionOf(id) ?? {};
    return {
      source: { kind, id, name: kind === 'draft' ? 'My draft' : 'Under sortie open', fragment: '' },
      files: { base: EMPTY_WORKSPACE, served: kind === 'served' ? served.entries()! : [] },
      origin: kind === 'served' ? { kind } : null,
      spec,
      tabs: active ? [...open, active] : open,
      settle() {
        if (!packs.find(packOfMission(spec.mission))) settings.replace(runSpec(OPENING_MISSION));
        if (kind === 'served') return served.arrive();
      },
      fly: () => run.fly({ keepTab: settings.get().mission === spec.mission }),
    };
  }

  function keepSession(): void {
    if (session.aborted) return;
    const { open, active } = files.get();
    saved.keepSession({
      owner: store.get().current!.id,
      spec: { ...settings.get(), inputs: [] },
      open: [...open],
      active,
    });
  }

  async function enter(read: ReadSource, { fly = true }: OpenOptions): Promise<void> {
    const { source, origin } = read;
    const signal = store.get().current ? endSource() : scope.signal;
    const isHome = source.kind === 'draft' || source.kind === 'served';
    if (source.kind !== 'replay')
      readOuter = () => (isHome ? readHome(source.kind as 'draft' | 'served') : read);
    if (origin) saved.describe({ id: source.id, name: source.name, origin });
    settings.replace(read.spec);
    const entering = (async () => {
      await files.enter({ id: source.id, ...read.files });
      signal.throwIfAborted();
      for (const file of read.tabs) files.show(file);
      await read.settle?.();
      signal.throwIfAborted();
      if (isHome) session = signal;
    })();
    entered = entering.catch(() => {});
    set({ current: source });
    await entering;

    // A reload does not start again, unasked, a run that hung.
    if (fly && preferences.getItem(HUNG) === source.id) {
      const text =
        'The simulator stopped answering during the last run, so it has not been started again. Your files are as you left them.';
      const action = { name: 'Run anyway', run: () => void read.fly() };
      notices.notify({ topic: 'hang', tone: 'warn', text, action, until: run.scope.signal });
    } else if (fly) await read.fly();
    signal.throwIfAborted();
    await files.survey();
    signal.throwIfAborted();
  }

  async function leaveReplay(): Promise<void> {
    await first;
    if (store.get().current!.kind === 'replay') await enter(readOuter(), { fly: false });
    await entered;
  }

  async function openRecording(
    picked: Blob,
    name: string,
    signal: AbortSignal,
    options: OpenOptions,
  ): Promise<void> {
    await first;
    await entered;
    // The missions of the source under a replay stay listed.
    if (packs.get().listed.every(({ missions }) => missions.length === 0)) await files.survey();
    signal.throwIfAborted();
    const info = await worker.call<RecordingInfo>((api) => api.recordings.read(picked, name));
    // A replay is stored with its first edit, by when the file on disk may have changed.
    const file = info.kind === 'replay' ? new Blob([await picked.arrayBuffer()]) : picked;
    signal.throwIfAborted();
    if (info.kind === 'track') {
      await leaveReplay();
      signal.throwIfAborted();
      return run.playTrack('last read', name, info.obstacle);
    }
    const { spec, hash } = info;
    const id = `replay ${hash}`;
    await enter(
      {
        source: { kind: 'replay', id, name, fragment: store.get().current!.fragment },
        files: { base: { packs: new Map(), files: revised(new Map(), spec) }, replay: { file, name } },
        origin: { kind: 'replay', file },
        spec,
        tabs: [...saved.workspaceOf(id).files.keys()].map(fileOfKey),
        fly: () => run.rerun(name, spec),
      },
      options,
    );
  }

  async function open(spec: SourceSpec, options: OpenOptions = {}): Promise<void> {
    // A file that is dropped on a page that is still starting waits for the first source.
    if (spec.kind === 'recording') await first;
    const signal = nextOpening();

    await (started ??= saved.start());
    signal.throwIfAborted();
    if (spec.kind === 'recording') return openRecording(spec.file, spec.name, signal, options);
    if (spec.kind !== 'link') return enter(readHome(spec.kind), options);
    const read = await (await import('./links')).readLink(parts, spec.fragment, signal);
    signal.throwIfAborted();
    if (read || store.get().current?.kind !== home().kind)
      await enter(read ?? readHome(home().kind), options);
  }

  settings.subscribe(keepSession);
  files.subscribe(
    (now, before) => (now.open !== before.open || now.active !== before.active) && keepSession(),
  );

  const forgetHang = () =>
    preferences.getItem(HUNG) === store.get().current?.id && preferences.removeItem(HUNG);
  let restartsAtHang = 0;
  worker.subscribe(({ silent, restarts }, before) => {
    const { current } = store.get();
    if (silent === before.silent || !current) return;
    if (silent) restartsAtHang = restarts;
    if (silent && (run.get().starting || playback.recording?.status.done === false))
      preferences.setItem(HUNG, current.id);
    // It was only slow, if it answers without having been restarted.
    if (!silent && restarts === restartsAtHang) forgetHang();
  });
  run.subscribe(({ flown }, before) => flown && flown !== before.flown && forgetHang());

  return {
    ...store,
    scope,
    home,
    open,
    leaveReplay,
    async flyMission(mission) {
      try {
        await leaveReplay();
      } catch (error) {
        return notices.report('run', error);
      }
      settings.chooseMission(mission);
      await run.fly();
    },
  };
}

// The run on show: starts it in the worker, feeds what comes back to the playhead, and is the one way to ask the
// worker about it. Changes to a run that is under way are in `run-changes.ts`.
import { transfer } from 'comlink';
import type { Edit, EntityInfo, Recording, RunInput, RunSpec } from '../../run';
import type { RecordingStart, RunNews } from '../worker/pacer';
import type { Edits } from '../worker/protocol';
import type { AppState } from './index';
import { packOfMission } from './packs';
import { isAircraft, whyUncontrolled } from './recording';
import type { RunSettings } from './settings';
import { fileOfKey, filesIn, keyOf, type PackFile, randomId, sameFile } from './storage/workspace';
import { createScope, createStore, type Scope, type Store, wasAborted } from './store';
import { counted } from './wording';
import type { PortCall, WorkerCall } from './worker-client';

export interface Flown {
  readonly spec: RunSpec;
  readonly edits: Edits;
}

interface RunState {
  /** What it was started from. Null if the worker has no simulation, and so takes no input. */
  readonly flown: Flown | null;
  /** The name of the file, if this is a recorded track. */
  readonly track: string | null;
  /** Its settings, if it is only being watched and they are not the page's. */
  readonly watched: RunSettings | null;
  /** The scripts that were edited in mid-flight, in tick order. */
  readonly revisions: readonly (Edit & { readonly tick: number })[];
  /** The entity that a person is flying. */
  readonly manual: number | null;
  /** Changes whenever the terrain or the models that the worker serves may have changed. */
  readonly scenery: string | null;
  readonly starting: boolean;
}

/** How a new recording is first shown. */
export interface Showing {
  /** Where the playhead starts. */
  readonly tick?: number;
  readonly paused?: boolean;
  readonly ghost?: Recording | null;
  readonly selected?: number | null;
  /** Whether the editor is to stay on the file that it shows. */
  readonly keepTab?: boolean;
}

export interface Departure extends Showing {
  /** Edits among them are left out unless `edits` is given, so that the text on screen is what flies. */
  readonly inputs?: readonly RunInput[];
  /** In place of the editor's. */
  readonly edits?: Edits;
  /** In place of the page's settings, which are left as they are. */
  readonly watched?: RunSettings | null;
}

export interface Run extends Store<RunState> {
  /** Ends when another recording is put on show, and with the source. */
  readonly scope: Scope;
  /** Flies from the start. If it cannot start, the last flight stays on show. */
  fly(departure?: Departure): Promise<void>;
  /** Changes the page's settings, and flies them. */
  flyWith(changes: Partial<RunSettings>): Promise<void>;
  /** Flies the replay that is the source. If it leaves its recording, the recorded track goes on in its place. */
  rerun(name: string, spec: RunSpec): Promise<void>;
  /** Plays the track of a file. `obstacle` is why it is not flown. */
  playTrack(of: 'source' | 'last read', name: string, obstacle: string | null, tick?: number): Promise<void>;
  /** Shows a new flight at the playhead, playing or paused as this one is. */
  inPlace(): Showing;
  /** Asks the worker about this run. Rejects with an `AbortError` if another takes its place first. */
  ask<Result>(call: WorkerCall<Result>): Promise<Result>;
  /** Like `ask`, for long work, which `signal` can also abandon. */
  job<Result>(
    start: PortCall<Result>,
    signal: AbortSignal,
    onProgress?: (fraction: number) => void,
  ): Promise<Result>;
  /** Its spec, with every input that it has been given. */
  recordedSpec(): Promise<RunSpec>;
  /** Why it cannot be changed, saved or looked into. Null if it can. */
  whyNoSimulation(): string | null;
  /** The text of a file that it has on a tick; by default, at its end. */
  flownText(file: PackFile, tick?: number): string | undefined;
  /** The files that differ in the editor from what it has on a tick, or comes to have. */
  unflownFiles(tick?: number): PackFile[];
  /** An input discards the edits that came after it. */
  noteInput(input: RunInput): void;
  /** Changes the settings that it will have when it is flown again: its own if it is watched, or else the page's. */
  alter(change: (settings: RunSettings) => Partial<RunSettings>): void;
  setManual(entity: number | null): void;
}

type Parts = Pick<
  AppState,
  'worker' | 'notices' | 'saved' | 'packs' | 'files' | 'settings' | 'playback' | 'selection'
>;

const NO_RUN: RunState = {
  flown: null,
  track: null,
  watched: null,
  revisions: [],
  manual: null,
  scenery: null,
  starting: false,
};

const STAND_IN = 'lua starter:ace';

const revisionsOf = ({ inputs }: RunSpec) => inputs.filter((input) => input.kind === 'edit');

/** A track's first tick may hold nothing but landmarks. An aircraft with a name of its own usually has a person in it. */
function leadOf(entities: readonly EntityInfo[]): number | null {
  const aircraft = entities.filter(isAircraft);
  return (aircraft.find(({ name, typeName }) => name !== typeName) ?? aircraft[0])?.id ?? null;
}

export function createRun(
  { worker, notices, saved, packs, files, settings, playback, selection }: Parts,
  sourceScope: Scope,
): Run {
  const [scope, endRun] = createScope();
  const [store, set] = createStore(NO_RUN, sourceScope);
  let starts = 0;
  /** The latest start that the worker has been sent and has not answered. */
  let handover: Promise<unknown> | null = null;

  const report = (error: unknown, lead = '') => notices.report('run', error, lead, scope.signal);

  /** A call that is sent after a start would reach the new run. */
  async function whileCurrent<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const { signal } = scope;
    while (handover) await handover;
    signal.throwIfAborted();
    return work(signal).finally(() => signal.throwIfAborted());
  }

  const ask = <Result>(call: WorkerCall<Result>) => whileCurrent(() => worker.call(call));

  /** Feeds a recording from the worker's `port`, for as long as it is on show. */
  function connect(recording: Recording, port: MessagePort, onDivergence?: (reason: string) => void): void {
    let refilling = false;
    port.onmessage = ({ data: news }: MessageEvent<RunNews>) => {
      if ('failure' in news) return report(news.failure, 'The run stopped early. ');
      if ('diverged' in news) return onDivergence?.(news.diverged);
      recording.apply(news.update);
      playback.refresh();
    };
    // One request at a time, so that a long scrub does not queue chunks that are no longer wanted.
    const unsubscribe = playback.subscribe(() => {
      const missing = recording.focus(playback.tick);
      if (missing === null || refilling) return;
      refilling = true;
      ask((api) => api.run.refill(missing)).then(() => {
        refilling = false;
        playback.refresh();
      }, report);
    });
    scope.signal.addEventListener('abort', () => {
      port.onmessage = null;
      port.close();
      unsubscribe();
    });
  }

  /** Warns, before the playhead moves, of aircraft that have no pilot or cannot fly from where they start. */
  function warnOfStart(recording: Recording): void {
    const until = scope.signal;
    const slow = recording.status.findings.filter(({ kind }) => kind === 'slow-start');
    if (slow.length > 0) {
      const [{ text, source }] = slow;
      notices.notify({
        topic: 'start',
        tone: 'warn',
        until,
        text: slow.length > 1 ? `${text} So it is with ${slow.length - 1} more.` : text,
        action: source ? { name: 'Show', run: () => selection.showLine(source) } : undefined,
      });
    }
    const idle = (recording.frameAt(0)?.entities ?? [])
      .filter((entity) => whyUncontrolled(entity) && !entity.facet('faults')?.length)
      .map(({ info }) => info.name)
      .filter((name) => settings.mission()?.objects.includes(name));
    if (idle.length === 0 || store.get().watched) return;
    const standIns = Object.fromEntries(idle.map((name) => [name, STAND_IN]));
    const action = {
      name: 'Let the ace fly',
      run: () => void flyWith({ ai: { ...settings.get().ai, ...standIns } }),
    };
    notices.notify({
      topic: 'pilots',
      tone: 'warn',
      text: `${counted(idle.length, 'pilot')} missing.`,
      action,
      until,
    });
  }

  interface Start {
    readonly state: Partial<RunState>;
    readonly call: PortCall<RecordingStart>;
    onDivergence?(reason: string): void;
  }

  /** `describe` is called once the packs are loaded. Gives whether the recording is on show. */
  async function begin(
    describe: () => Start,
    { tick = 0, paused = false, ghost = null, selected, keepTab = false }: Showing,
  ): Promise<boolean> {
    const start = ++starts;
    const { signal } = sourceScope;
    const { active } = files.get();
    set({ starting: true });
    const { port1, port2 } = new MessageChannel();
    let answered = () => {};
    try {
      await packs.loaded();
      if (start !== starts || signal.aborted) return false;
      const { state, call, onDivergence } = describe();
      const mine = (handover = new Promise<void>((resolve) => {
        answered = () => {
          if (handover === mine) handover = null;
          resolve();
        };
      }));
      // Even if a later start is waiting, this is the worker's run until that one succeeds.
      const [{ header, first }, { Recording }] = await Promise.all([
        worker.call((api) => call(api, transfer(port2, [port2]))),
        // This waits behind the page's rendering even once it is loaded, so it must not come before the call.
        import('../../run/recording'),
      ]).finally(() => signal.throwIfAborted());
      const recording = new Recording(header);
      recording.apply(first);
      const sameMission = state.flown && state.flown.spec.mission === store.get().flown?.spec.mission;
      const earlier = sameMission ? playback.recording : null;

      endRun();
      notices.dismiss('worker');
      set({ ...NO_RUN, ...state, starting: true });
      connect(recording, port1, onDivergence);
      playback.load(recording, tick, sameMission ? ghost : null);
      if (paused) playback.pause();
      else playback.play();
      // A file that was opened while the run was starting stays in front.
      const reached = files.get().active !== active;
      selection.adopt({
        earlier,
        selected: state.track ? leadOf(first.entities) : selected,
        keepTab: keepTab || reached,
      });
      warnOfStart(recording);
      return true;
    } finally {
      answered();
      if (!port1.onmessage) port1.close();
      if (start === starts) set({ starting: false });
    }
  }

  /** Terrain and models depend on the packs, on whose mission it is, and on the definitions. */
  function sceneryOf({ spec, edits }: Flown): string {
    const versions = packs.entries().map(({ key, version, scenery }) => [key, scenery ?? version]);
    const definitions = filesIn(edits).filter(({ path }) => /\.toml$/i.test(path));
    return JSON.stringify([worker.get().restarts, versions, packOfMission(spec.mission), definitions]);
  }

  /** An object whose controller was swapped may since have been renamed or removed. Says whether any had. */
  async function forgetLostControllers(): Promise<boolean> {
    const swapped = Object.keys(settings.get().ai).filter((object) => !object.startsWith('side:'));
    if (swapped.length === 0) return false;
    const start = starts;
    await packs.survey(files.get().edits).catch(report);
    const objects = settings.mission()?.objects ?? [];
    // A mission that cannot be read has no objects, and may yet be mended.
    if (start !== starts || objects.length === 0) return false;
    const lost = swapped.filter((object) => !objects.includes(object));
    for (const object of lost) settings.forgetController(object);
    return lost.length > 0;
  }

  async function fly({ inputs = [], edits, watched = null, ...showing }: Departure = {}): Promise<void> {
    const earlier = store.get().flown;
    try {
      const shown = await begin(() => {
        const spec = {
          ...(watched ?? settings.get()),
          inputs: inputs.filter(({ kind }) => edits || kind !== 'edit'),
        };
        const flown = { spec, edits: edits ?? files.get().edits };
        return {
          state: { flown, watched, revisions: revisionsOf(spec), scenery: sceneryOf(flown) },
          call: (api, port) => api.run.start(spec, flown.edits, port),
        };
      }, showing);
      if (!shown || edits || !earlier) return;
      const changed = filesIn(store.get().flown?.edits ?? {}).filter(
        ({ pack, path, text }) => earlier.edits[pack]?.[path] !== text,
      );
      saved.keepVersions(changed, 'Flown');
    } catch (error) {
      if (!wasAborted(error) && !watched && (await forgetLostControllers()))
        return fly({ inputs, edits, ...showing });
      report(error);
      const mission = settings.mission();
      if (!wasAborted(error) && mission?.objects.length === 0)
        files.show({ pack: packOfMission(mission.name), path: mission.path });
    }
  }

  function flyWith(changes: Partial<RunSettings>): Promise<void> {
    settings.change(changes);
    return fly();
  }

  async function playTrack(
    of: 'source' | 'last read',
    name: string,
    obstacle: string | null,
    tick = 0,
  ): Promise<void> {
    const call: Start['call'] = (api, port) => api.recordings.playTrack(of, port);
    const shown = await begin(() => ({ state: { track: name, scenery: randomId() }, call }), { tick });
    const text = `${name} cannot be flown again. ${obstacle} This is its track, as it was recorded.`;
    if (shown && obstacle) notices.notify({ topic: 'replay', tone: 'warn', text, until: scope.signal });
  }

  async function rerun(name: string, spec: RunSpec): Promise<void> {
    const fallBack = (reason: string) =>
      playTrack('source', name, reason, Math.floor(playback.tick)).catch(report);
    const state = { flown: { spec, edits: {} }, revisions: revisionsOf(spec), scenery: randomId() };
    try {
      if (
        !(await begin(
          () => ({ state, call: (api, port) => api.recordings.rerun(port), onDivergence: fallBack }),
          {},
        ))
      )
        return;
    } catch (error) {
      return wasAborted(error) ? undefined : fallBack((error as Error).message);
    }
    const [{ recording }, { signal }] = [playback, scope];
    const stop = playback.subscribe(() => {
      const unchanged = !signal.aborted && recording?.generation === 0;
      if (unchanged && !recording.status.done) return;
      stop();
      const text = `${name} was flown again, and agrees with its recording.`;
      if (unchanged) notices.notify({ topic: 'replay', tone: 'good', text, until: signal });
    });
  }

  function flownText(file: PackFile, tick = Infinity): string | undefined {
    const { flown, revisions } = store.get();
    const revision = revisions.findLast((edit) => edit.tick <= tick && sameFile(edit, file));
    return revision?.text ?? flown?.edits[file.pack]?.[file.path] ?? packs.find(file.pack)?.texts[file.path];
  }

  sourceScope.onEnd(() => {
    endRun();
    playback.load(null);
    worker.call((api) => api.run.stop()).catch(() => {});
  });

  // The flight so far stays on show, with nothing behind it.
  worker.subscribe(({ restarts }, before) => {
    if (restarts === before.restarts) return;
    endRun();
    set({ flown: null, revisions: [], manual: null });
    playback.pause();
  });

  return {
    ...store,
    scope,
    fly,
    flyWith,
    rerun,
    playTrack,
    inPlace: () => ({ tick: Math.floor(playback.tick), paused: !playback.transport.get().playing }),
    ask,
    job: (start, signal, onProgress) =>
      whileCurrent((current) => worker.job(start, AbortSignal.any([current, signal]), onProgress)),
    recordedSpec: () => ask((api) => api.run.spec()),
    whyNoSimulation() {
      const { flown, track } = store.get();
      if (flown) return null;
      return track
        ? 'A recorded track holds no scripts and no simulation.'
        : 'Nothing is being flown. Run a mission first.';
    },
    flownText,
    unflownFiles(tick = Infinity) {
      const { flown, revisions } = store.get();
      if (!flown) return [];
      const keys = new Set([...filesIn(files.get().edits), ...filesIn(flown.edits), ...revisions].map(keyOf));
      return Array.from(keys, fileOfKey).filter(
        (file) => files.textOf(file) !== flownText(file, tick) || files.textOf(file) !== flownText(file),
      );
    },
    noteInput(input) {
      const { revisions } = store.get();
      const kept = revisions.filter(({ tick }) => tick <= input.tick);
      if (input.kind === 'edit') set({ revisions: [...kept, input] });
      else if (kept.length < revisions.length) set({ revisions: kept });
    },
    alter(change) {
      const { watched } = store.get();
      if (watched) set({ watched: { ...watched, ...change(watched) } });
      else settings.change(change(settings.get()));
    },
    setManual: (manual) => set({ manual }),
  };
}

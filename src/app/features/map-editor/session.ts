// The scene being edited. The mission's text is the only truth: every change is an edit to it, and is read back.
import type { KeyboardEvent } from 'react';
import { altitudeOf, type WorldVector } from '../../../math';
import { app } from '../../common/app';
import { packOfMission } from '../../state/packs';
import { fileKey, type PackFile } from '../../state/storage/workspace';
import { createStore } from '../../state/store';
import { shortcutOf } from '../../ui/command';
import type { MissionChoices } from '../../worker/map-editor';
import { LOOSE_PACK } from '../../worker/protocol';
import { changedTo, type History, historyFrom, stepped } from './history';
import { mapMode } from './index';
import { type Fault, type Handle, type MissionFile, parseMissionFile, readMissionFile } from './mission-file';
import { addObject, removeObject, setController, setKey } from './objects';
import { addWaypoint, removeWaypoint, setStart } from './placing';

/** A pause in editing this long has the scene flown again. */
const FLY_DELAY_MS = 300;

/** What a click on the map places. */
export type Tool = 'object' | 'waypoint' | null;

interface MapSession {
  readonly file: PackFile | null;
  /** The last that could be read. */
  readonly scene: MissionFile | null;
  /** Why the text as it stands cannot be. */
  readonly fault: Fault | null;
  readonly selected: Handle;
  readonly tool: Tool;
  readonly choices: MissionChoices;
  readonly history: History;
}

const [store, set] = createStore<MapSession>(
  {
    file: null,
    scene: null,
    fault: null,
    selected: { object: 0 },
    tool: null,
    choices: { types: [], scripts: [] },
    history: historyFrom(''),
  },
  app.source.scope,
);

export const mapSession = { ...store, takeTool: (tool: Tool): void => set({ tool }) };

export function selectHandle(selected: Handle): void {
  const { file, scene, history } = store.get();
  set({ selected, history: { ...history, gesture: null } });
  if (file && scene) app.files.reveal({ ...file, line: scene.mission.objects[selected.object].source.line });
}

export function stopEditing(): void {
  mapMode.stop();
}

/** The editor shows the first line that changes, which teaches the file's form. */
function write(file: PackFile, history: History): void {
  const { text } = history;
  set({ history });
  const earlier = app.files.textOf(file)!.split('\n');
  app.files.edit(file, text);
  app.files.reveal({
    ...file,
    line: text.split('\n').findIndex((line, index) => line !== earlier[index]) + 1,
  });
}

/** Applies an edit, and says whether it did. One that would leave the mission unreadable is refused. */
export function change(edit: (scene: MissionFile) => string, gesture: string | null = null): boolean {
  const { file, scene, fault, history } = store.get();
  if (!file || !scene || fault) return false;
  try {
    const { text } = parseMissionFile(edit(scene));
    app.notices.dismiss('scene');
    if (text !== scene.text) write(file, changedTo(history, text, gesture));
    return true;
  } catch (error) {
    app.notices.report('scene', error, 'The scene was not changed. ');
    return false;
  }
}

function travel(from: 'past' | 'future'): void {
  const { file, history } = store.get();
  if (!file || history[from].length === 0) return;
  write(file, stepped(history, from));
}

export function undo(): void {
  travel('past');
}

export function redo(): void {
  travel('future');
}

function withinScene({ mission: { objects } }: MissionFile, handle: Handle): Handle {
  const object = Math.min(handle.object, objects.length - 1);
  const points = objects[object].route?.length ?? 0;
  return handle.waypoint === undefined || points === 0
    ? { object }
    : { object, waypoint: Math.min(handle.waypoint, points - 1) };
}

function isStale(): boolean {
  const { flown, watched } = app.run.get();
  return !flown || watched !== null || app.run.unflownFiles().length > 0;
}

/** Follows the planned mission's text until the function that it returns is called. Playing ends the editing. */
export function startSession(): () => void {
  let text: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const { mission } = app.settings.get();
  const { signal } = app.source.scope;

  function flyAgain(): void {
    timer = undefined;
    void app.run.fly({ paused: !app.playback.transport.get().playing });
  }

  function read(): void {
    const path = app.settings.mission()?.path;
    const file = path === undefined ? null : { pack: packOfMission(mission), path };
    const latest = file && app.files.textOf(file);
    if (!file || latest == null || latest === text) return;
    const [session, first] = [store.get(), text === undefined];
    // At once, since showing the file calls this again.
    text = latest;
    if (first) {
      const resumed = session.file !== null && fileKey(session.file) === fileKey(file);
      set({ file, tool: null, ...(resumed ? {} : { scene: null, history: historyFrom(latest) }) });
      app.files.show(file);
    }
    set(({ history }) => ({ history: changedTo(history, latest, 'typing') }));
    const reading = readMissionFile(latest);
    clearTimeout(timer);
    if ('mission' in reading) {
      const name = first && app.playback.recording?.entities.get(app.selection.get().id ?? NaN)?.name;
      const object = reading.mission.objects.findIndex(({ id }) => id === name);
      const selected = withinScene(reading, object < 0 ? session.selected : { object });
      set({ scene: reading, fault: null, selected });
      if (isStale()) timer = setTimeout(flyAgain, FLY_DELAY_MS);
    } else set({ fault: reading });
  }

  function renewChoices(): void {
    // With no run there is no choices, and the page has already said why.
    app.run
      .ask((api) => api.map.choices())
      .then(
        (choices) => set({ choices }),
        () => {},
      );
  }

  app.playback.pause();
  app.playback.seek(0);
  read();
  renewChoices();
  const stops = [
    app.files.subscribe(read),
    app.packs.subscribe(read),
    app.settings.subscribe((settings) => settings.mission !== mission && stopEditing()),
    app.playback.transport.subscribe(({ playing }) => playing && stopEditing()),
    app.run.subscribe(({ flown, starting }, earlier) => {
      if (flown !== earlier.flown) renewChoices();
      // A run that the user starts has the edits too, and must not be paused by this one.
      if (starting && !earlier.starting) {
        clearTimeout(timer);
        timer = undefined;
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    if (timer !== undefined && !signal.aborted && isStale()) flyAgain();
  };
}

// What the map and the form both do to the selected object.

/** How an object starts that has just been put in the air. */
const LAUNCH = { heightM: 1500, speedMps: 200 };

export function elevationAt(point: WorldVector): Promise<number> {
  return app.worker.call((api) => api.map.elevationM(point)).catch(() => 0);
}

/** A controller chosen in the inspector would hide the one that the file now names. */
function forgetSwap(scene: MissionFile, object: number): void {
  const { id } = scene.mission.objects[object];
  app.settings.forgetController(id);
}

/** Uses the tool in hand at a point. Waypoints come in runs, so that tool stays. */
export function placeAt(point: WorldVector): void {
  const { scene, selected, tool } = store.get();
  if (!scene) return;
  const { object } = selected;
  if (tool === 'object') {
    if (change((scene) => addObject(scene, object, point)))
      selectHandle({ object: scene.mission.objects.length });
    set({ tool: null });
  } else if (tool === 'waypoint') {
    const { route } = scene.mission.objects[object];
    const after = { object, waypoint: selected.waypoint ?? (route ? route.length - 1 : undefined) };
    forgetSwap(scene, object);
    if (change((scene) => addWaypoint(scene, after, point)))
      selectHandle({ object, waypoint: (after.waypoint ?? -1) + 1 });
  }
}

export function removeSelected(): void {
  const { object, waypoint } = store.get().selected;
  change((scene) => {
    if (waypoint !== undefined) return removeWaypoint(scene, object, waypoint);
    forgetSwap(scene, object);
    return removeObject(scene, object);
  });
}

/** The scripts of the user's packs that the mission's own scope lacks, as `pack:name` unless a plain name finds them. */
export function scriptsOutOfReach(reached: readonly string[]): string[] {
  return app.packs.get().packs.flatMap(({ id, bundled, scripts }) =>
    scripts
      .map(({ name }) => name.replace(/^.*:/, ''))
      .flatMap((name) => {
        if (id === LOOSE_PACK) return reached.includes(name) ? `${id}:${name}` : name;
        return bundled || reached.includes(name) ? [] : `${id}:${name}`;
      }),
  );
}

export function chooseController(object: number, typed: string): void {
  const { scripts } = store.get().choices;
  const name = typed.replace(/^lua\s+/, '');
  const qualified =
    !scripts.includes(name) && scriptsOutOfReach(scripts).find((each) => each.endsWith(`:${name}`));
  const line = qualified ? `lua ${qualified}` : typed;
  change((scene) => {
    forgetSwap(scene, object);
    return setController(scene, object, line);
  });
}

function launched(scene: MissionFile, object: number, groundM: number): string {
  const writtenM = altitudeOf(scene.mission.objects[object].position);
  const text = setStart(scene, object, Math.max(writtenM, Math.round(groundM / 100) * 100 + LAUNCH.heightM));
  return scene.written.objects[object].speed ? text : setKey(text, object, 'speed', LAUNCH.speedMps);
}

function groundUnder(object: number): Promise<number> {
  return elevationAt(store.get().scene!.mission.objects[object].position);
}

export async function chooseStart(object: number, onGround: boolean): Promise<void> {
  if (onGround) return void change((scene) => setStart(scene, object, null));
  const groundM = await groundUnder(object);
  change((scene) => launched(scene, object, groundM));
}

/** Stores and crew belong to a type. Between what flies and what does not, so do the start and the controller. */
export async function chooseType(object: number, type: string): Promise<void> {
  const { choices, scene } = store.get();
  const flies = (id: string) => choices.types.find((other) => other.id === id)?.flies ?? true;
  const crosses = flies(type) !== flies(scene!.mission.objects[object].type);
  const groundM = crosses ? await groundUnder(object) : 0;
  change(({ text }) => {
    const outdated = ['loadout', 'crew', ...(crosses ? ['ai', 'route', 'speed'] : [])];
    const retyped = outdated.reduce(
      (rest, key) => setKey(rest, object, key, undefined),
      setKey(text, object, 'type', type),
    );
    if (!crosses) return retyped;
    return flies(type)
      ? launched(parseMissionFile(retyped), object, groundM)
      : setStart(parseMissionFile(retyped), object, null);
  });
}

const HISTORY_KEYS: Readonly<Record<string, () => void>> = {
  'Ctrl+Z': undo,
  'Ctrl+Shift+Z': redo,
  'Ctrl+Y': redo,
};

/** Undo and redo, wherever in the scene editor the focus is. */
export function takeHistoryKeys(event: KeyboardEvent): void {
  const travel = HISTORY_KEYS[shortcutOf(event)];
  if (!travel) return;
  event.preventDefault();
  travel();
}

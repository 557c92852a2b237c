// The scene being edited. The mission's text is the only truth: every change is an edit to it, and is read back.
import type { KeyboardEvent } from 'react';
import { create } from 'zustand';
import { altitudeOf, type WorldVector } from '../../../math';
import { fly, useFlight } from '../../flight/flight';
import { packOfMission, plannedMission, usePlan } from '../../flight/plan';
import { unflownFiles } from '../../flight/revisions';
import { playback, useTransport } from '../../state/playback';
import { editFile, fileKey, openFile, type PackFile, revealLine, textOf, useFiles } from '../../stores/files';
import { dismiss, report } from '../../stores/notices';
import { usePacks } from '../../stores/packs';
import { useSelection } from '../../stores/selection';
import { shortcutOf } from '../../ui/command';
import { callWorker } from '../../worker/client';
import type { MissionChoices } from '../../worker/map-editor';
import { useSceneMode } from './index';
import { type Fault, type Handle, type MissionFile, parseMissionFile, readMissionFile } from './mission-file';
import { addObject, removeObject, setController, setKey } from './objects';
import { addWaypoint, removeWaypoint, setStart } from './placing';

/** A pause in editing this long has the scene flown again. */
const FLY_DELAY_MS = 300;

const UNDO_STEPS = 200;

/** What a click on the map places. */
export type Tool = 'object' | 'waypoint' | null;

interface Session {
  readonly file: PackFile | null;
  /** The last that could be read. */
  readonly scene: MissionFile | null;
  /** Why the text as it stands cannot be. */
  readonly fault: Fault | null;
  readonly selected: Handle;
  readonly tool: Tool;
  readonly stock: MissionChoices;
  /** Earlier and later texts, the nearest last. */
  readonly past: readonly string[];
  readonly future: readonly string[];
  /** Changes in a row with one name, such as the nudges of an arrow key, are undone together. */
  readonly gesture: string | null;
}

export const useSession = create<Session>(() => ({
  file: null,
  scene: null,
  fault: null,
  selected: { object: 0 },
  tool: null,
  stock: { types: [], scripts: [] },
  past: [],
  future: [],
  gesture: null,
}));

export function selectHandle(selected: Handle): void {
  const { file, scene } = useSession.getState();
  useSession.setState({ selected, gesture: null });
  if (file && scene) revealLine({ ...file, line: scene.mission.objects[selected.object].source.line });
}

export function stopEditing(): void {
  useSceneMode.setState({ editing: false });
}

/** The editor shows the first line that changes, which teaches the file's form. */
function write(file: PackFile, text: string): void {
  const earlier = textOf(file)!.split('\n');
  editFile(file, text);
  revealLine({ ...file, line: text.split('\n').findIndex((line, index) => line !== earlier[index]) + 1 });
}

/** Applies an edit, and says whether it did. One that would leave the mission unreadable is refused. */
export function change(edit: (scene: MissionFile) => string, gesture: string | null = null): boolean {
  const { file, scene, fault, past, gesture: last } = useSession.getState();
  if (!file || !scene || fault) return false;
  try {
    const { text } = parseMissionFile(edit(scene));
    dismiss('scene');
    if (text === scene.text) return true;
    const continued = gesture !== null && gesture === last;
    useSession.setState({
      past: continued ? past : [...past, scene.text].slice(-UNDO_STEPS),
      future: [],
      gesture,
    });
    write(file, text);
    return true;
  } catch (error) {
    report('scene', error, 'The scene was not changed. ');
    return false;
  }
}

/** The text that is left goes on the other stack, so that nothing typed meanwhile is lost. */
function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const session = useSession.getState();
  const text = session[from].at(-1);
  if (!session.file || text === undefined) return;
  const left = textOf(session.file)!;
  useSession.setState({ [from]: session[from].slice(0, -1), [to]: [...session[to], left], gesture: null });
  write(session.file, text);
}

export function undo(): void {
  travel('past', 'future');
}

export function redo(): void {
  travel('future', 'past');
}

function withinScene({ mission: { objects } }: MissionFile, handle: Handle): Handle {
  const object = Math.min(handle.object, objects.length - 1);
  const points = objects[object].route?.length ?? 0;
  return handle.waypoint === undefined || points === 0
    ? { object }
    : { object, waypoint: Math.min(handle.waypoint, points - 1) };
}

function isStale(): boolean {
  return !useFlight.getState().flown || unflownFiles().length > 0;
}

/** Follows the planned mission's text until the function that it returns is called. Playing ends the editing. */
export function startSession(): () => void {
  let text: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const { mission } = usePlan.getState();

  function flyAgain(): void {
    timer = undefined;
    void fly({ paused: !useTransport.getState().playing });
  }

  function read(): void {
    const path = plannedMission()?.path;
    const file = path === undefined ? null : { pack: packOfMission(mission), path };
    const latest = file && textOf(file);
    if (!file || latest == null || latest === text) return;
    const session = useSession.getState();
    if (text === undefined) {
      const resumed = session.file !== null && fileKey(session.file) === fileKey(file);
      useSession.setState({ file, tool: null, ...(resumed ? {} : { scene: null, past: [], future: [] }) });
      openFile(file);
    }
    const reading = readMissionFile(latest);
    clearTimeout(timer);
    if ('mission' in reading) {
      const name =
        text === undefined && playback.recording?.entities.get(useSelection.getState().id ?? NaN)?.name;
      const object = reading.mission.objects.findIndex(({ id }) => id === name);
      const selected = withinScene(reading, object < 0 ? session.selected : { object });
      useSession.setState({ scene: reading, fault: null, selected });
      if (isStale()) timer = setTimeout(flyAgain, FLY_DELAY_MS);
    } else useSession.setState({ fault: reading });
    text = latest;
  }

  function restock(): void {
    // With no run there is no stock, and the page has already said why.
    callWorker((api) => api.scene.stock()).then(
      (stock) => useSession.setState({ stock }),
      () => {},
    );
  }

  playback.pause();
  playback.seek(0);
  read();
  restock();
  const stops = [
    useFiles.subscribe(read),
    usePacks.subscribe(read),
    usePlan.subscribe((plan) => plan.mission !== mission && stopEditing()),
    useTransport.subscribe(({ playing }) => playing && stopEditing()),
    useFlight.subscribe(({ flown, starting }, earlier) => {
      if (flown !== earlier.flown) restock();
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
    if (timer !== undefined && isStale()) flyAgain();
  };
}

// What the map and the form both do to the selected object.

/** How an object starts that has just been put in the air. */
const LAUNCH = { heightM: 1500, speedMps: 200 };

export function elevationAt(point: WorldVector): Promise<number> {
  return callWorker((api) => api.scene.elevationM(point)).catch(() => 0);
}

/** A controller chosen in the inspector would hide the one that the file now names. */
function forgetSwap(scene: MissionFile, object: number): void {
  const { id } = scene.mission.objects[object];
  usePlan.setState(({ ai: { [id]: _swapped, ...ai } }) => ({ ai }));
}

/** Uses the tool in hand at a point. Waypoints come in runs, so that tool stays. */
export function placeAt(point: WorldVector): void {
  const { scene, selected, tool } = useSession.getState();
  if (!scene) return;
  const { object } = selected;
  if (tool === 'object') {
    if (change((scene) => addObject(scene, object, point)))
      selectHandle({ object: scene.mission.objects.length });
    useSession.setState({ tool: null });
  } else if (tool === 'waypoint') {
    const { route } = scene.mission.objects[object];
    const after = { object, waypoint: selected.waypoint ?? (route ? route.length - 1 : undefined) };
    forgetSwap(scene, object);
    if (change((scene) => addWaypoint(scene, after, point)))
      selectHandle({ object, waypoint: (after.waypoint ?? -1) + 1 });
  }
}

export function removeSelected(): void {
  const { object, waypoint } = useSession.getState().selected;
  change((scene) => {
    if (waypoint !== undefined) return removeWaypoint(scene, object, waypoint);
    forgetSwap(scene, object);
    return removeObject(scene, object);
  });
}

export function chooseController(object: number, line: string): void {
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
  return elevationAt(useSession.getState().scene!.mission.objects[object].position);
}

export async function chooseStart(object: number, onGround: boolean): Promise<void> {
  if (onGround) return void change((scene) => setStart(scene, object, null));
  const groundM = await groundUnder(object);
  change((scene) => launched(scene, object, groundM));
}

/** Stores and crew belong to a type. Between what flies and what does not, so do the start and the controller. */
export async function chooseType(object: number, type: string): Promise<void> {
  const { stock, scene } = useSession.getState();
  const flies = (id: string) => stock.types.find((other) => other.id === id)?.flies ?? true;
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

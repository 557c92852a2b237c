// The scene being edited. The mission's text is the only truth: every change is an edit to it, and is read back.
import { create } from 'zustand';
import { fly, useFlight } from '../flight/flight';
import { packOfMission, plannedMission, usePlan } from '../flight/plan';
import { unflownFiles } from '../flight/revisions';
import { playback, useTransport } from '../playback/playback';
import { editFile, fileKey, openFile, type PackFile, revealLine, textOf, useFiles } from '../stores/files';
import { dismiss, report } from '../stores/notices';
import { usePacks } from '../stores/packs';
import { useSelection } from '../stores/selection';
import { callWorker } from '../worker/client';
import { useSceneMode } from './mode';
import { type Fault, type Handle, readScene, type Scene, soundScene } from './scene';
import type { Stock } from './services';

/** A pause in editing this long has the scene flown again. */
const FLY_DELAY_MS = 300;

const UNDO_STEPS = 200;

/** What a click on the map places. */
export type Tool = 'object' | 'waypoint' | null;

interface Session {
  readonly file: PackFile | null;
  /** The last that could be read. */
  readonly scene: Scene | null;
  /** Why the text as it stands cannot be. */
  readonly fault: Fault | null;
  readonly selected: Handle;
  readonly tool: Tool;
  readonly stock: Stock;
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
export function change(edit: (scene: Scene) => string, gesture: string | null = null): boolean {
  const { file, scene, fault, past, gesture: last } = useSession.getState();
  if (!file || !scene || fault) return false;
  try {
    const { text } = soundScene(edit(scene));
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

function withinScene({ mission: { objects } }: Scene, handle: Handle): Handle {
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
    const reading = readScene(latest);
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

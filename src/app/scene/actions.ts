// What the map and the form both do to the selected object.
import { altitudeOf, type WorldVector } from '../../math';
import { usePlan } from '../flight/plan';
import { callWorker } from '../worker/client';
import { addObject, removeObject, setController, setKey } from './casting';
import { addWaypoint, removeWaypoint, setStart } from './placing';
import { type Scene, soundScene } from './scene';
import { change, selectHandle, useSession } from './session';

/** How an object starts that has just been put in the air. */
const LAUNCH = { heightM: 1500, speedMps: 200 };

export function elevationAt(point: WorldVector): Promise<number> {
  return callWorker((api) => api.scene.elevationM(point)).catch(() => 0);
}

/** A controller chosen in the inspector would hide the one that the file now names. */
function forgetSwap(scene: Scene, object: number): void {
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

function launched(scene: Scene, object: number, groundM: number): string {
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
      ? launched(soundScene(retyped), object, groundM)
      : setStart(soundScene(retyped), object, null);
  });
}

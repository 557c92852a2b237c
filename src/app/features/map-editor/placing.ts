// Where things are, written in whichever of the three ways the mission already uses.
import { altitudeOf, atAltitude, toGeodetic, toMap, type WorldVector } from '../../../math';
import { type Handle, type MissionFile, parseMissionFile, positionOf } from './mission-file';
import { insertItem, type Path, removeValue, setValue } from './yaml-edits';

/** About a metre, like the whole metres of `pos`. */
const DEGREE_DECIMALS = 5;

/** A point as `pos` and `route` give it. */
function tripleOf({ mission: { anchor } }: MissionFile, point: WorldVector): number[] {
  const map = anchor && toMap(anchor, point);
  const parts = map ? [map.eastM, map.altitudeM, map.northM] : [point.x, point.y, point.z];
  return parts.map((part) => Math.round(part) || 0);
}

/** Writes only the numbers that the move changes, so that the others keep their decimals. */
function writePosition(
  scene: MissionFile,
  handle: Handle,
  point: WorldVector,
  change: 'place' | 'altitude',
): string {
  const at = ['objects', handle.object];
  const keys = handle.waypoint === undefined ? scene.written.objects[handle.object] : {};
  const list = handle.waypoint === undefined ? [...at, 'pos'] : [...at, 'route', handle.waypoint];
  const second = keys.alt == null ? [...list, 1] : [...at, 'alt'];
  const [x, y, z] = tripleOf(scene, point);
  const { latDeg, lonDeg, altitudeM } = toGeodetic(point);

  const values = new Map<Path, number>();
  if (keys.lat == null && !scene.mission.anchor)
    values
      .set([...list, 0], x)
      .set(second, y)
      .set([...list, 2], z);
  else if (change === 'altitude') values.set(second, Math.round(altitudeM));
  else if (keys.lat == null) values.set([...list, 0], x).set([...list, 2], z);
  else {
    values.set([...at, 'lat'], Number(latDeg.toFixed(DEGREE_DECIMALS)));
    values.set([...at, 'lon'], Number(lonDeg.toFixed(DEGREE_DECIMALS)));
  }
  return [...values].reduce((text, [path, value]) => setValue(text, path, value), scene.text);
}

/** Moves something to above a point, at the altitude that it has. */
export function move(scene: MissionFile, handle: Handle, over: WorldVector): string {
  return writePosition(scene, handle, atAltitude(over, altitudeOf(positionOf(scene, handle))), 'place');
}

export function setAltitude(scene: MissionFile, handle: Handle, altitudeM: number): string {
  return writePosition(scene, handle, atAltitude(positionOf(scene, handle), altitudeM), 'altitude');
}

/** Adds a waypoint after `after`, at that altitude. A route wins over `ai`, so that goes. */
export function addWaypoint(scene: MissionFile, after: Handle, over: WorldVector): string {
  const at = ['objects', after.object];
  const point = tripleOf(scene, atAltitude(over, altitudeOf(positionOf(scene, after))));
  const routed = insertItem(scene.text, [...at, 'route'], (after.waypoint ?? -1) + 1, point);
  return removeValue(routed, [...at, 'ai']);
}

export function removeWaypoint({ text, mission }: MissionFile, object: number, waypoint: number): string {
  const route = ['objects', object, 'route'];
  return removeValue(text, mission.objects[object].route!.length > 1 ? [...route, waypoint] : route);
}

/** Puts an object on the ground, or in the air at an altitude. */
export function setStart(scene: MissionFile, object: number, altitudeM: number | null): string {
  const start = ['objects', object, 'start'];
  if (altitudeM === null) return setValue(scene.text, start, 'ground');
  return setAltitude(parseMissionFile(removeValue(scene.text, start)), { object }, altitudeM);
}

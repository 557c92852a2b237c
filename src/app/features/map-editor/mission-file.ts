import { degrees } from '../../../math';
import type { MissionDef, MissionObjectDef } from '../../../pack';
import { readMission } from '../../../pack/formats/mission';
import { dataOf } from './yaml-edits';

/** One entry of `objects:`, as it is written. */
type ObjectKeys = Readonly<Record<string, unknown>>;

/** A sound mission file, both as the simulation reads it and as it is written. */
export interface MissionFile {
  readonly text: string;
  readonly mission: MissionDef;
  readonly written: {
    readonly objects: readonly ObjectKeys[];
    readonly triggers?: readonly { readonly do?: unknown }[];
    readonly data?: unknown;
  };
}

/** What can be moved on the map: an object, by its place in the file, or one point of its route. */
export interface Handle {
  readonly object: number;
  readonly waypoint?: number;
}

/** The first fault of a mission file that cannot be read. */
export interface Fault {
  readonly line: number;
  readonly message: string;
}

export function readMissionFile(text: string): MissionFile | Fault {
  const { def, problems } = readMission(text, 'mission.yaml');
  if (def) return { text, mission: def, written: dataOf(text) };
  return problems.find(({ severity }) => severity === 'error') ?? problems[0];
}

/** Throws the file's first fault. */
export function parseMissionFile(text: string): MissionFile {
  const scene = readMissionFile(text);
  if ('mission' in scene) return scene;
  throw new Error(scene.message);
}

export function positionOf(
  { mission }: MissionFile,
  { object, waypoint }: Handle,
): MissionObjectDef['position'] {
  const { position, route } = mission.objects[object];
  return waypoint === undefined ? position : route![waypoint];
}

/** In whole degrees, from 0 to 359. */
export function compassPoint(headingRad: number): number {
  return ((Math.round(degrees(headingRad)) % 360) + 360) % 360;
}

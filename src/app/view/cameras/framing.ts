// The pieces from which cameras compose their shots.
import {
  add,
  addScaled,
  altitudeOf,
  atAltitude,
  clamp,
  cross,
  distance,
  dot,
  fromGeodetic,
  type Horizon,
  length,
  noseOf,
  radians,
  rightWingOf,
  scale,
  subtract,
  unit,
  upAt,
  type WorldVector,
  ZERO,
} from '../../../math';
import type { EntityInfo, Pose } from '../../../run';
import { isCraft, nearestPose } from '../core/entities';
import type { Shot } from '../core/lens';
import type { Instant } from '../core/moment';
import type { Adjustment } from './camera';

const FIELD = radians(48);
const STEEPEST = radians(89);
const GROUND_CLEARANCE_M = 4;

/** A direction of view, in radians from the scene's north and from level. */
export interface Gaze {
  readonly yaw: number;
  readonly pitch: number;
}

export interface Subject {
  readonly info: EntityInfo;
  readonly pose: Pose;
}

/** The selected entity. While it is absent the camera waits where it left, or where it will appear. */
export function subjectOf({ recording, frame, selectedId }: Instant): Subject | null {
  const info = selectedId === null ? undefined : recording.entities.get(selectedId);
  const pose = info && nearestPose(recording, info, frame.tick);
  return info && pose ? { info, pose } : null;
}

/** A ball round every craft, or round the scene's origin if there is none. */
export function spreadOf({ frame, recording }: Instant): { centre: WorldVector; radiusM: number } {
  const points = frame.entities.filter(({ info }) => isCraft(info)).map(({ position }) => position);
  if (points.length === 0) return { centre: fromGeodetic(recording.scene.origin), radiusM: 0 };
  const centre = scale(points.reduce(add), 1 / points.length);
  return { centre, radiusM: Math.max(...points.map((point) => distance(point, centre))) };
}

/** The level axes at a point, with north as near the scene's as can be. */
export function axesAt(point: WorldVector, compass: Horizon): Horizon {
  const up = upAt(point);
  const east = unit(cross(compass.north, up));
  return { east, north: cross(up, east), up };
}

export function gazeAlong(direction: WorldVector, { east, north, up }: Horizon): Gaze {
  const [x, y] = [dot(direction, east), dot(direction, north)];
  return { yaw: Math.atan2(x, y), pitch: Math.atan2(dot(direction, up), Math.hypot(x, y)) };
}

function directionOf({ yaw, pitch }: Gaze, { east, north, up }: Horizon): WorldVector {
  const level = addScaled(scale(east, Math.sin(yaw)), north, Math.cos(yaw));
  return addScaled(scale(level, Math.cos(pitch)), up, Math.sin(pitch));
}

/** A weighted mean over the ticks just past. It gives a camera inertia without giving it state. */
export function steadied(
  tick: number,
  overTicks: number,
  at: (tick: number) => WorldVector | null,
): WorldVector {
  const samples = 12;
  let sum: WorldVector = ZERO;
  for (let back = 0; back < samples; back++)
    sum = addScaled(sum, at(tick - (back * overTicks) / samples) ?? ZERO, samples - back);
  return unit(sum);
}

/** Which way a craft has lately pointed. Through the vertical it swings round by the wing, never flipping. */
export function courseOf({ recording, frame }: Instant, info: EntityInfo): WorldVector {
  return steadied(frame.tick, 54, (tick) => {
    const pose = nearestPose(recording, info, tick);
    if (!pose) return null;
    const nose = noseOf(pose.orientation);
    return addScaled(nose, rightWingOf(pose.orientation), 0.5 * dot(nose, upAt(pose.position)) ** 6);
  });
}

/** Looks at a point from a distance, with the horizon level and the eye above the ground. */
export function lookAt(
  instant: Instant,
  target: WorldVector,
  gaze: Gaze,
  rangeM: number,
  { yaw, pitch, zoom }: Adjustment,
): Shot {
  const axes = axesAt(target, instant.compass);
  const focusM = rangeM * 2 ** zoom;
  const adjusted = { yaw: gaze.yaw + yaw, pitch: clamp(gaze.pitch + pitch, -STEEPEST, STEEPEST) };
  const wanted = addScaled(target, directionOf(adjusted, axes), -focusM);
  const floorM = instant.groundM(wanted) + GROUND_CLEARANCE_M + 0.02 * focusM;
  const eye = altitudeOf(wanted) < floorM ? atAltitude(wanted, floorM) : wanted;
  return { eye, forward: unit(subtract(target, eye)), up: axes.up, field: FIELD, focusM };
}

/** Turns a shot toward a direction, but never so far that its subject nears the edge of the picture. */
export function leanToward(shot: Shot, direction: WorldVector, share: number): Shot {
  const gap = scale(subtract(unit(direction), shot.forward), share);
  const most = 0.27 * shot.field;
  // A soft limit, so that the camera never jerks on reaching it.
  const turn = scale(gap, 1 / Math.hypot(1, length(gap) / most));
  return { ...shot, forward: unit(add(shot.forward, turn)) };
}

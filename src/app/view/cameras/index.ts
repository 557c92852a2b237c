import {
  add,
  addScaled,
  clamp,
  fromAxisAngle,
  length,
  multiply,
  noseOf,
  radians,
  roofOf,
  scale,
  toWorld,
  vector,
} from '../../../math';
import { isAircraft } from '../../state/recording';
import type { CameraMode } from '../../state/screen';
import { ease } from '../../ui/colour';
import type { Camera } from './camera';
import { director } from './director';
import { axesAt, courseOf, gazeAlong, leanToward, lookAt, spreadOf, subjectOf } from './framing';

/** A rotorcraft does not go where its nose points, so at its speeds the chase keeps level. */
const LEVEL_MPS = [40, 80] as const;

const chase: Camera = {
  name: 'Chase',
  hint: 'from behind, with the horizon level',
  zoom: [-1.3, 11],
  take(instant, adjustment) {
    const subject = subjectOf(instant);
    if (!subject) return orbit.take(instant, adjustment);
    const { info, pose } = subject;
    const { yaw, pitch } = gazeAlong(courseOf(instant, info), axesAt(pose.position, instant.compass));
    const rangeM = 11 + 2.3 * instant.extentOf(info).sizeM;
    const follows = info.ship ? 1 : ease(...LEVEL_MPS, length(pose.velocity));
    const gaze = { yaw, pitch: 0.65 * follows * pitch - 0.28 };
    const shot = lookAt(instant, pose.position, gaze, rangeM, adjustment);
    return leanToward(shot, addScaled(shot.forward, shot.up, 0.09), 1);
  },
};

const COCKPIT_FIELD = radians(64);

const cockpit: Camera = {
  name: 'Cockpit',
  hint: 'along the nose, rolling with the craft',
  zoom: [-3, 0.6],
  take(instant, adjustment) {
    const self = instant.selectedId === null ? null : instant.frame.entity(instant.selectedId);
    if (!self) return chase.take(instant, { ...adjustment, zoom: 0 });
    const { sizeM, bellyM } = instant.extentOf(self.info);
    const seat = vector(0.25 * sizeM, isAircraft(self.info) ? 1 + bellyM : 0.6 * sizeM, 0);
    const turned = multiply(self.orientation, fromAxisAngle(vector(0, 1, 0), -adjustment.yaw));
    const head = multiply(turned, fromAxisAngle(vector(0, 0, 1), adjustment.pitch));
    return {
      eye: add(self.position, toWorld(self.orientation, seat)),
      forward: noseOf(head),
      up: roofOf(head),
      field: COCKPIT_FIELD * 2 ** clamp(adjustment.zoom, ...cockpit.zoom),
      focusM: 25,
      insideId: self.info.id,
    };
  },
};

const GAZE = { yaw: 0.5, pitch: -0.4 };
const RANGE_M = 1600;

export const orbit: Camera = {
  name: 'Orbit',
  hint: 'from a fixed direction',
  zoom: [-6.5, 8],
  take(instant, adjustment) {
    const subject = subjectOf(instant);
    if (subject) return lookAt(instant, subject.pose.position, GAZE, RANGE_M, adjustment);
    const { centre, radiusM } = spreadOf(instant);
    return lookAt(instant, centre, GAZE, RANGE_M + 2.6 * radiusM, adjustment);
  },
};

/** Narrow, so that height barely shifts a craft from the ground below it. */
const MAP_FIELD = radians(14);

/** What the picture spans before any zoom. */
const SPAN_M = 16_000;

const map: Camera = {
  name: 'Map',
  hint: 'from above, north up',
  zoom: [-6, 5],
  take(instant, { zoom, eastM, northM }) {
    const subject = subjectOf(instant)?.pose.position ?? spreadOf(instant).centre;
    const { east, north } = axesAt(subject, instant.compass);
    const centre = addScaled(addScaled(subject, east, eastM), north, northM);
    const axes = axesAt(centre, instant.compass);
    const focusM = (SPAN_M * 2 ** zoom) / 2 / Math.tan(MAP_FIELD / 2);
    return {
      eye: addScaled(centre, axes.up, focusM),
      forward: scale(axes.up, -1),
      up: axes.north,
      field: MAP_FIELD,
      focusM,
    };
  },
};

export const CAMERA_BY_MODE: Readonly<Record<CameraMode, Camera>> = { chase, cockpit, orbit, map, director };

import { addScaled, radians, scale } from '../../../math';
import type { Camera } from './camera';
import { axesAt, spreadOf, subjectOf } from './framing';

/** Narrow, so that height barely shifts a craft from the ground below it. */
const FIELD = radians(14);

/** What the picture spans before any zoom. */
const SPAN_M = 16_000;

export const map: Camera = {
  name: 'Map',
  hint: 'from above, north up',
  zoom: [-6, 5],
  take(instant, { zoom, eastM, northM }) {
    const subject = subjectOf(instant)?.pose.position ?? spreadOf(instant).centre;
    const { east, north } = axesAt(subject, instant.compass);
    const centre = addScaled(addScaled(subject, east, eastM), north, northM);
    const axes = axesAt(centre, instant.compass);
    const focusM = (SPAN_M * 2 ** zoom) / 2 / Math.tan(FIELD / 2);
    return {
      eye: addScaled(centre, axes.up, focusM),
      forward: scale(axes.up, -1),
      up: axes.north,
      field: FIELD,
      focusM,
    };
  },
};

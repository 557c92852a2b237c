import type { Camera } from './camera';
import { lookAt, spreadOf, subjectOf } from './framing';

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

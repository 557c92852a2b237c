import { addScaled } from '../../../math';
import type { Camera } from './camera';
import { axesAt, courseOf, gazeAlong, leanToward, lookAt, subjectOf } from './framing';
import { orbit } from './orbit';

export const chase: Camera = {
  name: 'Chase',
  hint: 'from behind, with the horizon level',
  zoom: [-1.3, 11],
  take(instant, adjustment) {
    const subject = subjectOf(instant);
    if (!subject) return orbit.take(instant, adjustment);
    const { info, pose } = subject;
    const { yaw, pitch } = gazeAlong(courseOf(instant, info), axesAt(pose.position, instant.compass));
    const rangeM = 11 + 2.3 * instant.extentOf(info).sizeM;
    const shot = lookAt(instant, pose.position, { yaw, pitch: 0.65 * pitch - 0.28 }, rangeM, adjustment);
    return leanToward(shot, addScaled(shot.forward, shot.up, 0.09), 1);
  },
};

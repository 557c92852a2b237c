import { add, clamp, fromAxisAngle, multiply, noseOf, radians, roofOf, toWorld, vector } from '../../../math';
import { isAircraft } from '../../playback/entities';
import type { Camera } from './camera';
import { chase } from './chase';

const FIELD = radians(64);

export const cockpit: Camera = {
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
      field: FIELD * 2 ** clamp(adjustment.zoom, ...cockpit.zoom),
      focusM: 25,
      insideId: self.info.id,
    };
  },
};

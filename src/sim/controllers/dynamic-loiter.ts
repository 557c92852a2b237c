import { altitudeOf } from '../../math';
import type { Controller } from '../controller';
import { living } from '../world';
import type { Builtin } from './builtin';
import { createDamper, FLOOR_M, pilotOf } from './laws';
import { flyOrbit, type Orbit, readManner, USUAL_ORBIT } from './loiter';
import { POSITIVE } from './words';

export function dynamicLoiter(label: string, targetId: number, given: Partial<Orbit>): Controller {
  return pilotOf(label, FLOOR_M.navigation, createDamper(), (damper, self, world) => {
    const centre = living(world, targetId)?.position;
    if (!centre) return null;
    return flyOrbit(self, world.tick, damper, {
      ...USUAL_ORBIT,
      ...given,
      centre,
      altitudeM: altitudeOf(centre),
    });
  });
}

export const DYNAMIC_LOITER: Builtin = {
  name: 'dynamic_loiter',
  usage: 'target [radius=3000 throttle=0.65 cw|ccw]',
  description: 'Orbits another entity, at its altitude, wherever it goes.',
  create(words) {
    const { id } = words.target();
    const radiusM = words.number('radius', POSITIVE, USUAL_ORBIT.radiusM);
    return dynamicLoiter(words.line, id, { radiusM, ...readManner(words) });
  },
};

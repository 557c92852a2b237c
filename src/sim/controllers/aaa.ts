import { noseOf, radians } from '../../math';
import { controllerOf } from '../controller';
import { type Controls, NEUTRAL } from '../controls';
import { candidates, designate } from '../weapons/designation';
import type { Builtin } from './builtin';
import { solveGun } from './gunsight';
import { POSITIVE } from './words';

const FIRING: Controls = { ...NEUTRAL, trigger: true };

export const AAA: Builtin = {
  name: 'aaa',
  usage: '[range=1200 cone=25 muzzle=1000 miss=15]',
  description: 'Fires when a hostile crosses its fixed, level gun.',
  create(words) {
    const cone = {
      rangeM: words.number('range', POSITIVE, 1200),
      halfAngle: radians(words.number('cone', POSITIVE, 25)),
    };
    const muzzleMps = words.number('muzzle', POSITIVE, 1000);
    const allowedMissM = words.number('miss', POSITIVE, 15);

    return controllerOf(words.line, null, (_, self, world) => {
      const target = designate(candidates(world, self, noseOf(self.orientation)), cone);
      const solution = target && solveGun(world, self, target.contact, muzzleMps);
      return solution && solution.rangeM > 1 && solution.missM <= allowedMissM ? FIRING : NEUTRAL;
    });
  },
};

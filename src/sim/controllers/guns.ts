import type { Builtin } from './builtin';
import { engagement, quarryOf } from './engagement';
import { BANK } from './guidance';
import { solveGun } from './gunsight';
import { steer } from './laws';
import { POSITIVE } from './words';

const OPEN_FIRE_M = 1200;

export const GUNS: Builtin = {
  name: 'guns',
  usage: 'target [muzzle=1030 miss=8]',
  description: 'Steers for a gun solution, and fires when the nose is on it.',
  create(words) {
    const quarry = quarryOf(words.target());
    const muzzleMps = words.number('muzzle', POSITIVE, 1030);
    const allowedMissM = words.number('miss', POSITIVE, 8);
    return engagement(words.line, quarry, (self, contact, _elapsedS, world) => {
      const solution = solveGun(world, self, contact, muzzleMps);
      return {
        ...steer(self, solution?.point ?? contact.position, BANK.combat),
        throttle: 0.9,
        trigger: solution !== null && solution.rangeM <= OPEN_FIRE_M && solution.missM <= allowedMissM,
      };
    });
  },
};

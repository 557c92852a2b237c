import type { Builtin } from './builtin';
import { engagement, quarryOf } from './engagement';
import { coordinatedRudder } from './guidance';
import { errorTo, FULL_POWER, roll } from './laws';
import { NOT_NEGATIVE } from './words';

export const HIGH_YO_YO: Builtin = {
  name: 'high_yo_yo',
  usage: 'target [climb=2.5 return=3]',
  description: 'Climbs away from the target to lose closure, then rolls back toward it.',
  create(words) {
    const quarry = quarryOf(words.target());
    const climbS = words.number('climb', NOT_NEGATIVE, 2.5);
    const returnS = words.number('return', NOT_NEGATIVE, 3);
    return engagement(words.line, quarry, (self, { position }, elapsedS) => {
      if (elapsedS >= climbS + returnS) return null;
      const toward = roll(errorTo(self, position));
      if (elapsedS >= climbS) return { ...toward, elevator: 0.5, ...FULL_POWER };
      const aileron = -0.5 * toward.aileron;
      return { aileron, rudder: coordinatedRudder(aileron), elevator: 1, throttle: 0.7 };
    });
  },
};

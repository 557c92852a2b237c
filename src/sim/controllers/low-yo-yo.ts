import type { Builtin } from './builtin';
import { engagement, quarryOf } from './engagement';
import { errorTo, FULL_POWER, roll } from './laws';
import { NOT_NEGATIVE } from './words';

export const LOW_YO_YO: Builtin = {
  name: 'low_yo_yo',
  usage: 'target [dive=1.5 pull=2.5]',
  description: 'Dives toward the target to gain closure, then pulls back up.',
  create(words) {
    const quarry = quarryOf(words.target());
    const diveS = words.number('dive', NOT_NEGATIVE, 1.5);
    const pullS = words.number('pull', NOT_NEGATIVE, 2.5);
    return engagement(words.line, quarry, (self, { position }, elapsedS) => {
      if (elapsedS >= diveS + pullS) return null;
      return { ...roll(errorTo(self, position)), ...FULL_POWER, elevator: elapsedS < diveS ? -0.5 : 1 };
    });
  },
};

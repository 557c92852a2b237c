import type { Builtin } from './builtin';
import { manoeuvre } from './engagement';
import { NOT_NEGATIVE } from './words';

export const SPLIT_S: Builtin = {
  name: 'split_s',
  usage: '[roll=1.5 pull=4]',
  description: 'Rolls inverted and pulls down through half a loop, by the clock.',
  create(words) {
    const rollS = words.number('roll', NOT_NEGATIVE, 1.5);
    const pullS = words.number('pull', NOT_NEGATIVE, 4);
    return manoeuvre(words.line, (elapsedS) => {
      if (elapsedS < rollS) return { aileron: 1, rudder: 0.3, speedbrake: 1 };
      return elapsedS < rollS + pullS ? { elevator: 1, throttle: 1 } : null;
    });
  },
};

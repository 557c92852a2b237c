import type { Builtin } from './builtin';
import { engagement, quarryOf } from './engagement';
import { errorTo, FULL_POWER, roll } from './laws';
import { NOT_NEGATIVE } from './words';

export const BREAK: Builtin = {
  name: 'break',
  usage: 'target [roll=0.5]',
  description: 'Rolls toward the target, then pulls as hard as it can.',
  create(words) {
    const quarry = quarryOf(words.target());
    const rollS = words.number('roll', NOT_NEGATIVE, 0.5);
    return engagement(words.line, quarry, (self, { position }, elapsedS) => ({
      ...FULL_POWER,
      ...(elapsedS < rollS ? roll(errorTo(self, position)) : { elevator: 1 }),
    }));
  },
};

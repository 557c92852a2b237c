import type { Controller } from '../controller';
import type { Builtin } from './builtin';
import { manoeuvre } from './engagement';
import { FULL_POWER } from './laws';
import { NOT_NEGATIVE } from './words';

const USUAL = { pullS: 4, rollS: 1.5 };

export function immelmann(label: string, { pullS, rollS } = USUAL): Controller {
  return manoeuvre(label, (elapsedS) => {
    if (elapsedS < pullS) return { ...FULL_POWER, elevator: 1 };
    return elapsedS < pullS + rollS ? { ...FULL_POWER, aileron: 1, rudder: 0.3 } : null;
  });
}

export const IMMELMANN: Builtin = {
  name: 'immelmann',
  usage: '[pull=4 roll=1.5]',
  description: 'Pulls up through half a loop and rolls upright, by the clock.',
  create: (words) =>
    immelmann(words.line, {
      pullS: words.number('pull', NOT_NEGATIVE, USUAL.pullS),
      rollS: words.number('roll', NOT_NEGATIVE, USUAL.rollS),
    }),
};

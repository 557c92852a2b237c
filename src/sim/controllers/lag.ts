import type { Builtin } from './builtin';
import { engagement, offsetPoint, quarryOf } from './engagement';
import { BANK } from './guidance';
import { steer } from './laws';
import { ANY } from './words';

export const LAG: Builtin = {
  name: 'lag',
  usage: 'target [factor=1]',
  description: 'Aims behind the target, to stay on its tail.',
  create(words) {
    const quarry = quarryOf(words.target());
    const factor = Math.max(0, words.number('factor', ANY, 1));
    return engagement(words.line, quarry, (self, contact) => ({
      ...steer(self, offsetPoint(self, contact, -factor), BANK.combat),
      throttle: 0.85,
    }));
  },
};

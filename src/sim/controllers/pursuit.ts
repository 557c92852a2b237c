import type { Builtin } from './builtin';
import { engagement, quarryOf } from './engagement';
import { BANK } from './guidance';
import { steer } from './laws';

export const PURSUIT: Builtin = {
  name: 'pursuit',
  usage: 'target',
  description: 'Flies straight at its contact on the target.',
  create: (words) =>
    engagement(words.line, quarryOf(words.target()), (self, { position }) => ({
      ...steer(self, position, BANK.combat),
      throttle: 0.85,
    })),
};

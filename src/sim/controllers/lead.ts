import type { Controller } from '../controller';
import type { Builtin } from './builtin';
import { engagement, offsetPoint, type Quarry, quarryOf } from './engagement';
import { BANK } from './guidance';
import { steer } from './laws';
import { ANY } from './words';

export function leadPursuit(
  label: string,
  quarry: Quarry,
  { factor = 1, afterburner = false } = {},
): Controller {
  return engagement(label, quarry, (self, contact) => ({
    ...steer(self, offsetPoint(self, contact, factor), BANK.combat),
    throttle: 0.9,
    afterburner,
  }));
}

export const LEAD: Builtin = {
  name: 'lead',
  usage: 'target [factor=1]',
  description: 'Aims ahead of the target, to cut it off.',
  create: (words) =>
    leadPursuit(words.line, quarryOf(words.target()), {
      factor: Math.max(0, words.number('factor', ANY, 1)),
    }),
};

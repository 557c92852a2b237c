import { altitudeOf, length } from '../../math';
import type { Controller } from '../controller';
import type { Entity } from '../entity';
import type { Builtin } from './builtin';
import { type Quarry, quarryOf } from './engagement';
import { BANK, bankLimitForSpeed } from './guidance';
import { createDamper, errorTo, FLOOR_M, FULL_POWER, hold, pilotOf, turn } from './laws';

export function evasion(label: string, threat: Quarry, { position }: Entity): Controller {
  const entryAltitudeM = altitudeOf(position);
  return pilotOf(label, FLOOR_M.combat, createDamper(), (damper, self, world) => {
    const contact = threat(self, world);
    if (!contact) return null;
    const maxBank = bankLimitForSpeed(length(self.velocity), BANK.formation);
    return {
      ...turn(self, -errorTo(self, contact.position), maxBank),
      elevator: hold(self, world.tick, damper, entryAltitudeM),
      ...FULL_POWER,
    };
  });
}

export const EVADE: Builtin = {
  name: 'evade',
  usage: 'target',
  description: 'Turns away from the target at full power, holding its altitude.',
  create: (words, self) => evasion(words.line, quarryOf(words.target()), self),
};

import { distance } from '../../math';
import type { Entity } from '../entity';
import type { Contact } from '../sensors/contact';
import type { Builtin } from './builtin';
import { composite } from './composite';
import { quarryOf } from './engagement';
import { evasion } from './evade';
import { leadPursuit } from './lead';
import { loiter } from './loiter';
import { POSITIVE, upTo } from './words';

/** It gives up farther out than it sets off, so as not to dither at the edge. */
const GIVE_UP_FACTOR = 1.5;

function isNear(self: Entity, contact: Contact | null, rangeM: number): contact is Contact {
  return contact !== null && distance(contact.position, self.position) <= rangeM;
}

export const PATROL_ATTACK: Builtin = {
  name: 'patrol_attack',
  usage: 'target [range=8000 hp=0.25]',
  description: 'Orbits where the target began, chases it when it comes near, and flees when badly hurt.',
  create(words) {
    const target = words.target();
    const [centre, quarry] = [target.position, quarryOf(target)];
    const rangeM = words.number('range', POSITIVE, 8000);
    const fleeBelow = words.number('hp', upTo(1), 0.25);

    return composite(words.line, 'patrol', {
      patrol: {
        start: () => loiter({ centre }),
        exits: [
          {
            to: 'attack',
            reason: 'the target is in range',
            when(self, world) {
              const contact = quarry(self, world);
              return isNear(self, contact, rangeM) && contact.reacted;
            },
          },
        ],
      },
      attack: {
        start: () => leadPursuit('lead', quarry),
        exits: [
          { to: 'flee', reason: 'it is badly hurt', when: ({ hp, def }) => hp / def.maxHp < fleeBelow },
          {
            to: 'patrol',
            afterS: 2,
            reason: 'the target is lost or far off',
            when: (self, world) => !isNear(self, quarry(self, world), GIVE_UP_FACTOR * rangeM),
          },
        ],
      },
      flee: { start: (self) => evasion('evade', quarry, self), exits: [] },
    });
  },
};

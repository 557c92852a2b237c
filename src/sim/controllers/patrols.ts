import { distance } from '../../math';
import type { Entity } from '../world/entity';
import type { Contact } from '../world/sensor-state';
import type { World } from '../world/world';
import { type Builtin, POSITIVE, upTo } from './builtin';
import { composite } from './composite';
import { fixedTarget, hasHostileWithin } from './laws';
import { dynamicLoiter, loiter } from './loiter';
import { immelmann } from './manoeuvres';
import { evasion, leadPursuit } from './pursuit';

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
    const [centre, tracked] = [target.position, fixedTarget(target)];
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
              const contact = tracked(self, world);
              return isNear(self, contact, rangeM) && contact.reacted;
            },
          },
        ],
      },
      attack: {
        start: () => leadPursuit('lead', tracked),
        exits: [
          { to: 'flee', reason: 'it is badly hurt', when: ({ hp, def }) => hp / def.maxHp < fleeBelow },
          {
            to: 'patrol',
            afterS: 2,
            reason: 'the target is lost or far off',
            when: (self, world) => !isNear(self, tracked(self, world), GIVE_UP_FACTOR * rangeM),
          },
        ],
      },
      flee: { start: (self) => evasion('evade', tracked, self), exits: [] },
    });
  },
};

export const ESCORT: Builtin = {
  name: 'escort',
  usage: 'target [distance=2000]',
  description: 'Orbits its charge, and reverses when a hostile comes close.',
  create(words) {
    const { id } = words.target();
    const radiusM = words.number('distance', POSITIVE, 2000);
    const threatened = (self: Entity, world: World): boolean =>
      hasHostileWithin(world, self, self.position, radiusM / 2);

    return composite(words.line, 'orbit', {
      orbit: {
        start: () => dynamicLoiter('dynamic_loiter', id, { radiusM }),
        exits: [{ to: 'reverse', reason: 'a hostile is close', when: threatened }],
      },
      reverse: {
        start: () => immelmann('immelmann'),
        exits: [
          {
            to: 'orbit',
            afterS: 6,
            reason: 'no hostile is close',
            when: (self, world) => !threatened(self, world),
          },
        ],
      },
    });
  },
};

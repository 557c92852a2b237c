import type { Entity } from '../entity';
import type { World } from '../world';
import type { Builtin } from './builtin';
import { composite } from './composite';
import { dynamicLoiter } from './dynamic-loiter';
import { hasHostileWithin } from './engagement';
import { immelmann } from './immelmann';
import { POSITIVE } from './words';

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

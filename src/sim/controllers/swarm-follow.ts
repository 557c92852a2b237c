import { living } from '../world';
import type { Builtin } from './builtin';
import { flock } from './swarm';

export const SWARM_FOLLOW: Builtin = {
  name: 'swarm_follow',
  usage: 'target [near=600 separation=120 throttle=0.75]',
  description: 'Flocks with others of its type and side after an entity.',
  create(words) {
    const { id } = words.target();
    return flock(words, (world) => living(world, id)?.position ?? null);
  },
};

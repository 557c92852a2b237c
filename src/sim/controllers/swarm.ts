import {
  add,
  addScaled,
  clamp,
  distance,
  length,
  scale,
  subtract,
  unit,
  type WorldVector,
  ZERO,
} from '../../math';
import type { Controller } from '../world/controller';
import type { Entity } from '../world/entity';
import { type Neighbours, neighboursAmong } from '../world/neighbours';
import { living, type World } from '../world/world';
import { type Builtin, type LineArguments, POSITIVE, upTo } from './builtin';
import { BANK } from './guidance';
import { FLOOR_M, pilotOf, steer } from './laws';

const MAX_MATES = 16;
const WEIGHT = { cohesion: 0.8, alignment: 1, separation: 1.5, goal: 1.2 } as const;
const LOOK_AHEAD_M = 400;

/** One index a tick serves the whole flock. It is derived from the world, so snapshots need not hold it. */
const indexed = new WeakMap<readonly Entity[], { tick: number; near: Neighbours }>();

function matesOf({ entities, tick }: World, self: Entity, rangeM: number): Entity[] {
  let index = indexed.get(entities);
  if (index?.tick !== tick) indexed.set(entities, (index = { tick, near: neighboursAmong(entities) }));
  const gap = (mate: Entity): number => distance(mate.position, self.position);
  return index
    .near(self.position, rangeM)
    .filter(
      (mate) =>
        mate !== self &&
        !mate.death &&
        mate.def === self.def &&
        mate.faction === self.faction &&
        gap(mate) <= rangeM,
    )
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, MAX_MATES);
}

/** Reads the arguments that follow the goal. With no goal on a tick, the flock just keeps together. */
function flock(words: LineArguments, goalOf: (world: World) => WorldVector | null): Controller {
  const nearM = words.number('near', POSITIVE, 600);
  const separationM = words.number('separation', POSITIVE, 120);
  const cruise = words.number('throttle', upTo(1), 0.75);

  return pilotOf(words.line, FLOOR_M.navigation, null, (_, self, world) => {
    const mates = matesOf(world, self, nearM);
    let [together, along, apart]: WorldVector[] = [ZERO, ZERO, ZERO];
    for (const mate of mates) {
      const offset = subtract(mate.position, self.position);
      const gapM = length(offset);
      together = add(together, offset);
      along = add(along, mate.velocity);
      if (gapM > 0 && gapM <= separationM) apart = addScaled(apart, offset, -1 / (gapM * gapM));
    }

    let way = scale(unit(subtract(goalOf(world) ?? self.position, self.position)), WEIGHT.goal);
    way = addScaled(way, unit(together), WEIGHT.cohesion);
    way = addScaled(way, unit(along), WEIGHT.alignment);
    way = addScaled(way, unit(apart), WEIGHT.separation);
    const behindMps = mates.length > 0 ? length(along) / mates.length - length(self.velocity) : 0;
    return {
      ...steer(self, addScaled(self.position, unit(way), LOOK_AHEAD_M), BANK.navigation),
      throttle: clamp(cruise + 0.004 * behindMps, 0.2, 1),
    };
  });
}

export const SWARM: Builtin = {
  name: 'swarm',
  usage: 'x y z [near=600 separation=120 throttle=0.75]',
  description: 'Flocks with others of its type and side toward a point.',
  create(words) {
    const goal = words.point();
    return flock(words, () => goal);
  },
};

export const SWARM_FOLLOW: Builtin = {
  name: 'swarm_follow',
  usage: 'target [near=600 separation=120 throttle=0.75]',
  description: 'Flocks with others of its type and side after an entity.',
  create(words) {
    const { id } = words.target();
    return flock(words, (world) => living(world, id)?.position ?? null);
  },
};

// How dangerous a craft has lately been. Turrets and pilots go for the more lethal first.
import { exp, TICK_S } from '../../math';
import type { Entity } from '../world/entity';
import type { World } from '../world/world';

/** The time constant with which damage dealt is forgotten. */
const FADE_S = 20;
/** About a fighter's worth of damage. */
const HALF_LETHAL_POINTS = 100;

function recentPoints({ tick }: World, { armament }: Entity): number {
  const { points, tick: then } = armament?.lethality ?? { points: 0, tick };
  return points && points * exp(((then - tick) * TICK_S) / FADE_S);
}

/** 0 for the harmless, and toward 1 for the deadly. */
export function lethalityOf(world: World, entity: Entity): number {
  const points = recentPoints(world, entity);
  return points / (points + HALF_LETHAL_POINTS);
}

export function noteDamageDealt(world: World, attacker: Entity, points: number): void {
  if (attacker.armament)
    attacker.armament.lethality = { points: recentPoints(world, attacker) + points, tick: world.tick };
}

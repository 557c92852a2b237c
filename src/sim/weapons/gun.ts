import {
  addScaled,
  distance,
  dot,
  noseOf,
  type Quaternion,
  rightWingOf,
  roofOf,
  subtract,
  TICKS_PER_SECOND,
  unit,
  type WorldVector,
} from '../../math';
import type { WeaponDef } from '../../pack';
import { hurt } from '../damage/damage';
import type { Entity } from '../world/entity';
import { alongRayToHullM, HIT_RADIUS_M } from '../world/hull';
import type { Neighbours } from '../world/neighbours';
import { emit, gameTick, type World } from '../world/world';

/** The most that a round strays on each axis, as a slope. */
export const GUN_SPREAD = 0.012;

/** So 60 rounds a second is the ceiling. */
export function ticksBetweenRounds(weapon: WeaponDef): number {
  return Math.max(1, Math.floor((60 * TICKS_PER_SECOND) / weapon.roundsPerMinute));
}

/** Throws a unit direction off along the roof and the right wing of `axes`. `up` and `right` are in -1..1. */
export function scatter(
  direction: WorldVector,
  axes: Quaternion,
  spread: number,
  up: number,
  right: number,
): WorldVector {
  return unit(addScaled(addScaled(direction, roofOf(axes), spread * up), rightWingOf(axes), spread * right));
}

/** The `up` and `right` of one shot, cut from its key as the game cuts them. */
export function strayOf(key: number): [up: number, right: number] {
  return [((key >>> 8) & 0xfff) / 2048 - 1, (key >>> 20) / 2048 - 1];
}

/** How far a ray runs before it hits a target that is centred on a point; Infinity if it passes by. */
export function alongRayM(from: WorldVector, ray: WorldVector, target: Entity, point: WorldVector): number {
  if (target.ship) return alongRayToHullM(from, ray, target, point, HIT_RADIUS_M);
  const alongM = dot(subtract(point, from), ray);
  return alongM > 0 && distance(point, addScaled(from, ray, alongM)) <= HIT_RADIUS_M ? alongM : Infinity;
}

/** Traces one round, which arrives at once and stops at the first thing that it meets, friend or foe. */
export function fireRound(
  world: World,
  self: Entity,
  station: number,
  from: WorldVector,
  barrel: Quaternion,
  targets: Neighbours,
): void {
  const weapon = self.armament!.stations[station].weapon!;
  const key =
    Math.imul(self.index, 0x9e3779b1) +
    Math.imul(gameTick(world), 0x85ebca77) +
    0x6b43a9b5 +
    world.stage.salt;
  const ray = scatter(noseOf(barrel), barrel, GUN_SPREAD, ...strayOf(key));

  let victim: Entity | null = null;
  let lengthM = weapon.maxRangeM;
  for (const target of targets(addScaled(from, ray, lengthM / 2), lengthM / 2 + HIT_RADIUS_M)) {
    if (target === self || target.death) continue;
    if (target.projectile?.vacuum && target.projectile.shooterFaction === self.faction) continue;
    const alongM = alongRayM(from, ray, target, target.startPosition);
    if (alongM > lengthM) continue;
    victim = target;
    lengthM = alongM;
  }

  const to = addScaled(from, ray, lengthM);
  emit(world, 'round', { entity: self.id, from, to, hit: victim?.id ?? null, station });
  if (victim)
    hurt(world, victim, {
      points: weapon.damage,
      cause: 'gun',
      by: self.id,
      faction: self.faction,
      direction: ray,
      at: to,
    });
}

// A ship's hull is a capsule: all that lies within the collision radius of its keel.
import {
  add,
  addScaled,
  type BodyVector,
  clamp,
  cross,
  distance,
  distanceSquared,
  dot,
  noseOf,
  subtract,
  toWorld,
  type WorldVector,
  ZERO,
} from '../../math';
import type { EntityDef } from '../../pack';
import type { Entity } from './entity';
import { type Neighbours, neighboursAmong } from './neighbours';
import type { World } from './world';

/** How far an entity reaches from its centre. */
export function extentM({ ship, collisionRadiusM }: EntityDef): number {
  return ship ? Math.max(collisionRadiusM, ship.lengthM / 2) : collisionRadiusM;
}

/** 0 for anything but a ship, which leaves a sphere. */
function halfKeelM(def: EntityDef): number {
  return extentM(def) - def.collisionRadiusM;
}

/** As `neighboursAmong`, but it also finds a ship of which only the hull is in range. */
export function hullsAmong(entities: readonly Entity[], at: 'position' | 'startPosition'): Neighbours {
  const near = neighboursAmong(
    entities.filter(({ ruined }) => !ruined),
    (entity) => entity[at],
  );
  const marginM = entities.reduce((most, { def }) => (def.ship ? Math.max(most, extentM(def)) : most), 0);
  return (centre, radiusM) => near(centre, radiusM + marginM);
}

/** The point of an entity's keel that is nearest to another point, with the entity centred on `centre`. */
function nearestOnKeel(self: Entity, centre: WorldVector, point: WorldVector): WorldVector {
  const [nose, halfM] = [noseOf(self.orientation), halfKeelM(self.def)];
  return addScaled(centre, nose, clamp(dot(subtract(point, centre), nose), -halfM, halfM));
}

/** From a point to a ship's hull; 0 inside it. */
export function gapToHullM(self: Entity, centre: WorldVector, point: WorldVector): number {
  return Math.max(0, distance(point, nearestOnKeel(self, centre, point)) - self.def.collisionRadiusM);
}

/** The nearest points of two keels, in the order given. */
export function nearestOfKeels(a: Entity, b: Entity): [WorldVector, WorldVector] {
  const [noseA, noseB] = [noseOf(a.orientation), noseOf(b.orientation)];
  const [apart, cosine, halfM] = [subtract(b.position, a.position), dot(noseA, noseB), halfKeelM(a.def)];
  const skew = 1 - cosine * cosine;
  const alongM = skew > 1e-9 ? (dot(apart, noseA) - cosine * dot(apart, noseB)) / skew : 0;
  const onB = nearestOnKeel(b, b.position, addScaled(a.position, noseA, clamp(alongM, -halfM, halfM)));
  return [nearestOnKeel(a, a.position, onB), onB];
}

/**
 * How far a unit ray runs before it enters a hull centred on `centre`, taken to be at least `leastRadiusM`
 * thick. It is 0 from inside, and Infinity if the ray passes by.
 */
export function alongRayToHullM(
  from: WorldVector,
  ray: WorldVector,
  self: Entity,
  centre: WorldVector,
  leastRadiusM: number,
): number {
  const radiusM = Math.max(leastRadiusM, self.def.collisionRadiusM);
  if (distance(from, nearestOnKeel(self, centre, from)) <= radiusM) return 0;
  const [nose, halfM, start] = [noseOf(self.orientation), halfKeelM(self.def), subtract(from, centre)];
  const square = (way: WorldVector): WorldVector => addScaled(way, nose, -dot(way, nose));
  const sideM = firstWithin(square(start), square(ray), radiusM);
  if (sideM < Infinity && Math.abs(dot(addScaled(start, ray, sideM), nose)) <= halfM) return sideM;
  return Math.min(
    firstWithin(addScaled(start, nose, halfM), ray, radiusM),
    firstWithin(addScaled(start, nose, -halfM), ray, radiusM),
  );
}

/** The t >= 0 at which start + t·step comes to within a radius of the origin, from outside. */
function firstWithin(start: WorldVector, step: WorldVector, radiusM: number): number {
  const [a, b, c] = [dot(step, step), dot(start, step), dot(start, start) - radiusM * radiusM];
  const discriminant = b * b - a * c;
  return c < 0 || b >= 0 || discriminant < 0 ? Infinity : (-b - Math.sqrt(discriminant)) / a;
}

/** Where a point that is fixed to an entity is now. */
export function placeOn(self: Entity, point: BodyVector): WorldVector {
  return add(self.position, toWorld(self.orientation, point));
}

/** An entity's turning: the axis, as long as the rate in radians a second. */
export function spinOf({ orientation, motion }: Entity): WorldVector {
  return motion ? toWorld(orientation, motion.rates) : ZERO;
}

/** The velocity of a point that is fixed to an entity. */
export function velocityOn(self: Entity, point: BodyVector): WorldVector {
  return add(self.velocity, cross(spinOf(self), toWorld(self.orientation, point)));
}

/** A round or a fuze finds whatever has its centre this near, whatever its size. Only a ship is hit on its hull. */
export const HIT_RADIUS_M = 8;

/**
 * What guns, fuzes and blasts can reach on this tick: everything where it stood before the tick's movement.
 * Nothing is indexed until something asks, and most ticks nothing does.
 */
export function targetsOf({ entities }: World): Neighbours {
  let near: Neighbours | undefined;
  return (centre, radiusM) => {
    near ??= hullsAmong(entities, 'startPosition');
    return near(centre, radiusM);
  };
}

/** The point of a segment that is nearest to another point. */
export function nearestOnSegment(from: WorldVector, to: WorldVector, point: WorldVector): WorldVector {
  const lengthSquared = distanceSquared(from, to);
  if (lengthSquared === 0) return from;
  const along = subtract(to, from);
  return addScaled(from, along, clamp(dot(subtract(point, from), along) / lengthSquared, 0, 1));
}

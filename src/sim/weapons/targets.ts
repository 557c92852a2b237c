import { addScaled, clamp, distanceSquared, dot, subtract, type WorldVector } from '../../math';
import type { Neighbours } from '../sensors/neighbours';
import { hullsAmong } from '../space/hull';
import type { World } from '../world';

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

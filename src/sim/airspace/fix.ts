import { altitudeOf, atan2, dot, hypot, noseOf, subtract } from '../../math';
import type { Entity } from '../entity';
import type { Runway } from '../terrain/runway';
import type { World } from '../world';

/** A line to take off or land along: a runway, or the ground ahead of a parked aircraft. */
export type Strip = Pick<Runway, 'threshold' | 'along' | 'right' | 'elevationM' | 'lengthM' | 'widthM'>;

/** Where a craft is and how it moves, measured from a strip. Angles are radians to the right of it. */
export interface Fix {
  /** Past the threshold: negative on the approach. */
  readonly alongM: number;
  /** Right of the centreline. */
  readonly acrossM: number;
  /** Above the strip's elevation. */
  readonly heightM: number;
  readonly groundSpeedMps: number;
  /** Of the velocity, and of the nose. */
  readonly track: number;
  readonly heading: number;
}

export function fixOn({ threshold, along, right, elevationM }: Strip, craft: Entity): Fix {
  const offset = subtract(craft.position, threshold);
  const nose = noseOf(craft.orientation);
  const forwardMps = dot(craft.velocity, along);
  const rightwardMps = dot(craft.velocity, right);
  return {
    alongM: dot(offset, along),
    acrossM: dot(offset, right),
    heightM: altitudeOf(craft.position) - elevationM,
    groundSpeedMps: hypot(forwardMps, rightwardMps),
    track: atan2(rightwardMps, forwardMps),
    heading: atan2(dot(nose, right), dot(nose, along)),
  };
}

/** An aircraft lower than this over a runway is in the way of the next. */
const IN_THE_WAY_BELOW_M = 10;

/**
 * Whether another craft is on the strip. A tower frees the runway as soon as a landing stops, and when a
 * clearance times out, so pilots look for themselves.
 */
export function isBlocked(strip: Strip, self: Entity, world: World): boolean {
  return world.entities.some((other) => {
    if (other === self || !other.motion || other.sheltered || other.motion.heightM > IN_THE_WAY_BELOW_M)
      return false;
    const { alongM, acrossM } = fixOn(strip, other);
    return (
      alongM > 0 && alongM < strip.lengthM && Math.abs(acrossM) < strip.widthM / 2 + self.def.collisionRadiusM
    );
  });
}

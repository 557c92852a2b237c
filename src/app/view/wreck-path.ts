import {
  addScaled,
  altitudeOf,
  atAltitude,
  fromAxisAngle,
  G0,
  multiply,
  type Quaternion,
  unit,
  upAt,
  vector,
  type WorldVector,
} from '../../math';
import { isAircraft } from '../playback/entities';
import { type Casualty, nearestPose } from './cast';
import { luck } from './effects/effect';
import type { Instant } from './moment';

/** How quickly a wreck slows to its terminal speed, which is G0 times this. */
const DRAG_S = 9;
const LONGEST_FALL_S = 90;

/** Above this there is nothing to fall through, and a wreck drifts. */
const SPACE_M = 80_000;

export interface WreckPath {
  /** Seconds from the death until it comes to rest. */
  readonly fallS: number;
  at(sinceS: number): WorldVector;
  orientationAt(sinceS: number): Quaternion;
}

/** The simulation removes the dead at once. This is the fall that an onlooker would expect. */
export function wreckPath({ recording, groundM }: Instant, victim: Casualty): WreckPath | null {
  const pose = nearestPose(recording, victim, victim.death.tick);
  if (!pose) return null;
  const up = upAt(pose.position);
  const gravity = altitudeOf(pose.position) < SPACE_M ? G0 : 0;
  const falling = (sinceS: number) => {
    const coastS = DRAG_S * (1 - Math.exp(-sinceS / DRAG_S));
    return addScaled(
      addScaled(pose.position, pose.velocity, coastS),
      up,
      -gravity * DRAG_S * (sinceS - coastS),
    );
  };

  let [airborneS, fallS] = [0, isAircraft(victim) && victim.death.cause !== 'terrain' ? LONGEST_FALL_S : 0];
  while (fallS - airborneS > 0.02) {
    const middleS = (airborneS + fallS) / 2;
    const point = falling(middleS);
    if (altitudeOf(point) > groundM(point)) airborneS = middleS;
    else fallS = middleS;
  }
  const end = falling(fallS);
  const rest = atAltitude(end, groundM(end));
  const tumbleRadS = victim.ship ? 20 / Math.max(victim.ship.lengthM, 8) : 2.6;
  const axis = unit(vector(1, 0.5 * luck(victim.id, 0), 0.3));
  return {
    fallS,
    at: (sinceS) => (sinceS < fallS ? falling(sinceS) : rest),
    orientationAt: (sinceS) =>
      multiply(pose.orientation, fromAxisAngle(axis, tumbleRadS * Math.min(sinceS, fallS))),
  };
}

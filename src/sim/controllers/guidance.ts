// The steering laws that scripts call as `guidance.*` and that the built-in controllers fly by. Angles are in
// radians, and commands in -1..1: positive raises the nose, rolls right and yaws right.
import {
  acos,
  altitudeOf,
  asin,
  atan2,
  bankOf,
  bearingOf,
  dot,
  EARTH_RADIUS_M,
  horizonAt,
  length,
  limit,
  noseOf,
  pitchOf,
  type Quaternion,
  subtract,
  toBody,
  upAt,
  type WorldVector,
  wrapAngle,
} from '../../math';
import type { HeadingError } from '../world/annotations';

/** The game's customary bank ceilings: 25°, 45°, 60° and 80°. */
export const BANK = { approach: 0.436, navigation: 0.785, formation: 1.047, combat: 1.396 } as const;

/** Full deflection at 90° of error. */
const GAIN = 2 / Math.PI;

/** Level flight at 1 g is assumed to end at this speed, whatever the aircraft. */
const NOMINAL_STALL_MPS = 81;

/** How far the nose is off a point, in the level plane. A point straight above or below is no error. */
export function measureHeadingError(
  orientation: Quaternion,
  from: WorldVector,
  target: WorldVector,
  radiusM = EARTH_RADIUS_M,
): HeadingError {
  const horizon = horizonAt(from, radiusM);
  const heading = bearingOf(noseOf(orientation), horizon);
  const toTarget = subtract(target, from);
  const east = dot(toTarget, horizon.east);
  const north = dot(toTarget, horizon.north);
  const error = east * east + north * north < 0.01 ? 0 : wrapAngle(atan2(east, north) - heading);
  return { from, target, heading, error };
}

/** The limit of 30° is on the wanted pitch, not on the result. */
export function pitchErrorFromAltitude(
  orientation: Quaternion,
  position: WorldVector,
  altitudeErrorM: number,
  radiusM = EARTH_RADIUS_M,
): number {
  return limit(0.002 * altitudeErrorM, 0.524) - pitchOf(orientation, upAt(position, radiusM));
}

export function elevatorFromPitchError(error: number): number {
  return limit(GAIN * error, 1);
}

/** Ignores the present bank, so a lasting error rolls without end. For a turn, prefer `turnAileron`. */
export function bankToTurnAileron(headingError: number): number {
  return limit(GAIN * headingError, 1);
}

/** Rolls to a bank that suits the error, and holds it. */
export function turnAileron(
  orientation: Quaternion,
  position: WorldVector,
  headingError: number,
  radiusM = EARTH_RADIUS_M,
  maxBank: number = BANK.navigation,
): number {
  const bank = bankOf(orientation, upAt(position, radiusM));
  return limit(GAIN * (limit(1.5 * headingError, maxBank) - bank), 1);
}

export function coordinatedRudder(aileron: number): number {
  return limit(0.3 * aileron, 1);
}

/** Positive when the air comes from the right. */
export function sideslip(orientation: Quaternion, velocity: WorldVector): number {
  const { x, z } = toBody(orientation, velocity);
  return Math.abs(x) < 1 ? 0 : atan2(z, Math.abs(x));
}

export function rudderToCoordinate(sideslipAngle: number): number {
  return limit(2 * sideslipAngle, 1);
}

/** Undamped unless given the pitch rate, in rad/s. `maxAoa` caps how hard it pulls. */
export function elevatorForAltitudeHold(
  orientation: Quaternion,
  position: WorldVector,
  velocity: WorldVector,
  targetAltitudeM: number,
  radiusM = EARTH_RADIUS_M,
  maxAoa = 0.2,
  pitchRate = 0,
): number {
  const up = upAt(position, radiusM);
  const climbMps = dot(velocity, up);
  const pathAngle = asin(limit(climbMps / Math.max(1, length(velocity)), 1));
  const wantedClimbMps = limit(0.2 * (targetAltitudeM - altitudeOf(position, radiusM)), 25);
  const wantedPitch = limit(pathAngle + limit(0.02 * (wantedClimbMps - climbMps), maxAoa), 0.44);
  return limit(elevatorFromPitchError(wantedPitch - pitchOf(orientation, up)) - 0.8 * pitchRate, 1);
}

/** The steepest bank that a level turn at this speed can afford. 0 means "fly straight". */
export function bankLimitForSpeed(speedMps: number, maxBank: number): number {
  const ratio = speedMps / NOMINAL_STALL_MPS;
  return ratio <= 1 ? 0 : Math.min(maxBank, acos(1 / (ratio * ratio)));
}

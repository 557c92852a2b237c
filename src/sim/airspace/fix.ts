import {
  addScaled,
  altitudeOf,
  atan2,
  clamp,
  dot,
  G0,
  hypot,
  limit,
  noseOf,
  subtract,
  wrapAngle,
} from '../../math';
import type { Runway } from '../terrain/runway';
import type { Entity } from '../world/entity';
import type { World } from '../world/world';
import type { FlightState } from './handling';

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

// Ways to fly about an airfield, in the frame of its strip.

/** A holding circle, flown clockwise or not. */
export interface Circle {
  readonly alongM: number;
  readonly acrossM: number;
  readonly radiusM: number;
  readonly clockwise: boolean;
}

/** How fast an error of track is closed, per second. */
const TRACK_GAIN = 0.45;
/** It aims at where it wants to be this far ahead. */
const LOOK_AHEAD_S = 7;
export const STEEPEST_INTERCEPT = 1.3;
const TERRAIN_LOOK_AHEAD_S = [0, 4, 10, 20];

/** The bank that turns onto a track. `turnRate` is that of the path itself, rad/s to the right. */
export function bankToTrack(fix: Fix, track: number, maxBank: number, turnRate = 0): number {
  const rate = turnRate + TRACK_GAIN * wrapAngle(track - fix.track);
  return limit(atan2(rate * fix.groundSpeedMps, G0), maxBank);
}

/** The angle at which to cut toward a line that lies this far to the left. */
export function interceptAngle(offRightM: number, { groundSpeedMps }: Fix): number {
  return -limit(atan2(offRightM, LOOK_AHEAD_S * Math.max(groundSpeedMps, 10)), STEEPEST_INTERCEPT);
}

export function bankToCircle(
  fix: Fix,
  { alongM, acrossM, radiusM, clockwise }: Circle,
  maxBank: number,
): number {
  const side = clockwise ? 1 : -1;
  const outsideM = hypot(fix.alongM - alongM, fix.acrossM - acrossM) - radiusM;
  const tangent = atan2(fix.acrossM - acrossM, fix.alongM - alongM) + (side * Math.PI) / 2;
  const turnRate = (side * fix.groundSpeedMps) / (radiusM + Math.abs(outsideM));
  return bankToTrack(fix, tangent + interceptAngle(-side * outsideM, fix), maxBank, turnRate);
}

export function climbToHeight(fix: Fix, heightM: number): number {
  return clamp(0.2 * (heightM - fix.heightM), -0.15 * fix.groundSpeedMps, 0.12 * fix.groundSpeedMps);
}

/** The least rate of climb that keeps this far above the ground ahead. It is negative over a plain. */
export function climbOverTerrain({ self, aircraft }: FlightState, world: World, clearanceM: number): number {
  const altitudeM = altitudeOf(self.position);
  const climbs = TERRAIN_LOOK_AHEAD_S.map((seconds) => {
    const groundM = world.stage.terrain.heightAt(addScaled(self.position, self.velocity, seconds));
    return (groundM + clearanceM - altitudeM) / Math.max(5, seconds);
  });
  return Math.min(Math.max(...climbs), 0.25 * aircraft.airspeedMps);
}

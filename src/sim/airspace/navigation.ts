// Ways to fly about an airfield, in the frame of its strip.
import { addScaled, altitudeOf, atan2, clamp, G0, hypot, limit, wrapAngle } from '../../math';
import type { World } from '../world';
import type { Fix } from './fix';
import type { Feel } from './handling';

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
export function climbOverTerrain({ self, aircraft }: Feel, world: World, clearanceM: number): number {
  const altitudeM = altitudeOf(self.position);
  const climbs = TERRAIN_LOOK_AHEAD_S.map((seconds) => {
    const groundM = world.stage.terrain.heightAt(addScaled(self.position, self.velocity, seconds));
    return (groundM + clearanceM - altitudeM) / Math.max(5, seconds);
  });
  return Math.min(Math.max(...climbs), 0.25 * aircraft.airspeedMps);
}

import { addScaled, clamp, distance, limit, radians, tan } from '../../math';
import { BANK } from '../controllers/guidance';
import { SHOULDER_M } from '../terrain/runway';
import { type Controls, NEUTRAL } from '../world/controller';
import type { World } from '../world/world';
import { PARKED } from './departure';
import { bankToTrack, climbOverTerrain, type Fix, interceptAngle, type Strip } from './fix';
import { type FlightState, flyPath, holdSpeed, rollAlong } from './handling';

/** For a light trainer. A heavier aircraft keeps a margin over its own slowest speed. */
const APPROACH_MPS = 75;
const GLIDESLOPE = tan(radians(3.5));
/** The slope meets the runway here, so that a landing passes over those who wait at the threshold. */
const AIM_POINT_M = 250;
export const FLARE_HEIGHT_M = 12;
const TOUCHDOWN_SINK_MPS = 1;
/** Slow enough that touching another aircraft does no harm. */
const TAXI_MPS = 5.5;
const STAND_SPACING_M = 40;

export function approachSpeedMps({ slowestMps }: FlightState): number {
  return Math.max(APPROACH_MPS, 1.25 * slowestMps);
}

export function glideslopeHeightM(alongM: number): number {
  return (AIM_POINT_M - alongM) * GLIDESLOPE;
}

/** Turns onto the extended centreline and follows the glideslope down, no steeper than it can slow on. */
export function flyFinal(fix: Fix, flight: FlightState, world: World): Controls {
  const lined = Math.abs(fix.acrossM) < 150 && Math.abs(fix.track) < 0.3;
  const bank = bankToTrack(fix, interceptAngle(fix.acrossM, fix), lined ? BANK.approach : BANK.navigation);
  const slopeMps = lined ? -GLIDESLOPE * fix.groundSpeedMps : 0;
  const errorM = glideslopeHeightM(fix.alongM) - fix.heightM;
  // The flare can stop only the slope's own sink, so a dive from above must have eased to that by then.
  const easedMps = GLIDESLOPE * fix.groundSpeedMps + Math.max(0, fix.heightM - 2 * FLARE_HEIGHT_M) / 8;
  const climbMps = clamp(slopeMps + 0.25 * errorM, -Math.min(0.15 * fix.groundSpeedMps, easedMps), 0);
  const overTerrainMps = fix.alongM < -2500 ? climbOverTerrain(flight, world, 50) : -Infinity;
  return {
    ...NEUTRAL,
    ...flyPath(flight, bank, Math.max(climbMps, overTerrainMps)),
    ...holdSpeed(flight, approachSpeedMps(flight) * (lined ? 1 : 1.15)),
    gearDown: true,
  };
}

/** Eases the sink, and kicks off the crab so that the wheels meet the runway straight. */
export function flyFlare(fix: Fix, flight: FlightState): Controls {
  const { aircraft } = flight;
  const bank = bankToTrack(fix, interceptAngle(fix.acrossM, fix), 0.05);
  const sinkMps = Math.max(TOUCHDOWN_SINK_MPS, aircraft.heightM / 2.8);
  return { ...NEUTRAL, ...flyPath(flight, bank, -sinkMps, aircraft.sideslip + fix.heading), gearDown: true };
}

export function flyRollout(fix: Fix, flight: FlightState): Controls {
  return {
    ...PARKED,
    ...rollAlong(flight, 0, interceptAngle(fix.acrossM, fix) - fix.heading),
    speedbrake: 1,
  };
}

/** Taxis to the first free stand on the right shoulder, and parks. */
export function vacate(strip: Strip, fix: Fix, flight: FlightState, world: World): Controls {
  const { self, massKg, dryThrustN, aircraft } = flight;
  const standM = strip.widthM / 2 + SHOULDER_M - 5;
  if (fix.acrossM >= standM) return PARKED;
  const stand = addScaled(addScaled(strip.threshold, strip.along, fix.alongM + 15), strip.right, standM);
  const taken = world.entities.some(
    (other) => other !== self && distance(other.position, stand) < STAND_SPACING_M,
  );
  const heading = taken && Math.abs(fix.heading) < 0.2 ? 0 : Math.PI / 2;
  const slowMps = TAXI_MPS - fix.groundSpeedMps;
  return {
    ...PARKED,
    rudder: limit(4 * (heading - fix.heading), 1),
    throttle: clamp((massKg * (1 + 1.5 * slowMps)) / dryThrustN - aircraft.powerplant.spool / 2, 0.06, 1),
    wheelBrake: clamp(-2 * slowMps, 0, 1),
  };
}

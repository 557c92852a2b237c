import { clamp, radians } from '../../math';
import { BANK } from '../controllers/guidance';
import { type Controls, NEUTRAL } from '../controls';
import type { World } from '../world';
import { type Fix, fixOn, type Strip } from './fix';
import { type Feel, flyPath, rollAlong } from './handling';
import { bankToTrack, climbOverTerrain, interceptAngle } from './navigation';

/** Phases only advance. */
export interface Takeoff {
  phase: 'roll' | 'rotate' | 'climb' | 'done';
}

/** For a light trainer. A heavier aircraft waits until its wing can lift it. */
const ROTATION_MPS = 70;
const LIFT_OFF_HEIGHT_M = 3;
const GEAR_UP_HEIGHT_M = 30;
const CLIMB_OUT_HEIGHT_M = 300;

function rotationSpeedMps({ slowestMps }: Feel): number {
  return Math.max(ROTATION_MPS, 1.05 * slowestMps);
}

function nextPhase({ phase }: Takeoff, feel: Feel, fix: Fix): Takeoff['phase'] {
  if (phase === 'roll' && fix.groundSpeedMps >= rotationSpeedMps(feel)) return 'rotate';
  if (phase === 'rotate' && feel.aircraft.heightM > LIFT_OFF_HEIGHT_M) return 'climb';
  return phase === 'climb' && fix.heightM >= CLIMB_OUT_HEIGHT_M ? 'done' : phase;
}

/** Dry thrust serves unless the roll would take more than half of the strip. */
function needsAfterburner(feel: Feel, strip: Strip): boolean {
  const speedMps = rotationSpeedMps(feel);
  return (speedMps * speedMps * feel.massKg) / (2 * feel.dryThrustN) > strip.lengthM / 2;
}

/** One tick of a takeoff along the strip's centreline, which it follows past the far end too. */
export function flyTakeoff(takeoff: Takeoff, strip: Strip, feel: Feel, world: World): Controls {
  const fix = fixOn(strip, feel.self);
  takeoff.phase = nextPhase(takeoff, feel, fix);
  const course = interceptAngle(fix.acrossM, fix);
  const power = { ...NEUTRAL, throttle: 1, afterburner: needsAfterburner(feel, strip) };
  if (takeoff.phase === 'roll' || takeoff.phase === 'rotate') {
    const pitch = takeoff.phase === 'roll' ? 0 : radians(0.85 * feel.safeAlphaDeg);
    return { ...power, ...rollAlong(feel, pitch, course - fix.heading), gearDown: true };
  }
  // It climbs with the speed that it has to spare, so a weak engine makes a shallow climb and not a stall.
  const spareMps = feel.aircraft.airspeedMps - 1.3 * feel.slowestMps;
  const climbMps = Math.max(clamp(0.6 * spareMps, 3, 25), climbOverTerrain(feel, world, 10));
  return {
    ...power,
    ...flyPath(feel, bankToTrack(fix, course, BANK.approach), climbMps),
    gearDown: fix.heightM < GEAR_UP_HEIGHT_M,
  };
}

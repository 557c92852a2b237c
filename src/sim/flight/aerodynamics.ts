import { clamp, degrees, lerp } from '../../math';
import type { FixedWingDef, WingSweep } from '../../pack';
import type { Controls } from '../world/controller';
import { readCurve, readTable } from './table';

/** Where the moving parts are, each 0..1. `sweep` is 0 for a spread or fixed wing. */
export interface Configuration {
  readonly gear: number;
  readonly flaps: number;
  readonly speedbrake: number;
  readonly sweep: number;
}

/** How the air meets the airframe. Angles are in radians; p rolls right, q raises the nose, r yaws right. */
export interface Airflow {
  readonly airspeedMps: number;
  readonly pressurePa: number;
  readonly alpha: number;
  readonly sideslip: number;
  readonly p: number;
  readonly q: number;
  readonly r: number;
}

export type Stick = Pick<Controls, 'elevator' | 'aileron' | 'rudder'>;

/** Positive is right wing down, nose up and nose right. */
export interface Turning {
  readonly roll: number;
  readonly pitch: number;
  readonly yaw: number;
}

export function sweepFraction({ minDeg, maxDeg }: WingSweep, sweepDeg: number): number {
  return maxDeg > minDeg ? clamp((sweepDeg - minDeg) / (maxDeg - minDeg), 0, 1) : 0;
}

/** Of the wing alone: the speedbrake's share makes no induced drag, so the caller adds it. */
export function liftCoefficient(
  model: FixedWingDef,
  parts: Configuration,
  alphaDeg: number,
  mach: number,
): number {
  const { sweep, flaps } = model;
  const scale = sweep ? lerp(sweep.spread.clScale, sweep.swept.clScale, parts.sweep) : 1;
  const clean = readTable(model.clTable, alphaDeg + parts.flaps * flaps.alphaShiftDeg, mach);
  return scale * (clean + parts.flaps * flaps.dcl);
}

/** Without stores. `cl` is the result of `liftCoefficient`. */
export function dragCoefficient(
  model: FixedWingDef,
  parts: Configuration,
  alphaDeg: number,
  mach: number,
  cl: number,
): number {
  const { sweep, cdTable, cdWave } = model;
  const kScale = sweep ? lerp(sweep.spread.kScale, sweep.swept.kScale, parts.sweep) : 1;
  return (
    (cdTable ? readTable(cdTable, alphaDeg, mach) : model.cd0 + kScale * model.k * cl * cl) +
    (sweep ? lerp(sweep.spread.cd0Delta, sweep.swept.cd0Delta, parts.sweep) : 0) +
    (cdWave ? readCurve(cdWave, mach) : 0) +
    parts.speedbrake * model.speedbrakeCd +
    parts.gear * model.gearCd +
    parts.flaps * model.flaps.dcd
  );
}

/** In N·m. They stay linear through the stall. */
export function aerodynamicMoments(
  model: FixedWingDef,
  { airspeedMps, pressurePa, alpha, sideslip, p, q, r }: Airflow,
  stick: Stick,
  speedbrake: number,
): Turning {
  const { moments: m, controls: travel, wingspanM: span, chordM: chord } = model;
  const elevator = -stick.elevator * (stick.elevator >= 0 ? travel.elevatorRad : travel.elevatorDownRad);
  const aileron = stick.aileron * travel.aileronRad;
  const rudder = -stick.rudder * travel.rudderRad;
  const damping = airspeedMps < 1 ? 0 : 0.5 / airspeedMps;
  const clP = m.clPTable ? readCurve(m.clPTable, degrees(alpha)) : m.clP;
  const cmQ = m.cmQTable ? readCurve(m.cmQTable, degrees(alpha)) : m.cmQ;
  const cnR = m.cnRTable ? readCurve(m.cnRTable, degrees(alpha)) : m.cnR;
  const cl = m.clBeta * sideslip + clP * p * span * damping + m.clDa * aileron + m.clDr * rudder;
  const cm =
    m.cm0 + m.cmAlpha * alpha + cmQ * q * chord * damping + m.cmDe * elevator + m.cmSpeedbrake * speedbrake;
  const cn = m.cnBeta * sideslip + cnR * r * span * damping + m.cnDr * rudder + m.cnDa * aileron;
  const force = pressurePa * model.wingAreaM2;
  return { roll: force * span * cl, pitch: force * chord * cm, yaw: force * span * cn };
}

/** The limiter aims this far toward the angle of attack that it guards. */
const MARGIN = 0.95;
const GAIN_PER_DEG = 0.6;
const PITCH_RATE_GAIN = 1.2;
const BISECTIONS = 12;

/**
 * The elevator that a fly-by-wire aircraft lets through. It is a feedback loop on the angle of attack, so
 * a snatch overshoots the g limit before it settles.
 */
export function limitElevator(
  model: FixedWingDef,
  elevator: number,
  flow: Airflow,
  mach: number,
  weightN: number,
): number {
  const droneG = model.droneLimits?.maxG ?? 0;
  if (!(model.hasFbw || droneG > 0) || flow.pressurePa <= 1 || !elevator) return elevator;
  const { alphaStallDeg, alphaLimitDeg, maxG, minG } = model.limits;
  const sign = Math.sign(elevator);
  const limitCl =
    (sign * Math.min(sign > 0 ? maxG : -minG, droneG || Infinity) * weightN) /
    (flow.pressurePa * model.wingAreaM2);
  const capDeg = alphaLimitDeg > 0 ? alphaLimitDeg : Infinity;
  const overloads = (sizeDeg: number): boolean =>
    sign * readTable(model.clTable, sign * sizeDeg, mach) > sign * limitCl;
  const allowedAt = (guardedDeg: number): number =>
    GAIN_PER_DEG * (MARGIN * sign * Math.min(guardedDeg, capDeg) - degrees(flow.alpha)) -
    PITCH_RATE_GAIN * flow.q;

  let guardedDeg = capDeg;
  if (overloads(alphaStallDeg)) {
    let low = 0;
    let high = alphaStallDeg;
    // The search for the angle that overloads stops early if even its lower bound lets all of the elevator through.
    for (let step = 0; step < BISECTIONS && sign * allowedAt(low) < sign * elevator; step++) {
      const middle = (low + high) / 2;
      if (overloads(middle)) high = middle;
      else low = middle;
    }
    guardedDeg = (low + high) / 2;
  }
  if (guardedDeg === Infinity) return elevator;
  const allowed = allowedAt(guardedDeg);
  return sign > 0 ? clamp(allowed, -1, elevator) : clamp(allowed, elevator, 1);
}

import { bisect, clamp, degrees } from '../../math';
import type { FixedWingDef } from '../../pack';
import type { Airflow } from './aerodynamics';
import { readTable } from './table';

/** The limiter aims this far toward the angle of attack that it guards. */
const MARGIN = 0.95;
const GAIN_PER_DEG = 0.6;
const PITCH_RATE_GAIN = 1.2;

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
  if (!model.hasFbw || flow.pressurePa <= 1 || elevator === 0) return elevator;
  const { alphaStallDeg, alphaLimitDeg, maxG, minG } = model.limits;
  const sign = Math.sign(elevator);
  const limitCl = ((sign > 0 ? maxG : minG) * weightN) / (flow.pressurePa * model.wingAreaM2);
  const overloads = (sizeDeg: number) =>
    sign * readTable(model.clTable, sign * sizeDeg, mach) > sign * limitCl;
  const guardedDeg = Math.min(
    overloads(alphaStallDeg) ? bisect(0, alphaStallDeg, 12, overloads) : Infinity,
    alphaLimitDeg > 0 ? alphaLimitDeg : Infinity,
  );
  if (guardedDeg === Infinity) return elevator;
  const allowed =
    GAIN_PER_DEG * (MARGIN * sign * guardedDeg - degrees(flow.alpha)) - PITCH_RATE_GAIN * flow.q;
  return sign > 0 ? clamp(allowed, -1, elevator) : clamp(allowed, elevator, 1);
}

// Steady flight of a point mass, clean and at full throttle. No moment, elevator limit or limiter plays a part.
import { bisect, cos, degrees, G0, MPS_PER_KNOT, radians, sin } from '../../math';
import type { FixedWingDef } from '../../pack';
import { type Configuration, dragCoefficient, liftCoefficient, sweepFraction } from './aerodynamics';
import { airAt, SEA_LEVEL_DENSITY_KG_M3 } from './atmosphere';
import { readCurve, readTable } from './table';

export interface Condition {
  readonly model: FixedWingDef;
  readonly altitudeM: number;
  /** With fuel and stores. */
  readonly massKg: number;
  readonly storesCd: number;
  readonly afterburner: boolean;
}

/** What the aircraft can do at one speed. */
export interface Performance {
  readonly speedMps: number;
  readonly mach: number;
  /** Within the placard speed, if the model has one. */
  readonly permitted: boolean;
  /** The load factor at the stall, and the same within the structure's limit. */
  readonly liftG: number;
  readonly maxG: number;
  /** Specific excess power in m/s; null if the wing cannot give that load. */
  excessPower(loadFactor: number): number | null;
  /** The greatest load factor that costs no speed; 0 if even level flight does. */
  sustainedG(): number;
  /** Metres a kilogram in level flight; 0 if dry thrust cannot hold it. */
  specificRange(): number;
}

/** Every scan uses these speeds, and nothing is interpolated between them. */
const SPEEDS_MPS = Array.from({ length: 591 }, (_, step) => 20 + 2 * step);

/** A cambered wing flies level at a negative angle when it is fast enough. */
const LEAST_ALPHA_DEG = -5;

export function performanceAt(condition: Condition, speedMps: number): Performance {
  const { model, altitudeM } = condition;
  const { engine, limits, sweep } = model;
  const { densityKgM3, soundMps } = airAt(altitudeM);
  const mach = speedMps / soundMps;
  const weightN = condition.massKg * G0;
  const unitN = 0.5 * densityKgM3 * speedMps * speedMps * model.wingAreaM2;
  const swept = sweep ? sweepFraction(sweep, readCurve(sweep.schedule, mach)) : 0;
  const parts: Configuration = { gear: 0, flaps: 0, speedbrake: 0, sweep: swept };
  const idleN = engine.idleThrust ? readTable(engine.idleThrust, mach, altitudeM) : 0;
  const dryN = readTable(engine.milThrust, mach, altitudeM);
  const thrustN =
    condition.afterburner && engine.abThrust ? readTable(engine.abThrust, mach, altitudeM) : dryN;

  const loadAt = (alphaDeg: number) =>
    (unitN * liftCoefficient(model, parts, alphaDeg, mach) + idleN * sin(radians(alphaDeg))) / weightN;
  const liftG = loadAt(limits.alphaStallDeg);
  const maxG = Math.min(liftG, limits.maxG);

  function balance(loadFactor: number): { dragN: number; alongPath: number } | null {
    if (liftG < loadFactor) return null;
    const alphaDeg = bisect(LEAST_ALPHA_DEG, limits.alphaStallDeg, 40, (deg) => loadAt(deg) >= loadFactor);
    const cl = liftCoefficient(model, parts, alphaDeg, mach);
    const cd = dragCoefficient(model, parts, alphaDeg, mach, cl) + condition.storesCd;
    return { dragN: unitN * cd, alongPath: cos(radians(alphaDeg)) };
  }

  function excessPower(loadFactor: number): number | null {
    const forces = balance(loadFactor);
    return forces && ((thrustN * forces.alongPath - forces.dragN) * speedMps) / weightN;
  }

  const bleeds = (loadFactor: number) => (excessPower(loadFactor) ?? -1) < 0;
  const equivalentMps = speedMps * Math.sqrt(densityKgM3 / SEA_LEVEL_DENSITY_KG_M3);
  return {
    speedMps,
    mach,
    permitted: limits.maxKeas <= 0 || equivalentMps <= limits.maxKeas * MPS_PER_KNOT,
    liftG,
    maxG,
    excessPower,
    sustainedG: () => (maxG <= 1 || bleeds(1) ? 0 : bisect(1, maxG, 30, bleeds)),
    specificRange() {
      const forces = balance(1);
      const throttle = forces ? forces.dragN / (dryN * forces.alongPath) : Infinity;
      return throttle > 0 && throttle <= 1 ? speedMps / (throttle * engine.milFlowKgS) : 0;
    },
  };
}

/** Null if no speed gives enough lift. */
export function stallSpeedMps(condition: Condition): number | null {
  return SPEEDS_MPS.find((speedMps) => performanceAt(condition, speedMps).liftG >= 1) ?? null;
}

/** Each speed from the stall up, for as long as the wing carries the weight. */
export function flyableSpeeds(condition: Condition): Performance[] {
  const envelope: Performance[] = [];
  for (const speedMps of SPEEDS_MPS) {
    const performance = performanceAt(condition, speedMps);
    if (performance.liftG >= 1) envelope.push(performance);
    else if (envelope.length > 0) break;
  }
  return envelope;
}

export function turnRateDegS(loadFactor: number, speedMps: number): number {
  return loadFactor <= 1 ? 0 : degrees((G0 * Math.sqrt(loadFactor * loadFactor - 1)) / speedMps);
}

// How an aircraft moves and turns in the air. It knows nothing of the world but what `Surroundings` says.
import {
  altitudeOf,
  approach,
  asin,
  atan2,
  type BodyVector,
  clamp,
  cos,
  degrees,
  G0,
  length,
  limit,
  sin,
  subtract,
  TICK_S,
  TICKS_PER_SECOND,
  toBody,
  type WorldVector,
} from '../../math';
import type { FixedWingDef } from '../../pack';
import type { Controls } from '../world/controller';
import { atRest, type Pose, type Readings } from '../world/motion';
import {
  aerodynamicMoments,
  type Airflow,
  dragCoefficient,
  liftCoefficient,
  limitElevator,
  sweepFraction,
  type Turning,
} from './aerodynamics';
import { airAt } from './atmosphere';
import { fuelFlowKgS, idlePowerplant, type Powerplant, runEngines } from './engine';
import { MAX_RATE, move } from './rigid-body';
import { readCurve } from './table';

export interface Airframe extends Readings {
  readonly model: FixedWingDef;
  readonly powerplant: Powerplant;
  sweepDeg: number;
  nozzleRad: number;
  /** How long the load has been past the structure's limit. */
  overloadTicks: number;
}

/** What battle damage has done to an airframe. */
export interface Impairment {
  readonly thrustFactor: number;
  readonly controlFactor: number;
  readonly leakKgps: number;
  readonly engineOut: boolean;
  readonly leftEngineOut: boolean;
  readonly rightEngineOut: boolean;
}

export function hasLostAllEngines({ engineOut, leftEngineOut, rightEngineOut }: Impairment): boolean {
  return engineOut || (leftEngineOut && rightEngineOut);
}

export interface Surroundings {
  readonly wind: WorldVector;
  /** Turbulence and stall buffet, as an acceleration. */
  readonly shaking: BodyVector;
  /** Of the planet, rad/s. */
  readonly spin: number;
  readonly storesKg: number;
  readonly storesCd: number;
  readonly impairment: Impairment;
}

const OVERLOAD_MARGIN = 1.1;
const OVERLOAD_TICKS = TICKS_PER_SECOND / 2;
const HP_PER_EXCESS_G = 6;

/** Slower than this is rounding noise, which has no direction. */
const STILL_MPS = 1e-6;

export function createAirframe(model: FixedWingDef): Airframe {
  const sweepDeg = model.sweep?.refDeg ?? 0;
  // A spread would give each airframe a hidden class of its own, and slow every function that reads one.
  return Object.assign(atRest(model.fuelKg), {
    sweep: model.sweep ? sweepFraction(model.sweep, sweepDeg) : 0,
    model,
    powerplant: idlePowerplant(),
    sweepDeg,
    nozzleRad: 0,
    overloadTicks: 0,
  });
}

export function massOf({ model, fuelKg }: Airframe, storesKg: number): number {
  return Math.max(1, model.massKg + fuelKg + storesKg);
}

/** Measures the air that meets the airframe, and sets the gauges that show it. */
export function readAir(frame: Airframe, pose: Pose, wind: WorldVector): Airflow {
  const { densityKgM3, soundMps } = airAt(altitudeOf(pose.position));
  const relative = toBody(pose.orientation, subtract(pose.velocity, wind));
  const airspeedMps = length(relative);
  const alpha = airspeedMps < STILL_MPS ? 0 : atan2(-relative.y, relative.x);
  const sideslip = airspeedMps < STILL_MPS ? 0 : asin(limit(relative.z / airspeedMps, 1));
  frame.airspeedMps = airspeedMps;
  frame.mach = airspeedMps / soundMps;
  frame.alpha = alpha;
  frame.sideslip = sideslip;
  frame.stalled = degrees(alpha) > frame.model.limits.alphaStallDeg;
  const pressurePa = 0.5 * densityKgM3 * airspeedMps * airspeedMps;
  return { airspeedMps, pressurePa, alpha, sideslip, p: frame.rates.x, q: frame.rates.z, r: -frame.rates.y };
}

function travel(position: number, goal: number, transitS: number): number {
  return transitS > 0 ? approach(position, goal, TICK_S / transitS) : goal;
}

function moveActuators(frame: Airframe, controls: Controls, elevator: number): void {
  const { transit, sweep, nozzle } = frame.model;
  frame.gear = travel(frame.gear, controls.gearDown ? 1 : 0, transit.gearS);
  frame.flaps = travel(frame.flaps, controls.flaps, transit.flapS);
  frame.speedbrake = travel(frame.speedbrake, controls.speedbrake, transit.speedbrakeS);
  if (sweep) {
    const slewed = approach(frame.sweepDeg, readCurve(sweep.schedule, frame.mach), sweep.slewDegS * TICK_S);
    frame.sweepDeg = clamp(slewed, sweep.minDeg, sweep.maxDeg);
    frame.sweep = sweepFraction(sweep, frame.sweepDeg);
  }
  if (nozzle) {
    const goal = elevator * (elevator >= 0 ? nozzle.maxRad : -nozzle.minRad);
    frame.nozzleRad = approach(frame.nozzleRad, goal, nozzle.slewRadS * TICK_S);
  }
}

/** From the nozzle, the rotor, the propeller and a dead engine. `lostN` is positive if that is the right. */
function engineMoments(frame: Airframe, { q, r }: Airflow, thrustN: number, lostN: number): Turning {
  const { engineMomentum, propeller, engine, wingspanM } = frame.model;
  const propellerN = !propeller || propeller.rotation === 'contra' ? 0 : thrustN;
  const handedN = propeller?.rotation === 'ccw' ? -propellerN : propellerN;
  return {
    roll: propeller ? -propeller.torqueFactor * handedN : 0,
    pitch: (frame.nozzleRad === 0 ? 0 : thrustN * sin(frame.nozzleRad)) - engineMomentum * r,
    yaw:
      (engineMomentum + (propeller ? propeller.gyroFactor * handedN : 0)) * q +
      lostN * engine.yawArmFraction * wingspanM,
  };
}

/** There is no gyroscopic coupling of the body's own rates. */
function spinUp(frame: Airframe, air: Turning, engines: Turning): void {
  const { roll: ix, pitch: iy, yaw: iz, product } = frame.model.inertia;
  const roll = air.roll + engines.roll;
  const yaw = air.yaw + engines.yaw;
  const step = TICK_S / (ix * iz - product * product);
  frame.rates = {
    x: limit(frame.rates.x + step * (iz * roll + product * yaw), MAX_RATE),
    y: limit(frame.rates.y - step * (ix * yaw + product * roll), MAX_RATE),
    z: limit(frame.rates.z + (TICK_S * (air.pitch + engines.pitch)) / iy, MAX_RATE),
  };
}

/** The hit points that overstress costs on this tick. The positive limit prices both signs. */
function overstress(frame: Airframe): number {
  const { maxG, minG } = frame.model.limits;
  const overloaded = frame.loadFactor > OVERLOAD_MARGIN * maxG || frame.loadFactor < OVERLOAD_MARGIN * minG;
  frame.overloadTicks = overloaded ? frame.overloadTicks + 1 : 0;
  if (frame.overloadTicks < OVERLOAD_TICKS) return 0;
  frame.overloadTicks = 0;
  return HP_PER_EXCESS_G * Math.max(0, Math.abs(frame.loadFactor) - Math.max(1, maxG));
}

/** Flies one tick, heedless of the ground, and gives the hit points lost to overstress. */
export function fly(frame: Airframe, pose: Pose, controls: Controls, around: Surroundings): number {
  const { model, powerplant } = frame;
  const { impairment, shaking } = around;
  const flow = readAir(frame, pose, around.wind);
  const { mach, airspeedMps } = frame;
  const alphaDeg = degrees(flow.alpha);
  const massKg = massOf(frame, around.storesKg);
  const elevator = controls.elevator * impairment.controlFactor;
  moveActuators(frame, controls, elevator);

  const throttle = controls.throttle * impairment.thrustFactor;
  const intake = { airspeedMps, mach, alphaDeg, altitudeM: altitudeOf(pose.position) };
  const soundN = runEngines(model, powerplant, throttle, controls.afterburner, frame.fuelKg, intake);
  const allOut = hasLostAllEngines(impairment);
  const deadSide = allOut ? 0 : impairment.rightEngineOut ? 1 : impairment.leftEngineOut ? -1 : 0;
  const lostN = deadSide === 0 ? 0 : soundN / model.engine.count;
  const thrustN = allOut ? 0 : soundN - lostN;
  frame.afterburner = powerplant.lit && thrustN !== 0;

  const cl = liftCoefficient(model, frame, alphaDeg, mach);
  const cd = dragCoefficient(model, frame, alphaDeg, mach, cl) + around.storesCd;
  const liftN = flow.pressurePa * model.wingAreaM2 * (cl + frame.speedbrake * model.speedbrakeCl);
  const dragN = flow.pressurePa * model.wingAreaM2 * cd;
  const sinAlpha = sin(flow.alpha);
  const cosAlpha = cos(flow.alpha);
  const forwardN = thrustN - dragN * cosAlpha + liftN * sinAlpha;
  const upwardN = liftN * cosAlpha + dragN * sinAlpha;
  frame.loadFactor = upwardN / (massKg * G0);

  const stick = {
    elevator: limitElevator(model, elevator, flow, mach, massKg * G0),
    aileron: controls.aileron * impairment.controlFactor,
    rudder: controls.rudder * impairment.controlFactor,
  };
  spinUp(
    frame,
    aerodynamicMoments(model, flow, stick, frame.speedbrake),
    engineMoments(frame, flow, thrustN, deadSide * lostN),
  );
  // Sideslip makes moments only: there is no side force.
  const acceleration = { x: forwardN / massKg + shaking.x, y: upwardN / massKg + shaking.y, z: shaking.z };
  move(pose, frame.rates, acceleration, around.spin);

  const burntKg = (fuelFlowKgS(model.engine, powerplant) + impairment.leakKgps) * TICK_S;
  frame.fuelKg = Math.max(0, frame.fuelKg - burntKg);
  return overstress(frame);
}

// The hands that fly takeoffs and landings. They work each input out from the aircraft's own derivatives,
// since no fixed gain suits both a trainer and a fighter near the stall.
import {
  acos,
  altitudeOf,
  bankOf,
  clamp,
  cos,
  degrees,
  dot,
  G0,
  limit,
  pitchOf,
  radians,
  sin,
  upAt,
} from '../../math';
import type { FixedWingDef } from '../../pack';
import {
  aerodynamicMoments,
  dragCoefficient,
  liftCoefficient,
  type Stick,
  type Turning,
} from '../flight/aerodynamics';
import type { Aircraft } from '../flight/aircraft';
import { massOf } from '../flight/airframe';
import { airAt } from '../flight/atmosphere';
import { readTable } from '../flight/table';
import type { Entity } from '../world/entity';

/** An aircraft as its pilot needs it on one tick. Angles are in radians. */
export interface FlightState {
  readonly self: Entity;
  readonly aircraft: Aircraft;
  readonly massKg: number;
  readonly pressurePa: number;
  readonly pitch: number;
  readonly bank: number;
  readonly climbMps: number;
  readonly dryThrustN: number;
  /** The most that it is ever pulled to, and the speed at which that holds it up. */
  readonly safeAlphaDeg: number;
  readonly slowestMps: number;
}

const CENTRED: Stick = { elevator: 0, aileron: 0, rudder: 0 };
const STEEPEST_ALPHA_DEG = 16;
const APPROACH_MACH = 0.25;

/** How fast each error is closed, per second. The ground damps every rotation, so it needs a firmer hand. */
const GAIN = { climb: 0.8, alpha: 2.5, bank: 2, sideslip: 1.5, speed: 0.25, rate: 7, rateOnGround: 30 };

/** Short of the stall, of the limiter, and of what the elevator can hold with some travel to spare. */
function safeAlphaOf({ limits, moments, controls }: FixedWingDef): number {
  const heldRad = (moments.cm0 - 0.85 * moments.cmDe * controls.elevatorRad) / -moments.cmAlpha;
  const heldDeg = heldRad > 0 ? degrees(heldRad) : Infinity;
  return Math.min(STEEPEST_ALPHA_DEG, limits.alphaStallDeg - 1, limits.alphaLimitDeg || Infinity, heldDeg);
}

export function flightStateOf(self: Entity, aircraft: Aircraft): FlightState {
  const { model, airspeedMps, mach } = aircraft;
  const up = upAt(self.position);
  const altitudeM = altitudeOf(self.position);
  const { densityKgM3 } = airAt(altitudeM);
  const massKg = massOf(aircraft, self.armament?.massKg ?? 0);
  const safeAlphaDeg = safeAlphaOf(model);
  const bestCl = Math.max(0.1, liftCoefficient(model, aircraft, safeAlphaDeg, APPROACH_MACH));
  return {
    self,
    aircraft,
    massKg,
    pressurePa: Math.max(1, 0.5 * densityKgM3 * airspeedMps * airspeedMps),
    pitch: pitchOf(self.orientation, up),
    bank: bankOf(self.orientation, up),
    climbMps: dot(self.velocity, up),
    dryThrustN: Math.max(1, readTable(model.engine.milThrust, mach, altitudeM)),
    safeAlphaDeg,
    slowestMps: Math.sqrt((2 * massKg * G0) / (Math.max(1e-6, densityKgM3) * model.wingAreaM2 * bestCl)),
  };
}

/** The inputs that bring the body rates to these. */
function turnAt({ aircraft, pressurePa }: FlightState, wanted: Turning): Stick {
  const { model, airspeedMps, alpha, sideslip, rates, speedbrake } = aircraft;
  const { inertia, moments, controls } = model;
  const flow = { airspeedMps, pressurePa, alpha, sideslip, p: rates.x, q: rates.z, r: -rates.y };
  const free = aerodynamicMoments(model, flow, CENTRED, speedbrake);
  const gain = aircraft.onGround ? GAIN.rateOnGround : GAIN.rate;
  const roll = inertia.roll * gain * (wanted.roll - flow.p) - free.roll;
  const pitch = inertia.pitch * gain * (wanted.pitch - flow.q) - free.pitch;
  const yaw = inertia.yaw * gain * (wanted.yaw - flow.r) - free.yaw;
  const input = (moment: number, armM: number, perInput: number) =>
    perInput === 0 ? 0 : limit(moment / (pressurePa * model.wingAreaM2 * armM * perInput), 1);
  return {
    elevator: input(
      pitch,
      model.chordM,
      -moments.cmDe * (pitch > 0 ? controls.elevatorRad : controls.elevatorDownRad),
    ),
    aileron: input(roll, model.wingspanM, moments.clDa * controls.aileronRad),
    rudder: input(yaw, model.wingspanM, -moments.cnDr * controls.rudderRad),
  };
}

/** Flies a bank and a rate of climb. It banks no more than the speed affords, and never pulls to the stall. */
export function flyPath(
  flight: FlightState,
  wantedBank: number,
  wantedClimbMps: number,
  wantedSideslip = 0,
): Stick {
  const { aircraft, pitch, bank } = flight;
  const { model, mach, alpha, loadFactor } = aircraft;
  const speedMps = Math.max(1, aircraft.airspeedMps);
  const slowness = flight.slowestMps / speedMps;
  const affordable = acos(Math.min(0.98, 1.1 * slowness * slowness));
  const roll = limit(GAIN.bank * (limit(wantedBank, affordable) - bank), 0.8);

  const upwardG = cos(pitch) + clamp((GAIN.climb * (wantedClimbMps - flight.climbMps)) / G0, -0.5, 1.5);
  // Pulling while inverted dives, so it waits for the wings to come round.
  const wantedG = cos(bank) > 0 ? upwardG / Math.max(0.5, cos(bank)) : 0;
  const clPerDeg =
    (liftCoefficient(model, aircraft, 8, mach) - liftCoefficient(model, aircraft, 0, mach)) / 8;
  const gPerDeg = (flight.pressurePa * model.wingAreaM2 * Math.max(0.01, clPerDeg)) / (flight.massKg * G0);
  const wantedAlpha = radians(
    clamp(degrees(alpha) + (wantedG - loadFactor) / gPerDeg, -5, flight.safeAlphaDeg),
  );
  return turnAt(flight, {
    roll,
    pitch: (G0 / speedMps) * (loadFactor - cos(pitch) * cos(bank)) + GAIN.alpha * (wantedAlpha - alpha),
    yaw: (G0 / speedMps) * sin(bank) + roll * alpha + GAIN.sideslip * (aircraft.sideslip - wantedSideslip),
  });
}

/** On the wheels: wings level, the nose at a pitch, and steering out a heading error. */
export function rollAlong(flight: FlightState, wantedPitch: number, headingError: number): Stick {
  const { elevator, aileron } = turnAt(flight, {
    roll: -GAIN.bank * flight.bank,
    pitch: limit(GAIN.alpha * (wantedPitch - flight.pitch), 0.15),
    yaw: 0,
  });
  return { elevator, aileron, rudder: limit(8 * headingError, 1) };
}

export interface Power {
  readonly throttle: number;
  readonly speedbrake: number;
  readonly afterburner: boolean;
}

/** Holds an airspeed, with the speedbrake when idle is too much and the afterburner to stave off a stall. */
export function holdSpeed(flight: FlightState, wantedMps: number): Power {
  const { aircraft, self, massKg } = flight;
  const { model, mach, airspeedMps } = aircraft;
  const alphaDeg = degrees(aircraft.alpha);
  const parts = { gear: aircraft.gear, flaps: aircraft.flaps, sweep: aircraft.sweep, speedbrake: 0 };
  const cl = liftCoefficient(model, parts, alphaDeg, mach);
  const cd = dragCoefficient(model, parts, alphaDeg, mach, cl) + (self.armament?.dragCd ?? 0);
  const gainMps2 = GAIN.speed * (wantedMps - airspeedMps) + (G0 * flight.climbMps) / Math.max(1, airspeedMps);
  const share = (flight.pressurePa * model.wingAreaM2 * cd + massKg * gainMps2) / flight.dryThrustN;
  return {
    // The engines lag, so the lever leads them.
    throttle: clamp(share + 2 * (share - aircraft.powerplant.spool), 0, 1),
    speedbrake: clamp(-5 * share, 0, 1),
    afterburner: share > 1 && airspeedMps < 1.2 * flight.slowestMps,
  };
}

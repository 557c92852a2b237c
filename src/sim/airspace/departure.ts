import { addScaled, altitudeOf, clamp, G0, levelAt, limit, noseOf, radians, rightWingOf } from '../../math';
import { DEFAULT_FIT, setController } from '../controllers/assign';
import { BANK } from '../controllers/guidance';
import { createDamper, type Damper, errorTo, hold, turn } from '../controllers/laws';
import { flyOrbit } from '../controllers/loiter';
import { aircraftOf } from '../flight/aircraft';
import type { Scramble } from '../world/airspace-state';
import { type Controller, controllerOf, type Controls, NEUTRAL } from '../world/controller';
import type { Entity } from '../world/entity';
import { NEUTRAL_FACTION } from '../world/sides';
import { addEntity } from '../world/spawn';
import { log, type World } from '../world/world';
import { clearanceOf, requestTakeoff } from './atc';
import {
  bankToCircle,
  bankToTrack,
  climbOverTerrain,
  climbToHeight,
  type Fix,
  fixOn,
  interceptAngle,
  isBlocked,
  type Strip,
} from './fix';
import { type FlightState, flightStateOf, flyPath, holdSpeed, rollAlong } from './handling';

/** Phases only advance. */
export interface Takeoff {
  phase: 'roll' | 'rotate' | 'climb' | 'done';
}

/** For a light trainer. A heavier aircraft waits until its wing can lift it. */
const ROTATION_MPS = 70;
const LIFT_OFF_HEIGHT_M = 3;
const GEAR_UP_HEIGHT_M = 30;
const CLIMB_OUT_HEIGHT_M = 300;

function rotationSpeedMps({ slowestMps }: FlightState): number {
  return Math.max(ROTATION_MPS, 1.05 * slowestMps);
}

function nextPhase({ phase }: Takeoff, flight: FlightState, fix: Fix): Takeoff['phase'] {
  if (phase === 'roll' && fix.groundSpeedMps >= rotationSpeedMps(flight)) return 'rotate';
  if (phase === 'rotate' && flight.aircraft.heightM > LIFT_OFF_HEIGHT_M) return 'climb';
  return phase === 'climb' && fix.heightM >= CLIMB_OUT_HEIGHT_M ? 'done' : phase;
}

/** Dry thrust serves unless the roll would take more than half of the strip. */
function needsAfterburner(flight: FlightState, strip: Strip): boolean {
  const speedMps = rotationSpeedMps(flight);
  return (speedMps * speedMps * flight.massKg) / (2 * flight.dryThrustN) > strip.lengthM / 2;
}

/** One tick of a takeoff along the strip's centreline, which it follows past the far end too. */
function flyTakeoff(takeoff: Takeoff, strip: Strip, flight: FlightState, world: World): Controls {
  const fix = fixOn(strip, flight.self);
  takeoff.phase = nextPhase(takeoff, flight, fix);
  const course = interceptAngle(fix.acrossM, fix);
  const power = { ...NEUTRAL, throttle: 1, afterburner: needsAfterburner(flight, strip) };
  if (takeoff.phase === 'roll' || takeoff.phase === 'rotate') {
    const pitch = takeoff.phase === 'roll' ? 0 : radians(0.85 * flight.safeAlphaDeg);
    return { ...power, ...rollAlong(flight, pitch, course - fix.heading), gearDown: true };
  }
  // It climbs with the speed that it has to spare, so a weak engine makes a shallow climb and not a stall.
  const spareMps = flight.aircraft.airspeedMps - 1.3 * flight.slowestMps;
  const climbMps = Math.max(clamp(0.6 * spareMps, 3, 25), climbOverTerrain(flight, world, 10));
  return {
    ...power,
    ...flyPath(flight, bankToTrack(fix, course, BANK.approach), climbMps),
    gearDown: fix.heightM < GEAR_UP_HEIGHT_M,
  };
}

interface Departure extends Takeoff {
  readonly strip: Strip;
  /** For the tower's clearance and an empty runway. */
  waiting: boolean;
  /** The `ai:` line that takes over after the climb-out. Without one it circles the field. */
  then: string | null;
  /** Only the engine's own take-off has one. */
  readonly damper: Damper | null;
}

const HOLDING_POINT_M = 25;
const ORBIT = { radiusM: 4000, heightM: 600, terrainClearanceM: 200 };
const ORBIT_MPS = 0.85 * Math.sqrt(ORBIT.radiusM * G0);
/** `aimM` is down the centreline from the threshold, and `climbToM` above the field. */
const FIXED = { aimM: 3000, climbToM: 400, rotationElevator: 0.25, orbitThrottle: 0.6 };
/** What a parked aircraft takes to lie ahead of it. */
const ASSUMED_STRIP = { lengthM: 2500, widthM: 45 };

export const PARKED: Controls = { ...NEUTRAL, gearDown: true, wheelBrake: 1 };

function circleField(strip: Strip, flight: FlightState, world: World): Controls {
  const fix = fixOn(strip, flight.self);
  const circle = { alongM: strip.lengthM / 2, acrossM: 0, radiusM: ORBIT.radiusM, clockwise: true };
  const climbMps = Math.max(
    climbToHeight(fix, ORBIT.heightM),
    climbOverTerrain(flight, world, ORBIT.terrainClearanceM),
  );
  return {
    ...NEUTRAL,
    ...flyPath(flight, bankToCircle(fix, circle, BANK.navigation), climbMps),
    ...holdSpeed(flight, Math.max(ORBIT_MPS, 1.5 * flight.slowestMps)),
  };
}

function handOver(departure: Departure, self: Entity, world: World): void {
  const problem = departure.then && setController(world, self, departure.then);
  if (problem) log(world, self, 'warn', `${self.name} has taken off, and circles the field: ${problem}`);
  departure.then = null;
}

/** The engine's own take-off, for the rule `fixedTakeoff`. Its figures suit a light trainer. */
function flyFixedTakeoff(
  takeoff: Takeoff,
  strip: Strip,
  self: Entity,
  world: World,
  damper: Damper,
): Controls {
  const { groundSpeedMps, heightM } = fixOn(strip, self);
  if (takeoff.phase === 'roll' && groundSpeedMps >= ROTATION_MPS) takeoff.phase = 'rotate';
  else if (takeoff.phase === 'rotate' && heightM > LIFT_OFF_HEIGHT_M) takeoff.phase = 'climb';
  else if (takeoff.phase === 'climb' && heightM >= CLIMB_OUT_HEIGHT_M) takeoff.phase = 'done';
  if (takeoff.phase === 'done') {
    const centre = addScaled(strip.threshold, strip.along, strip.lengthM / 2);
    const orbit = { centre, radiusM: ORBIT.radiusM, altitudeM: strip.elevationM + ORBIT.heightM };
    return {
      ...NEUTRAL,
      ...flyOrbit(self, world, damper, { ...orbit, throttle: FIXED.orbitThrottle, clockwise: true }),
    };
  }
  const error = errorTo(self, addScaled(strip.threshold, strip.along, FIXED.aimM));
  const steering =
    takeoff.phase === 'climb'
      ? {
          ...turn(self, error, BANK.approach),
          elevator: hold(self, world.tick, damper, strip.elevationM + FIXED.climbToM),
        }
      : { rudder: limit(2 * error, 1), elevator: takeoff.phase === 'rotate' ? FIXED.rotationElevator : 0 };
  return { ...NEUTRAL, ...steering, throttle: 1, gearDown: heightM < GEAR_UP_HEIGHT_M };
}

function flyDeparture(departure: Departure, self: Entity, world: World): Controls {
  const aircraft = aircraftOf(self);
  if (!aircraft) return NEUTRAL;
  const { strip } = departure;
  if (departure.waiting) {
    const clearance = clearanceOf(world, self);
    // The tower calls it departed when a clearance runs out unused.
    if (clearance === 'departed') requestTakeoff(world, self);
    if (clearance !== 'cleared_takeoff' || isBlocked(strip, self, world)) return PARKED;
    departure.waiting = false;
    self.sheltered = false;
  }
  if (departure.damper) return flyFixedTakeoff(departure, strip, self, world, departure.damper);
  const flight = flightStateOf(self, aircraft);
  if (departure.phase !== 'done') return flyTakeoff(departure, strip, flight, world);
  handOver(departure, self, world);
  return circleField(strip, flight, world);
}

/** Takes off straight ahead, asking nobody, and then hands the aircraft to an `ai:` line. */
export function departureThen({ position, orientation }: Entity, line: string | null): Controller {
  const strip: Strip = {
    ...ASSUMED_STRIP,
    threshold: position,
    along: noseOf(orientation),
    right: rightWingOf(orientation),
    elevationM: altitudeOf(position),
  };
  return controllerOf<Departure>(
    'takeoff',
    { phase: 'roll', strip, waiting: false, then: line, damper: null },
    flyDeparture,
  );
}

/** Lines neutral aircraft up on one spot short of the threshold, each with a takeoff request filed. */
export function launchScramble(world: World, { airport, def, count }: Scramble): void {
  const [strip] = airport.runways;
  const position = world.stage.terrain.groundAt(addScaled(strip.threshold, strip.along, -HOLDING_POINT_M));
  const orientation = levelAt(position, strip.headingRad);
  for (let launched = 0; launched < count; launched++) {
    const entity = addEntity(world, { def, faction: NEUTRAL_FACTION, position, orientation });
    if (!entity) return;
    const damper = world.stage.rules.fixedTakeoff ? createDamper() : null;
    const departure: Departure = { phase: 'roll', strip, waiting: true, then: null, damper };
    setController(world, entity, controllerOf('scramble', departure, flyDeparture), {
      ...DEFAULT_FIT,
      speedMps: 0,
    });
    entity.sheltered = true;
    requestTakeoff(world, entity, airport.id);
  }
}

import { addScaled, altitudeOf, G0, levelAt, noseOf, rightWingOf } from '../../math';
import type { EntityDef } from '../../pack';
import { type Controller, controllerOf } from '../controller';
import { BANK } from '../controllers/guidance';
import { type Controls, NEUTRAL } from '../controls';
import type { Entity } from '../entity';
import { aircraftOf } from '../flight/aircraft';
import { NEUTRAL_FACTION } from '../mission/sides';
import { DEFAULT_OUTFIT, setController, addEntity } from '../spawn';
import type { Airport } from '../terrain/runway';
import { log, type World } from '../world';
import { clearanceOf, requestTakeoff } from './atc';
import { fixOn, isBlocked, type Strip } from './fix';
import { type Feel, feelOf, flyPath, holdSpeed } from './handling';
import { bankToCircle, climbOverTerrain, climbToHeight } from './navigation';
import { flyTakeoff, type Takeoff } from './takeoff';

export interface Scramble {
  readonly airport: Airport;
  readonly def: EntityDef;
  readonly count: number;
}

interface Departure extends Takeoff {
  readonly strip: Strip;
  /** For the tower's clearance and an empty runway. */
  waiting: boolean;
  /** The `ai:` line that takes over after the climb-out. Without one it circles the field. */
  then: string | null;
}

const HOLDING_POINT_M = 25;
const ORBIT = { radiusM: 4000, heightM: 600, terrainClearanceM: 200 };
const ORBIT_MPS = 0.85 * Math.sqrt(ORBIT.radiusM * G0);
/** What a parked aircraft takes to lie ahead of it. */
const ASSUMED_STRIP = { lengthM: 2500, widthM: 45 };

export const PARKED: Controls = { ...NEUTRAL, gearDown: true, wheelBrake: 1 };

function circleField(strip: Strip, feel: Feel, world: World): Controls {
  const fix = fixOn(strip, feel.self);
  const circle = { alongM: strip.lengthM / 2, acrossM: 0, radiusM: ORBIT.radiusM, clockwise: true };
  const climbMps = Math.max(
    climbToHeight(fix, ORBIT.heightM),
    climbOverTerrain(feel, world, ORBIT.terrainClearanceM),
  );
  return {
    ...NEUTRAL,
    ...flyPath(feel, bankToCircle(fix, circle, BANK.navigation), climbMps),
    ...holdSpeed(feel, Math.max(ORBIT_MPS, 1.5 * feel.slowestMps)),
  };
}

function handOver(departure: Departure, self: Entity, world: World): void {
  const problem = departure.then && setController(world, self, departure.then);
  if (problem) log(world, self, 'warn', `${self.name} has taken off, and circles the field: ${problem}`);
  departure.then = null;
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
  const feel = feelOf(self, aircraft);
  if (departure.phase !== 'done') return flyTakeoff(departure, strip, feel, world);
  handOver(departure, self, world);
  return circleField(strip, feel, world);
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
    { phase: 'roll', strip, waiting: false, then: line },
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
    const departure: Departure = { phase: 'roll', strip, waiting: true, then: null };
    setController(world, entity, controllerOf('scramble', departure, flyDeparture), {
      ...DEFAULT_OUTFIT,
      speedMps: 0,
    });
    entity.sheltered = true;
    requestTakeoff(world, entity, airport.id);
  }
}

import { clamp, cos, G0, radians, sin, tan } from '../../math';
import { BANK } from '../controllers/guidance';
import { aircraftOf } from '../flight/aircraft';
import type { Arrival, ArrivalPhase } from '../world/airspace-state';
import { type Controls, NEUTRAL } from '../world/controller';
import type { Entity } from '../world/entity';
import type { Clearance } from '../world/vocabulary';
import type { World } from '../world/world';
import { towerOf } from './atc';
import { PARKED } from './departure';
import {
  bankToCircle,
  bankToTrack,
  climbOverTerrain,
  climbToHeight,
  type Fix,
  fixOn,
  interceptAngle,
  isBlocked,
  STEEPEST_INTERCEPT,
} from './fix';
import { type FlightState, flightStateOf, flyPath, holdSpeed } from './handling';
import {
  approachSpeedMps,
  FLARE_HEIGHT_M,
  flyFinal,
  flyFlare,
  flyRollout,
  glideslopeHeightM,
  vacate,
} from './landing';
import { clearanceAt } from './tower';

/**
 * The hold lies beside the extended centreline, near enough and low enough that whoever leaves it is the
 * nearest arrival by the time its clearance runs out, and so is cleared again.
 */
const HOLD = { beforeThresholdM: 6000, offCentrelineM: 400, heightM: 380, levelM: 90 };
const TERRAIN_CLEARANCE_M = 150;
/** From here down it lands only if it is lined up and the runway is empty. */
const DECISION_HEIGHT_M = 35;
const STEEPEST_DESCENT = tan(radians(6));
const STOPPED_MPS = 2;

const ARRIVING: readonly Clearance[] = ['inbound', 'pattern', 'cleared_to_land', 'go_around', 'landed'];

function circuitSpeedMps(flight: FlightState): number {
  return 1.2 * approachSpeedMps(flight);
}

/** At 35° of bank. */
function turnRadiusM(speedMps: number): number {
  return (speedMps * speedMps) / (0.7 * G0);
}

/** Whether it is far enough out to turn in, line up, slow down and descend. */
function hasRoom(fix: Fix, flight: FlightState): boolean {
  const offM = Math.abs(fix.acrossM);
  const turn = Math.abs(fix.track);
  const settlingM = 25 * approachSpeedMps(flight) * Math.min(1, offM / 150 + turn / 0.3);
  const radiusM = turnRadiusM(fix.groundSpeedMps);
  // Turning onto the runway's heading moves it sideways: toward the centreline, unless it is heading away.
  const leaving = fix.acrossM * fix.track > 0 && turn < Math.PI - STEEPEST_INTERCEPT;
  const leftOverM = Math.abs(offM + (leaving ? 1 : -1) * radiusM * (1 - cos(turn)));
  const turningM = radiusM * sin(turn) + 0.8 * leftOverM;
  const slowingM = 45 * Math.max(0, flight.aircraft.airspeedMps - circuitSpeedMps(flight));
  return 250 - fix.alongM >= Math.max(settlingM + turningM, fix.heightM / STEEPEST_DESCENT + slowingM);
}

function mustGoAround(
  { airport: { runways } }: Arrival,
  fix: Fix,
  flight: FlightState,
  world: World,
): boolean {
  const [runway] = runways;
  if (fix.alongM > runway.lengthM / 4) return true;
  if (fix.heightM > DECISION_HEIGHT_M || fix.alongM < -1000) return false;
  return (
    Math.abs(fix.acrossM) > runway.widthM / 2 ||
    flight.aircraft.gear < 1 ||
    isBlocked(runway, flight.self, world)
  );
}

function nextPhase(
  arrival: Arrival,
  cleared: boolean,
  fix: Fix,
  flight: FlightState,
  world: World,
): ArrivalPhase {
  const { phase } = arrival;
  if (phase === 'vacate') return phase;
  if (phase === 'rollout') return fix.groundSpeedMps < STOPPED_MPS && !cleared ? 'vacate' : phase;
  if (flight.aircraft.onGround) return 'rollout';
  if (phase === 'flare') return phase;
  if (!cleared) return 'hold';
  if (phase !== 'final') return hasRoom(fix, flight) ? 'final' : 'outbound';
  if (mustGoAround(arrival, fix, flight, world)) return 'outbound';
  return fix.heightM < FLARE_HEIGHT_M && fix.alongM > -100 ? 'flare' : phase;
}

function flyCircuit({ phase, level }: Arrival, fix: Fix, flight: FlightState, world: World): Controls {
  const speedMps = circuitSpeedMps(flight);
  const radiusM = turnRadiusM(speedMps);
  const circle = {
    alongM: -HOLD.beforeThresholdM,
    acrossM: HOLD.offCentrelineM + radiusM,
    radiusM,
    clockwise: true,
  };
  const downwindM = (fix.acrossM < -100 ? -2 : 2) * radiusM;
  const bank =
    phase === 'hold'
      ? bankToCircle(fix, circle, BANK.navigation)
      : bankToTrack(fix, Math.PI + interceptAngle(downwindM - fix.acrossM, fix), BANK.navigation);
  const heightM = phase === 'hold' ? HOLD.heightM + level * HOLD.levelM : glideslopeHeightM(-3000);
  const climbMps = Math.max(
    climbToHeight(fix, heightM),
    climbOverTerrain(flight, world, TERRAIN_CLEARANCE_M),
  );
  // Near the ground it climbs straight ahead before it turns.
  const turnShare = clamp((flight.aircraft.heightM - 40) / 60, 0, 1);
  return {
    ...NEUTRAL,
    ...flyPath(
      flight,
      bank * turnShare,
      Math.min(climbMps, 0.12 * speedMps + Math.max(0, flight.aircraft.airspeedMps - speedMps)),
    ),
    ...holdSpeed(flight, speedMps),
    gearDown: flight.aircraft.heightM < 60,
  };
}

function beginArrival(world: World, self: Entity): Arrival | null {
  const { towers, arrivals } = world.airspace;
  const tower = towers.find((candidate) => clearanceAt(candidate, self.id) === 'cleared_to_land');
  if (!tower) return null;
  const { airport } = tower;
  const stacked = [...arrivals.values()].filter(
    (other) => other.airport === airport && other.phase !== 'vacate',
  );
  let level = 0;
  while (stacked.some((other) => other.level === level)) level++;
  const arrival: Arrival = { airport, level, phase: 'hold', lastTick: world.tick };
  arrivals.set(self.id, arrival);
  return arrival;
}

/**
 * The controls for an aircraft whose pilot leaves this tick to the tower. Null until it has been cleared to
 * land. From then on it is flown through any go-around, down to the runway and off it.
 */
export function flyArrival(self: Entity, world: World): Controls | null {
  const { arrivals, towers } = world.airspace;
  const aircraft = towers.length > 0 && !world.stage.rules.towerOnlyAdvises ? aircraftOf(self) : null;
  const arrival = aircraft && (arrivals.get(self.id) ?? beginArrival(world, self));
  if (!aircraft || !arrival) return null;
  const clearance = clearanceAt(towerOf(world, arrival.airport), self.id);
  if (!ARRIVING.includes(clearance)) {
    arrivals.delete(self.id);
    return null;
  }
  // Its own pilot has flown it since, so start from where it is now.
  if (world.tick - arrival.lastTick > 1) arrival.phase = 'hold';
  arrival.lastTick = world.tick;

  const [runway] = arrival.airport.runways;
  const fix = fixOn(runway, self);
  const flight = flightStateOf(self, aircraft);
  arrival.phase = nextPhase(arrival, clearance === 'cleared_to_land', fix, flight, world);
  switch (arrival.phase) {
    case 'hold':
    case 'outbound':
      return flyCircuit(arrival, fix, flight, world);
    case 'final':
      return flyFinal(fix, flight, world);
    case 'flare':
      return flyFlare(fix, flight);
    case 'rollout':
      return fix.groundSpeedMps < STOPPED_MPS ? PARKED : flyRollout(fix, flight);
    case 'vacate':
      return vacate(runway, fix, flight, world);
  }
}

import { clamp, cos, G0, radians, sin, tan } from '../../math';
import { BANK } from '../controllers/guidance';
import { type Controls, NEUTRAL } from '../controls';
import type { Entity } from '../entity';
import { aircraftOf } from '../flight/aircraft';
import type { Airport } from '../terrain/runway';
import type { Clearance } from '../vocabulary';
import type { World } from '../world';
import { towerOf } from './atc';
import { PARKED } from './departure';
import { type Fix, fixOn, isBlocked } from './fix';
import { type Feel, feelOf, flyPath, holdSpeed } from './handling';
import {
  approachSpeedMps,
  FLARE_HEIGHT_M,
  flyFinal,
  flyFlare,
  flyRollout,
  glideslopeHeightM,
  vacate,
} from './landing';
import {
  bankToCircle,
  bankToTrack,
  climbOverTerrain,
  climbToHeight,
  interceptAngle,
  STEEPEST_INTERCEPT,
} from './navigation';
import { clearanceAt } from './tower';

/** `outbound` flies away from the field until there is room to turn in. */
type Phase = 'hold' | 'outbound' | 'final' | 'flare' | 'rollout' | 'vacate';

export interface Arrival {
  readonly airport: Airport;
  /** Its place in the stack. No two arrivals at one field share it. */
  readonly level: number;
  phase: Phase;
  lastTick: number;
}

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

function circuitSpeedMps(feel: Feel): number {
  return 1.2 * approachSpeedMps(feel);
}

/** At 35° of bank. */
function turnRadiusM(speedMps: number): number {
  return (speedMps * speedMps) / (0.7 * G0);
}

/** Whether it is far enough out to turn in, line up, slow down and descend. */
function hasRoom(fix: Fix, feel: Feel): boolean {
  const offM = Math.abs(fix.acrossM);
  const turn = Math.abs(fix.track);
  const settlingM = 25 * approachSpeedMps(feel) * Math.min(1, offM / 150 + turn / 0.3);
  const radiusM = turnRadiusM(fix.groundSpeedMps);
  // Turning onto the runway's heading moves it sideways: toward the centreline, unless it is heading away.
  const leaving = fix.acrossM * fix.track > 0 && turn < Math.PI - STEEPEST_INTERCEPT;
  const leftOverM = Math.abs(offM + (leaving ? 1 : -1) * radiusM * (1 - cos(turn)));
  const turningM = radiusM * sin(turn) + 0.8 * leftOverM;
  const slowingM = 45 * Math.max(0, feel.aircraft.airspeedMps - circuitSpeedMps(feel));
  return 250 - fix.alongM >= Math.max(settlingM + turningM, fix.heightM / STEEPEST_DESCENT + slowingM);
}

function mustGoAround({ airport: { runways } }: Arrival, fix: Fix, feel: Feel, world: World): boolean {
  const [runway] = runways;
  if (fix.alongM > runway.lengthM / 4) return true;
  if (fix.heightM > DECISION_HEIGHT_M || fix.alongM < -1000) return false;
  return (
    Math.abs(fix.acrossM) > runway.widthM / 2 || feel.aircraft.gear < 1 || isBlocked(runway, feel.self, world)
  );
}

function nextPhase(arrival: Arrival, cleared: boolean, fix: Fix, feel: Feel, world: World): Phase {
  const { phase } = arrival;
  if (phase === 'vacate') return phase;
  if (phase === 'rollout') return fix.groundSpeedMps < STOPPED_MPS && !cleared ? 'vacate' : phase;
  if (feel.aircraft.onGround) return 'rollout';
  if (phase === 'flare') return phase;
  if (!cleared) return 'hold';
  if (phase !== 'final') return hasRoom(fix, feel) ? 'final' : 'outbound';
  if (mustGoAround(arrival, fix, feel, world)) return 'outbound';
  return fix.heightM < FLARE_HEIGHT_M && fix.alongM > -100 ? 'flare' : phase;
}

function flyCircuit({ phase, level }: Arrival, fix: Fix, feel: Feel, world: World): Controls {
  const speedMps = circuitSpeedMps(feel);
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
  const climbMps = Math.max(climbToHeight(fix, heightM), climbOverTerrain(feel, world, TERRAIN_CLEARANCE_M));
  // Near the ground it climbs straight ahead before it turns.
  const turnShare = clamp((feel.aircraft.heightM - 40) / 60, 0, 1);
  return {
    ...NEUTRAL,
    ...flyPath(
      feel,
      bank * turnShare,
      Math.min(climbMps, 0.12 * speedMps + Math.max(0, feel.aircraft.airspeedMps - speedMps)),
    ),
    ...holdSpeed(feel, speedMps),
    gearDown: feel.aircraft.heightM < 60,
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
  const aircraft = towers.length > 0 ? aircraftOf(self) : null;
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
  const feel = feelOf(self, aircraft);
  arrival.phase = nextPhase(arrival, clearance === 'cleared_to_land', fix, feel, world);
  switch (arrival.phase) {
    case 'hold':
    case 'outbound':
      return flyCircuit(arrival, fix, feel, world);
    case 'final':
      return flyFinal(fix, feel, world);
    case 'flare':
      return flyFlare(fix, feel);
    case 'rollout':
      return fix.groundSpeedMps < STOPPED_MPS ? PARKED : flyRollout(fix, feel);
    case 'vacate':
      return vacate(runway, fix, feel, world);
  }
}

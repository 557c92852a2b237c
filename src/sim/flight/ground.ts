// On the ground an aircraft is one point. It has no struts, slopes do not tip it, and nothing levels it.
import {
  addScaled,
  type BodyVector,
  clamp,
  dot,
  G0,
  hypot,
  scale,
  TICK_S,
  toBody,
  toWorld,
  upAt,
  type WorldVector,
  ZERO,
} from '../../math';
import type { Surface } from '../terrain/terrain';
import type { Controls } from '../world/controller';
import type { Pose } from '../world/motion';
import type { Rules } from '../world/rules';

/** At or below this height an aircraft is rolling. */
export const CONTACT_HEIGHT_M = 0.5;

/** The share of its speed that a surface takes each second. */
const SURFACE_DRAG: Record<Surface, number> = {
  paved: 0,
  deck: 0,
  urban: 0,
  unknown: 0,
  gravel: 0.15,
  rock: 0.15,
  snow: 0.2,
  grass: 0.35,
  forest: 0.35,
  wetland: 0.35,
  water: 1.5,
};

const BOUNCE_ABOVE_MPS = 2;
const ROLLING_G = 0.02;
const BRAKING_G = 0.35;
const BELLY_G = 0.55;
/** At full rudder and taxiing speed, rad/s. */
const STEERING_RATE = 0.35;

interface Spinning {
  rates: BodyVector;
}

/** Lifts a craft that has sunk `depthM` into the ground back onto it, and gives the speed of the impact. */
export function strike(pose: Pose, craft: Spinning, depthM: number, rules: Rules): number {
  const up = upAt(pose.position);
  const sinkMps = -dot(pose.velocity, up);
  pose.position = addScaled(pose.position, up, depthM);
  if (sinkMps > 0) {
    const level: WorldVector = addScaled(pose.velocity, up, sinkMps);
    // Weight alone sinks a rolling aircraft a little on every tick. If that cost speed, none could take off.
    pose.velocity =
      sinkMps < BOUNCE_ABOVE_MPS
        ? level
        : addScaled(scale(level, 0.999 - 0.199 * Math.min(sinkMps / 10, 1)), up, 0.35 * sinkMps);
    if (sinkMps >= BOUNCE_ABOVE_MPS || !rules.rollingKeepsRotation) craft.rates = scale(craft.rates, 0.5);
  }
  // Level flight into a hillside has no sink, but the ground rises to meet it.
  return rules.harmlessSlopes ? sinkMps : Math.max(sinkMps, depthM / TICK_S);
}

/** One tick of friction, braking and nose-wheel steering. */
export function roll(
  pose: Pose,
  craft: Spinning & { readonly gear: number },
  { rudder, throttle, wheelBrake }: Pick<Controls, 'rudder' | 'throttle' | 'wheelBrake'>,
  surface: Surface,
  rules: Rules,
): void {
  const body = toBody(pose.orientation, pose.velocity);
  const kept = Math.max(0, 1 - SURFACE_DRAG[surface] * TICK_S);
  const speedMps = kept * hypot(body.x, body.z);
  // How much of its weight is on its wheels, and how well it holds and turns its line.
  const [wheels, grip] = rules.gearInTransit ? [craft.gear, craft.gear] : [Math.floor(craft.gear), 1];
  const frictionG = (ROLLING_G + BRAKING_G * wheelBrake) * wheels + BELLY_G * (1 - wheels);
  const factor = speedMps > 0 ? (kept * Math.max(0, speedMps - frictionG * G0 * TICK_S)) / speedMps : 0;
  const x = body.x * factor;
  const z = body.z * factor * (1 - 4 * grip * TICK_S);
  const parked = hypot(x, z) < 1 && throttle < 0.05;
  const authority = grip * clamp((50 - speedMps) / 35, 0, 1);
  const { rates } = craft;
  craft.rates = parked
    ? ZERO
    : { x: rates.x, y: rates.y + authority * (-STEERING_RATE * rudder - rates.y), z: rates.z };
  pose.velocity = toWorld(pose.orientation, { x: parked ? 0 : x, y: body.y, z: parked ? 0 : z });
}

// On the ground an aircraft is one point. It has no struts, slopes do not tip it, and nothing levels it.
import {
  addScaled,
  altitudeOf,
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
import { hurt } from '../damage/damage';
import type { Surface } from '../terrain/terrain';
import type { Controls } from '../world/controller';
import type { Entity } from '../world/entity';
import type { Motion, Pose, Readings } from '../world/motion';
import type { Rules } from '../world/rules';
import type { World } from '../world/world';
import { workDeck } from './deck';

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

const HARMLESS_IMPACT_MPS = 6;
const HP_PER_IMPACT_MPS = 5;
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

/** What is this slow, at idle, is held still. */
export function isParked(speedMps: number, throttle: number): boolean {
  return speedMps < 1 && throttle < 0.05;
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
  const parked = isParked(hypot(x, z), throttle);
  const authority = grip * clamp((50 - speedMps) / 35, 0, 1);
  const { rates } = craft;
  craft.rates = parked
    ? ZERO
    : { x: rates.x, y: rates.y + authority * (-STEERING_RATE * rudder - rates.y), z: rates.z };
  pose.velocity = toWorld(pose.orientation, { x: parked ? 0 : x, y: body.y, z: parked ? 0 : z });
}

/** Gives the height above the ground or a deck, which is negative inside it. */
export function sound(craft: Readings, self: Entity, world: World): number {
  const groundM = (craft.groundElevationM = world.stage.terrain.heightAt(self.position));
  const heightM =
    altitudeOf(self.position) - (craft.deck ? Math.max(groundM, craft.deck.elevationM) : groundM);
  craft.heightM = Math.max(0, heightM);
  craft.onGround = heightM <= CONTACT_HEIGHT_M;
  return heightM;
}

/** All that the ground, or a deck, does to a craft after its step through the air. */
export function meetGround(craft: Motion, self: Entity, world: World, leastLaunchMps = 0): void {
  const { controls, damage } = self;
  const { rules, settings, terrain } = world.stage;
  const heightM = sound(craft, self, world);
  if (heightM < 0) {
    const excessMps = strike(self, craft, -heightM, rules) - HARMLESS_IMPACT_MPS;
    if (excessMps > 0 && settings.crashDamage)
      hurt(world, self, { points: HP_PER_IMPACT_MPS * excessMps, cause: 'terrain', by: null });
  }
  if (craft.onGround) {
    const rudder = controls.rudder * damage.controlFactor;
    const throttle = controls.throttle * damage.thrustFactor;
    const surface = craft.deck ? 'deck' : terrain.surfaceAt(self.position);
    roll(self, craft, { rudder, throttle, wheelBrake: controls.wheelBrake }, surface, rules);
  }
  workDeck(self, craft, leastLaunchMps);
}

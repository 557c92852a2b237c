// The step that all of the game's flight models share. Each kind supplies only its forces and moments.
import {
  addScaled,
  altitudeOf,
  approach,
  type BodyVector,
  conjugate,
  EARTH_RADIUS_M,
  G0,
  length,
  limit,
  multiply,
  noise,
  normalise,
  rotate,
  TICK_S,
  toBody,
  toWorld,
  type WorldVector,
  ZERO,
} from '../../math';
import type { BodyDef } from '../../pack';
import type { Entity } from '../world/entity';
import type { Pose, Readings } from '../world/motion';
import { gameTick, type World } from '../world/world';
import type { Turning } from './aerodynamics';
import { airAt } from './atmosphere';

/** In radians a second, as is the next. */
export const PLANET_SPIN = 7.292115e-5;
export const MAX_RATE = 50;
/** Along each body axis. */
const MAX_SPEED_MPS = 2000;

/** Gravity, with the centrifugal and Coriolis terms of a planet that spins about Y. */
function fallAt({ position: p, velocity: v }: Pose, spin: number): WorldVector {
  const y = p.y + EARTH_RADIUS_M;
  const radiusSquared = p.x * p.x + y * y + p.z * p.z;
  const pull = (-G0 * EARTH_RADIUS_M * EARTH_RADIUS_M) / (radiusSquared * Math.sqrt(radiusSquared));
  return {
    x: pull * p.x + spin * (spin * p.x - 2 * v.z),
    y: pull * y,
    z: pull * p.z + spin * (spin * p.z + 2 * v.x),
  };
}

export function move(
  pose: Pose,
  rates: BodyVector,
  acceleration: BodyVector,
  spin: number,
  maxSpeedMps = MAX_SPEED_MPS,
): void {
  const coasting = toBody(pose.orientation, addScaled(pose.velocity, fallAt(pose, spin), TICK_S));
  const half = TICK_S / 2;
  const turn = normalise({ x: rates.x * half, y: rates.y * half, z: rates.z * half, w: 1 });
  // The body turns under its velocity, which is how an angle of attack comes about.
  const { x, y, z } = rotate(conjugate(turn), addScaled(coasting, acceleration, TICK_S));
  pose.orientation = normalise(multiply(pose.orientation, turn));
  pose.velocity = toWorld(pose.orientation, {
    x: limit(x, maxSpeedMps),
    y: limit(y, maxSpeedMps),
    z: limit(z, maxSpeedMps),
  });
  pose.position = addScaled(pose.position, pose.velocity, TICK_S);
}

const BUFFET_MPS2: BodyVector = { x: 0.9, y: 6, z: 3 };

/** Streams of `noise`: three each. */
const TURBULENCE_STREAM = 200;
const BUFFET_STREAM = 203;

/** Turbulence and stall buffet, as an acceleration. */
export function shakingOf({ onGround, stalled }: Readings, self: Entity, world: World): BodyVector {
  const { turbulenceMps2 } = world.weather;
  if (onGround || (turbulenceMps2 === 0 && !stalled)) return ZERO;
  const draw = (stream: number) => noise(world.stage.salt, self.index, gameTick(world), stream);
  const along = (axis: number, buffetMps2: number) =>
    turbulenceMps2 * draw(TURBULENCE_STREAM + axis) + (stalled ? buffetMps2 * draw(BUFFET_STREAM + axis) : 0);
  return { x: along(0, BUFFET_MPS2.x), y: along(1, BUFFET_MPS2.y), z: along(2, BUFFET_MPS2.z) };
}

/** A craft with no wing, whose forces depend on its velocity over the ground and never on the wind. */
export interface Body<Model extends BodyDef> extends Readings {
  readonly model: Model;
}

export interface Loads {
  /** In newtons. */
  readonly force: BodyVector;
  /** In newton metres. */
  readonly moment: Turning;
  readonly burntKgS: number;
  /** Turbulence, as an acceleration. */
  readonly shaking: BodyVector;
}

export function massOfBody({ model, fuelKg }: Body<BodyDef>, { armament }: Entity): number {
  return Math.max(1, model.massKg + fuelKg + (armament?.massKg ?? 0));
}

export function readSpeed(body: Readings, { position, velocity }: Pose): void {
  body.airspeedMps = length(velocity);
  body.mach = body.airspeedMps / airAt(altitudeOf(position)).soundMps;
}

/** Flies one tick under these loads, heedless of the ground. */
export function pushBody(body: Body<BodyDef>, self: Entity, loads: Loads, maxSpeedMps = MAX_SPEED_MPS): void {
  const { force, moment, shaking } = loads;
  const { inertia, gearS } = body.model;
  const massKg = massOfBody(body, self);
  body.gear = approach(body.gear, self.controls.gearDown ? 1 : 0, gearS > 0 ? TICK_S / gearS : 1);
  body.loadFactor = force.y / (massKg * G0);
  body.rates = {
    x: limit(body.rates.x + (TICK_S * moment.roll) / inertia.roll, MAX_RATE),
    y: limit(body.rates.y - (TICK_S * moment.yaw) / inertia.yaw, MAX_RATE),
    z: limit(body.rates.z + (TICK_S * moment.pitch) / inertia.pitch, MAX_RATE),
  };
  move(self, body.rates, addScaled(shaking, force, 1 / massKg), PLANET_SPIN, maxSpeedMps);
  body.fuelKg = Math.max(0, body.fuelKg - (loads.burntKgS + self.damage.leakKgps) * TICK_S);
  readSpeed(body, self);
}

// A ship. The throttle drives it against the water's drag, and the rudder turns it only while it is under way.
import {
  addScaled,
  altitudeOf,
  atAltitude,
  clamp,
  dot,
  hypot,
  length,
  scale,
  toBody,
  toWorld,
  upAt,
  ZERO,
} from '../../math';
import type { VesselDef } from '../../pack';
import type { Entity } from '../world/entity';
import { atRest, type Motion } from '../world/motion';
import type { World } from '../world/world';
import { hasLostAllEngines } from './airframe';
import { idlePowerplant, plainFuelFlowKgS, type Powerplant, runPlainEngine } from './engine';
import { CONTACT_HEIGHT_M, isParked } from './ground';
import { type Body, massOfBody, pushBody, readSpeed } from './rigid-body';

interface Vessel extends Body<VesselDef>, Motion {
  readonly powerplant: Powerplant;
}

/** The share of each that the water takes in a second. */
const DAMPING = { drift: 1, rocking: 1.5, turning: 0.8 };

export function createVessel(model: VesselDef): Motion {
  const vessel: Vessel = Object.assign(atRest(model.fuelKg), {
    model,
    powerplant: idlePowerplant(),
    step,
    gauge,
  });
  return vessel;
}

/** Gives its height above the water, or above the ground where that is higher. */
function sound(vessel: Vessel, self: Entity, world: World): number {
  vessel.groundElevationM = Math.max(0, world.stage.terrain.heightAt(self.position));
  const heightM = altitudeOf(self.position) - vessel.groundElevationM;
  vessel.heightM = Math.max(0, heightM);
  vessel.onGround = heightM <= CONTACT_HEIGHT_M;
  return heightM;
}

function gauge(this: Vessel, self: Entity, world: World): void {
  sound(this, self, world);
  const excess = length(self.velocity) / this.model.maxSpeedMps;
  if (excess > 1 && !world.stage.rules.everythingFlies) self.velocity = scale(self.velocity, 1 / excess);
  readSpeed(this, self);
}

function float(vessel: Vessel, self: Entity, world: World, throttle: number): void {
  if (sound(vessel, self, world) < 0) {
    const up = upAt(self.position);
    self.position = atAltitude(self.position, vessel.groundElevationM);
    self.velocity = addScaled(self.velocity, up, Math.max(0, -dot(self.velocity, up)));
  }
  const v = toBody(self.orientation, self.velocity);
  if (!vessel.onGround || !isParked(hypot(v.x, v.z), throttle)) return;
  vessel.rates = ZERO;
  self.velocity = toWorld(self.orientation, { x: 0, y: v.y, z: 0 });
}

function step(this: Vessel, self: Entity, world: World): void {
  const { model, powerplant, rates } = this;
  const { controls, damage } = self;
  const { inertia, maxThrustN, maxSpeedMps } = model;
  const v = toBody(self.orientation, self.velocity);
  const throttle = controls.throttle * damage.thrustFactor;
  runPlainEngine(model.engine, powerplant, throttle, this.fuelKg, { altitudeM: 0, airspeedMps: length(v) });
  const allOut = powerplant.flamedOut || hasLostAllEngines(damage);
  const drag = (Math.abs(v.x) * v.x) / (maxSpeedMps * maxSpeedMps);
  const driftKgS = DAMPING.drift * massOfBody(this, self);
  const steerage = clamp(Math.abs(v.x) / model.steerageMps, 0, 1);
  const wantedRate = controls.rudder * damage.controlFactor * model.turnRateRadS * steerage;
  pushBody(this, self, {
    force: {
      x: maxThrustN * ((allOut ? 0 : powerplant.spool) - drag),
      y: -driftKgS * v.y,
      z: -driftKgS * v.z,
    },
    moment: {
      roll: -DAMPING.rocking * inertia.roll * rates.x,
      pitch: -DAMPING.rocking * inertia.pitch * rates.z,
      yaw: DAMPING.turning * inertia.yaw * (wantedRate + rates.y),
    },
    burntKgS: plainFuelFlowKgS(model.engine, powerplant),
    shaking: ZERO,
  });
  float(this, self, world, throttle);
}

import {
  addScaled,
  altitudeOf,
  between,
  dot,
  exp,
  fromAxisAngle,
  G0,
  length,
  multiply,
  normalise,
  noseOf,
  roofOf,
  scale,
  subtract,
  TICK_S,
  toWorld,
  unit,
  vector,
  type WorldVector,
  ZERO,
} from '../../math';
import type { SpacecraftDef } from '../../pack';
import { kill } from '../damage/damage';
import type { Entity } from '../world/entity';
import { atRest, type Motion } from '../world/motion';
import { WARP_MPS2 } from '../world/ship';
import type { World } from '../world/world';

/** No air and no gravity: the thrusters hold whatever velocity and rates the controls ask for. */
interface Spacecraft extends Motion {
  readonly model: SpacecraftDef;
  /** The shares of the gap to the wanted velocity, and to the wanted rates, that one tick closes. */
  readonly thrustShare: number;
  readonly turnShare: number;
  /** The afterburner's, 0..1. */
  reserve: number;
}

/** An afterburner that has gone out lights again only with this much in reserve, so it never stutters. */
const RELIGHT_RESERVE = 0.2;
/** No ground reaches this high, so none is looked up above it. */
const HIGHEST_GROUND_M = 40_000;

export function createSpacecraft(model: SpacecraftDef): Motion {
  const craft: Spacecraft = {
    ...atRest(0),
    model,
    thrustShare: 1 - exp(-TICK_S / model.responseS),
    turnShare: 1 - exp(-TICK_S / model.turnResponseS),
    reserve: model.afterburner ? 1 : 0,
    step,
    gauge,
  };
  return craft;
}

function spacecraftOf({ motion }: Entity): Spacecraft | null {
  return motion?.step === step ? (motion as Spacecraft) : null;
}

/** What is left of the afterburner, 0..1. It is 0 for anything but a spacecraft. */
export function reserveOf(self: Entity): number {
  return spacecraftOf(self)?.reserve ?? 0;
}

function gauge(this: Spacecraft, self: Entity, world: World): void {
  const altitudeM = altitudeOf(self.position);
  this.groundElevationM = altitudeM < HIGHEST_GROUND_M ? world.stage.terrain.heightAt(self.position) : 0;
  this.heightM = altitudeM - this.groundElevationM;
  this.airspeedMps = length(self.velocity);
}

function burn(craft: Spacecraft, wanted: boolean): void {
  const { afterburner } = craft.model;
  if (!afterburner) return;
  craft.afterburner = wanted && craft.reserve > (craft.afterburner ? 0 : RELIGHT_RESERVE);
  craft.reserve = craft.afterburner
    ? Math.max(0, craft.reserve - TICK_S / afterburner.burnS)
    : Math.min(1, craft.reserve + TICK_S / afterburner.rechargeS);
}

function wantedVelocity({ model, afterburner }: Spacecraft, self: Entity): WorldVector {
  const { controls, damage } = self;
  const forwardMps = afterburner
    ? model.afterburner!.speedMps
    : controls.throttle * model.maxSpeedMps - controls.speedbrake * model.reverseSpeedMps;
  const wanted = vector<'body'>(
    forwardMps,
    controls.verticalThrust * model.sideSpeedMps,
    controls.sideThrust * model.sideSpeedMps,
  );
  const engines = damage.engineOut ? 0 : 1 - (+damage.leftEngineOut + +damage.rightEngineOut) / 2;
  return toWorld(self.orientation, scale(wanted, damage.thrustFactor * engines));
}

function turn(craft: Spacecraft, self: Entity, authority: number): void {
  const { model } = craft;
  const { aileron, rudder, elevator } = self.controls;
  const wanted = vector<'body'>(
    aileron * model.rollRateRadS,
    -rudder * model.yawRateRadS,
    elevator * model.pitchRateRadS,
  );
  craft.rates = between(craft.rates, scale(wanted, authority), craft.turnShare);
  const angle = length(craft.rates) * TICK_S;
  if (angle > 0)
    self.orientation = normalise(multiply(self.orientation, fromAxisAngle(unit(craft.rates), angle)));
}

function step(this: Spacecraft, self: Entity, world: World): void {
  const { ship, controls, damage, velocity } = self;
  const warping = !!ship && ship.warpTick !== null;
  burn(this, controls.afterburner && !damage.engineOut && damage.thrustFactor > 0 && !ship?.berth);
  // Its host carries it.
  if (ship?.berth) return;

  if (warping) this.rates = ZERO;
  else turn(this, self, damage.controlFactor);
  self.velocity = warping
    ? addScaled(velocity, noseOf(self.orientation), WARP_MPS2 * TICK_S)
    : between(velocity, wantedVelocity(this, self), this.thrustShare);
  self.position = addScaled(self.position, self.velocity, TICK_S);

  this.loadFactor = dot(subtract(self.velocity, velocity), roofOf(self.orientation)) / (G0 * TICK_S);
  this.speedbrake = controls.speedbrake;
  this.gauge(self, world);
  if (this.heightM < 0) kill(world, self, 'terrain', null);
}

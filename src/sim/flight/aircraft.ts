import { altitudeOf, type BodyVector, noise, type WorldVector, ZERO } from '../../math';
import type { FixedWingDef } from '../../pack';
import { hurt } from '../damage/damage';
import type { Entity } from '../world/entity';
import type { Motion } from '../world/motion';
import { windAt } from '../world/weather';
import { gameTick, type World } from '../world/world';
import { type Airframe, createAirframe, fly, readAir } from './airframe';
import { CONTACT_HEIGHT_M, roll, strike } from './ground';

/** An airframe in the world: in its weather, over its ground, and with its stores and damage. */
export type Aircraft = Airframe & Motion;

const PLANET_SPIN = 7.292115e-5;
const HARMLESS_IMPACT_MPS = 6;
const HP_PER_IMPACT_MPS = 5;
const BUFFET_MPS2: BodyVector = { x: 0.9, y: 6, z: 3 };

/** Streams of `noise`: three each. */
const TURBULENCE_STREAM = 200;
const BUFFET_STREAM = 203;

export function createAircraft(model: FixedWingDef): Aircraft {
  return Object.assign(createAirframe(model), { step, gauge });
}

/** The entity's motion, if it is a fixed-wing aircraft. */
export function aircraftOf({ motion }: Entity): Aircraft | null {
  return motion?.step === step ? (motion as Aircraft) : null;
}

/** The ground shelters a rolling aircraft from the wind. */
function windOn(aircraft: Aircraft, self: Entity, world: World): WorldVector {
  return aircraft.onGround ? ZERO : windAt(world, self.position);
}

function shakingOf({ onGround, stalled }: Aircraft, self: Entity, world: World): BodyVector {
  const { turbulenceMps2 } = world.weather;
  if (onGround || (turbulenceMps2 === 0 && !stalled)) return ZERO;
  const draw = (stream: number) => noise(world.stage.salt, self.index, gameTick(world), stream);
  const along = (axis: number, buffetMps2: number) =>
    turbulenceMps2 * draw(TURBULENCE_STREAM + axis) + (stalled ? buffetMps2 * draw(BUFFET_STREAM + axis) : 0);
  return { x: along(0, BUFFET_MPS2.x), y: along(1, BUFFET_MPS2.y), z: along(2, BUFFET_MPS2.z) };
}

/** Gives the height above the ground, which is negative inside it. */
function sound(aircraft: Aircraft, self: Entity, world: World): number {
  aircraft.groundElevationM = world.stage.terrain.heightAt(self.position);
  const heightM = altitudeOf(self.position) - aircraft.groundElevationM;
  aircraft.heightM = Math.max(0, heightM);
  aircraft.onGround = heightM <= CONTACT_HEIGHT_M;
  return heightM;
}

function gauge(this: Aircraft, self: Entity, world: World): void {
  sound(this, self, world);
  readAir(this, self, windOn(this, self, world));
}

function step(this: Aircraft, self: Entity, world: World): void {
  const { controls, damage, armament } = self;
  const { rules } = world.stage;
  const overstressHp = fly(this, self, controls, {
    wind: windOn(this, self, world),
    shaking: shakingOf(this, self, world),
    spin: PLANET_SPIN,
    storesKg: armament?.massKg ?? 0,
    storesCd: armament?.dragCd ?? 0,
    impairment: damage,
  });
  if (overstressHp > 0) hurt(world, self, { points: overstressHp, cause: 'over-g', by: null });

  const heightM = sound(this, self, world);
  if (heightM < 0) {
    const excessMps = strike(self, this, -heightM, rules) - HARMLESS_IMPACT_MPS;
    if (excessMps > 0 && world.stage.settings.crashDamage)
      hurt(world, self, { points: HP_PER_IMPACT_MPS * excessMps, cause: 'terrain', by: null });
  }
  if (this.onGround) {
    const rudder = controls.rudder * damage.controlFactor;
    const throttle = controls.throttle * damage.thrustFactor;
    const surface = world.stage.terrain.surfaceAt(self.position);
    roll(self, this, { rudder, throttle, wheelBrake: controls.wheelBrake }, surface, rules);
  }
}

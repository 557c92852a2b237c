import { bankOf, clamp, length, upAt, type WorldVector, ZERO } from '../../math';
import type { FixedWingDef } from '../../pack';
import { hurt } from '../damage/damage';
import type { Controls } from '../world/controller';
import type { Entity } from '../world/entity';
import type { Motion } from '../world/motion';
import { windAt } from '../world/weather';
import type { World } from '../world/world';
import { type Airframe, createAirframe, fly, readAir } from './airframe';
import { meetGround, sound } from './ground';
import { PLANET_SPIN, shakingOf } from './rigid-body';

/** An airframe in the world: in its weather, over its ground, and with its stores and damage. */
export type Aircraft = Airframe & Motion;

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

function gauge(this: Aircraft, self: Entity, world: World): void {
  sound(this, self, world);
  readAir(this, self, windOn(this, self, world));
}

function step(this: Aircraft, self: Entity, world: World): void {
  const { damage, armament } = self;
  const overstressHp = fly(this, self, withinLimits(this, self), {
    wind: windOn(this, self, world),
    shaking: shakingOf(this, self, world),
    spin: PLANET_SPIN,
    storesKg: armament?.massKg ?? 0,
    storesCd: armament?.dragCd ?? 0,
    impairment: damage,
  });
  if (overstressHp > 0) hurt(world, self, { points: overstressHp, cause: 'over-g', by: null });

  meetGround(this, self, world, this.model.leastLaunchMps);
}

/** The share of its bank limit at which a drone's autopilot steps in, and the gains with which it does. */
const BANK_GUARD = { from: 0.95, perRad: 2, perRadS: 0.8 };

/** What a drone's own autopilot lets through. Its limit on g is the fly-by-wire limiter's. */
function withinLimits({ model, rates }: Aircraft, self: Entity): Controls {
  const { controls } = self;
  if (!model.droneLimits) return controls;
  const { maxSpeedMps, minSpeedMps, maxBankRad } = model.droneLimits;
  const speedMps = length(self.velocity);
  const throttle =
    maxSpeedMps > 0 && speedMps > maxSpeedMps ? 0 : speedMps < minSpeedMps ? 1 : controls.throttle;
  const side = Math.sign(controls.aileron);
  const bank = side * bankOf(self.orientation, upAt(self.position));
  if (maxBankRad === 0 || bank <= BANK_GUARD.from * maxBankRad) return { ...controls, throttle };
  const allowed = BANK_GUARD.perRad * (maxBankRad - bank) - BANK_GUARD.perRadS * side * rates.x;
  return { ...controls, throttle, aileron: side * clamp(allowed, -1, Math.abs(controls.aileron)) };
}

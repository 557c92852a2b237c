// The `ballistic` flight model: a motor that burns from the spawn whatever the throttle, and steers only while it burns.
import { altitudeOf, length, scale, toBody } from '../../math';
import type { BallisticDef } from '../../pack';
import type { Entity } from '../world/entity';
import { atRest, type Motion } from '../world/motion';
import type { World } from '../world/world';
import { airAt } from './atmosphere';
import { meetGround, sound } from './ground';
import { type Body, pushBody, readSpeed, shakingOf } from './rigid-body';

type Rocket = Body<BallisticDef> & Motion;

const MAX_SPEED_MPS = 8000;
/** From the centre of mass to the nozzle. */
const NOZZLE_ARM_M = 1.5;
/** The nozzle's authority in roll, as a share of that in pitch. */
const ROLL_SHARE = 0.1;
/** The game's own values of these two are not known. They are a fit to its test of a 20 km and a 32 km shot. */
const NOZZLE_DAMPING_S = 0.6;
const AIR_DAMPING = 2;

export function createRocket(model: BallisticDef): Motion {
  const rocket: Rocket = Object.assign(atRest(model.fuelKg), { model, step, gauge });
  return rocket;
}

function gauge(this: Rocket, self: Entity, world: World): void {
  sound(this, self, world);
  readSpeed(this, self);
}

function step(this: Rocket, self: Entity, world: World): void {
  const { model, rates } = this;
  const { controls, damage } = self;
  const v = toBody(self.orientation, self.velocity);
  const airKgS = 0.5 * airAt(altitudeOf(self.position)).densityKgM3 * length(v) * model.areaM2;
  const drag = scale(v, -airKgS * (model.cd0 + (self.armament?.dragCd ?? 0)));
  const thrustN = this.fuelKg > 0 ? model.thrustN : 0;
  const momentOf = (stick: number, rate: number, share = 1): number =>
    share * (share * stick * damage.controlFactor - NOZZLE_DAMPING_S * rate) * NOZZLE_ARM_M * thrustN -
    rate * airKgS * model.chordM * model.chordM * AIR_DAMPING;
  this.afterburner = thrustN > 0;
  const loads = {
    force: { x: drag.x + thrustN, y: drag.y, z: drag.z },
    moment: {
      roll: momentOf(controls.aileron, rates.x, ROLL_SHARE),
      pitch: momentOf(controls.elevator, rates.z),
      // As in the game, right rudder yaws it left.
      yaw: momentOf(-controls.rudder, -rates.y),
    },
    burntKgS: model.fuelKg / model.burnS,
    shaking: shakingOf(this, self, world),
  };
  pushBody(this, self, loads, MAX_SPEED_MPS);
  meetGround(this, self, world);
}

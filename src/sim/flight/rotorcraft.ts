// Helicopters and multirotors. The throttle is the collective, whose thrust acts through the roof. The sticks ask for
// rates, and nothing levels the attitude.
import { altitudeOf, type BodyVector, clamp, hypot, length, scale, toBody } from '../../math';
import type { HelicopterDef, MultirotorDef, RotorcraftDef } from '../../pack';
import type { Entity } from '../world/entity';
import { atRest, type Motion } from '../world/motion';
import type { World } from '../world/world';
import { hasLostAllEngines } from './airframe';
import { airAt, SEA_LEVEL_DENSITY_KG_M3 } from './atmosphere';
import { idlePowerplant, plainFuelFlowKgS, type Powerplant, runPlainEngine } from './engine';
import { meetGround, sound } from './ground';
import { type Body, pushBody, readSpeed, shakingOf } from './rigid-body';

interface Rotorcraft extends Body<RotorcraftDef>, Motion {
  readonly powerplant: Powerplant;
}

export function createRotorcraft(model: RotorcraftDef): Motion {
  const craft: Rotorcraft = Object.assign(atRest(model.fuelKg), {
    model,
    powerplant: idlePowerplant(),
    step,
    gauge,
  });
  return craft;
}

function gauge(this: Rotorcraft, self: Entity, world: World): void {
  sound(this, self, world);
  readSpeed(this, self);
}

/** What the rotors add to the frame's drag and to the sticks' moments. */
interface RotorLoads {
  readonly liftN: number;
  /** Of full stick, in roll and pitch. */
  readonly cyclicNm: number;
  readonly roll: number;
  readonly pitch: number;
  readonly yaw: number;
}

interface Rotors {
  /** Of all of them in still air, before the loss of a side. */
  readonly thrustN: number;
  /** 1 if the right engine alone is out, and -1 if the left. */
  readonly deadSide: number;
  readonly densityKgM3: number;
}

function helicopterLoads(model: HelicopterDef, rotors: Rotors, v: BodyVector, heightM: number): RotorLoads {
  const radiusM = model.rotorRadiusM;
  const cushion = 1 + model.groundEffect * clamp(1 - heightM / (2 * radiusM), 0, 1);
  const cleanAir = 1 + model.translationalLift * Math.min(hypot(v.x, v.z) / model.translationalLiftMps, 1);
  const thrustN = rotors.thrustN * cushion * cleanAir * (1 - Math.abs(rotors.deadSide) / model.engine.count);
  const discDragN =
    0.5 * rotors.densityKgM3 * Math.PI * radiusM * radiusM * model.autorotationCd * Math.abs(v.y) * v.y;
  return {
    liftN: thrustN - discDragN,
    cyclicNm: model.cyclicMomentNm,
    roll: 0,
    pitch: model.flapbackNmPerMps * v.x,
    yaw: model.torqueFactor * thrustN * radiusM,
  };
}

function multirotorLoads(model: MultirotorDef, { thrustN, deadSide, densityKgM3 }: Rotors): RotorLoads {
  const { count } = model.engine;
  const mostOfOneN = ((model.maxThrustN / count) * densityKgM3) / SEA_LEVEL_DENSITY_KG_M3;
  return {
    liftN: thrustN * (1 - Math.abs(deadSide) / count),
    cyclicNm: model.authority * mostOfOneN * model.armM,
    roll: ((deadSide * thrustN) / count) * model.armM,
    pitch: 0,
    yaw: 0,
  };
}

function step(this: Rotorcraft, self: Entity, world: World): void {
  const { model, powerplant, rates } = this;
  const { controls, damage } = self;
  const altitudeM = altitudeOf(self.position);
  const { densityKgM3 } = airAt(altitudeM);
  const v = toBody(self.orientation, self.velocity);
  const speedMps = length(v);
  const throttle = controls.throttle * damage.thrustFactor;
  runPlainEngine(model.engine, powerplant, throttle, this.fuelKg, { altitudeM, airspeedMps: speedMps });

  const allOut = powerplant.flamedOut || hasLostAllEngines(damage);
  const rotors = {
    thrustN: allOut ? 0 : (powerplant.spool * model.maxThrustN * densityKgM3) / SEA_LEVEL_DENSITY_KG_M3,
    deadSide: Number(damage.rightEngineOut) - Number(damage.leftEngineOut),
    densityKgM3,
  };
  const loads =
    model.kind === 'helicopter'
      ? helicopterLoads(model, rotors, v, this.heightM)
      : multirotorLoads(model, rotors);
  const dragCd = model.frameCd + (self.armament?.dragCd ?? 0);
  const drag = scale(v, -0.5 * densityKgM3 * speedMps * dragCd * model.frameAreaM2);
  const asked = (stick: number, rate: number): number => stick * damage.controlFactor - model.dampingS * rate;
  pushBody(this, self, {
    force: { x: drag.x, y: drag.y + loads.liftN, z: drag.z },
    moment: {
      roll: asked(controls.aileron, rates.x) * loads.cyclicNm + loads.roll,
      pitch: asked(controls.elevator, rates.z) * loads.cyclicNm + loads.pitch,
      yaw: asked(controls.rudder, -rates.y) * model.yawMomentNm + loads.yaw,
    },
    burntKgS: plainFuelFlowKgS(model.engine, powerplant),
    shaking: shakingOf(this, self, world),
  });
  meetGround(this, self, world);
}

// How the first release flew what it had no model for. Its replays are flown so, and they have no decks either.
import {
  addScaled,
  approach,
  atAltitude,
  attitudeOf,
  length,
  levelAt,
  noseOf,
  scale,
  TICK_S,
} from '../../math';
import { BUILTIN_TRAINER, CARRIER_VESSEL, type FlightModelDef, type VesselDef } from '../../pack';
import type { Entity } from '../world/entity';
import { atRest, type Motion } from '../world/motion';
import type { World } from '../world/world';

/** A ship: the throttle sets its speed and the rudder its rate of turn. */
interface Vessel extends Motion {
  readonly model: VesselDef;
}

const SECONDS_TO_FULL_SPEED = 60;

export function createVersion1Vessel(model: VesselDef): Motion {
  const vessel: Vessel = { ...atRest(0), onGround: true, model, step, gauge };
  return vessel;
}

function gauge(this: Vessel, self: Entity, world: World): void {
  this.groundElevationM = world.stage.terrain.heightAt(self.position);
  this.airspeedMps = Math.min(length(self.velocity), this.model.maxSpeedMps);
  self.velocity = scale(noseOf(self.orientation), this.airspeedMps);
}

function step(this: Vessel, self: Entity, world: World): void {
  const { maxSpeedMps, turnRateRadS } = this.model;
  const { throttle, rudder } = self.controls;
  const gainMps = (maxSpeedMps / SECONDS_TO_FULL_SPEED) * TICK_S;
  this.airspeedMps = approach(this.airspeedMps, throttle * maxSpeedMps, gainMps);
  this.rates = { x: 0, y: -rudder * turnRateRadS, z: 0 };
  const moved = addScaled(self.position, self.velocity, TICK_S);
  this.groundElevationM = world.stage.terrain.heightAt(moved);
  self.position = atAltitude(moved, this.groundElevationM);
  const { heading } = attitudeOf(self.orientation, self.position);
  self.orientation = levelAt(self.position, heading - this.rates.y * TICK_S);
  self.velocity = scale(noseOf(self.orientation), this.airspeedMps);
}

export function version1ModelOf(model: FlightModelDef): FlightModelDef {
  if (model.kind === 'fixed-wing')
    return model.droneLimits ? Object.freeze({ ...model, droneLimits: null }) : model;
  return model.kind === 'spacecraft' ? model : model.kind === 'vessel' ? CARRIER_VESSEL : BUILTIN_TRAINER;
}

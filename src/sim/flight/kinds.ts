// Each kind of craft is a `Motion`. An `aircraft` is an `airframe`, with its `aerodynamics` and `engine`, over the `ground`
// or a `deck`. `trim` and `figures` work out its performance without flying it. The game's other kinds put their own forces
// on the same `rigid-body`.
import { BUILTIN_TRAINER, CARRIER_VESSEL, type EntityDef, type FlightModelDef } from '../../pack';
import type { Motion } from '../world/motion';
import type { Stage } from '../world/world';
import { createAircraft } from './aircraft';
import { createRocket } from './rocket';
import { createRotorcraft } from './rotorcraft';
import { createSpacecraft } from './spacecraft';
import { createVersion1Vessel, version1ModelOf } from './version-1';
import { createVessel } from './vessel';

export function createMotion(model: FlightModelDef, { isVersion1 }: Stage): Motion {
  switch (model.kind) {
    case 'fixed-wing':
      return createAircraft(model);
    case 'helicopter':
    case 'multirotor':
      return createRotorcraft(model);
    case 'ballistic':
      return createRocket(model);
    case 'vessel':
      return isVersion1 ? createVersion1Vessel(model) : createVessel(model);
    case 'spacecraft':
      return createSpacecraft(model);
  }
}

function ownModelOf({ flightModel }: EntityDef, { isVersion1 }: Stage): FlightModelDef | null {
  return flightModel && isVersion1 ? version1ModelOf(flightModel) : flightModel;
}

/** Whether it flies on a wing: it takes off by rolling. */
export function needsRunway(def: EntityDef, stage: Stage): boolean {
  return ownModelOf(def, stage)?.kind === 'fixed-wing';
}

/** What an entity of this type moves by once it has a controller, if it moves at all. */
export function flightModelFor(def: EntityDef, stage: Stage): FlightModelDef | null {
  if (def.flightModel || !stage.rules.everythingFlies) return ownModelOf(def, stage);
  return def.namedModel ?? (def.category === 'naval_vehicle' ? CARRIER_VESSEL : BUILTIN_TRAINER);
}

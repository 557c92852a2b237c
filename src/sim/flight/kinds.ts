// Each kind of craft is a `Motion`. An `aircraft` is an `airframe`, with its `aerodynamics` and `engine`, over the
// `ground`. `trim` and `figures` work out its performance without flying it.
import { BUILTIN_TRAINER, CARRIER_VESSEL, type EntityDef, type FlightModelDef } from '../../pack';
import type { Motion } from '../world/motion';
import type { Rules } from '../world/rules';
import { createAircraft } from './aircraft';
import { createSpacecraft } from './spacecraft';
import { createVessel } from './vessel';

export function createMotion(model: FlightModelDef): Motion {
  switch (model.kind) {
    case 'fixed-wing':
      return createAircraft(model);
    case 'vessel':
      return createVessel(model);
    case 'spacecraft':
      return createSpacecraft(model);
  }
}

/** Whether it flies on a wing: it takes off by rolling, and can stall and slip. */
export function needsRunway(model: FlightModelDef | null): boolean {
  return model?.kind === 'fixed-wing';
}

/** What an entity of this type moves by once it has a controller, if it moves at all. */
export function flightModelFor(def: EntityDef, rules: Rules): FlightModelDef | null {
  if (def.flightModel || !rules.everythingFlies) return def.flightModel;
  return def.namedModel ?? (def.category === 'naval_vehicle' ? CARRIER_VESSEL : BUILTIN_TRAINER);
}

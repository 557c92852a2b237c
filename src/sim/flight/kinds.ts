// Each kind of craft is a `Motion`. An `aircraft` is an `airframe`, with its `aerodynamics` and `engine`, over the
// `ground`. `trim` and `figures` work out its performance without flying it.
import type { FlightModelDef } from '../../pack';
import type { Motion } from '../world/motion';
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

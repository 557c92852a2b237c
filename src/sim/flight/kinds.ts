import type { FlightModelDef } from '../../pack';
import { createSpacecraft } from '../space/spacecraft';
import { createAircraft } from './aircraft';
import type { Motion } from './motion';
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

import { CARRIER_VESSEL } from '../builtin/flight-models';
import type { FlightModelDef } from '../defs';
import { format } from '../text/document';
import { parseToml } from '../text/toml';
import { readFixedWing } from './fixed-wing';
import { readSpacecraft } from './spacecraft';

const TYPE = ['aircraft', 'type'];

/** `[aircraft] type` picks the schema. */
export const readFlightModel = format<FlightModelDef>(parseToml, (document) => {
  const type = document.valueAt(TYPE);
  switch (type) {
    case 'vessel':
      document.warn(TYPE, "Sortie does not read a vessel's own figures. It sails as builtin:carrier-vessel.");
      return CARRIER_VESSEL;
    case 'spacecraft':
      return readSpacecraft(document);
    case 'ballistic':
    case 'multirotor':
    case 'helicopter':
      document.warn(TYPE, `Sortie has no flight model of the type "${type}".`);
      return null;
    default:
      return readFixedWing(document);
  }
});

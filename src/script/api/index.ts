// The Lua API as data, with a file for each subject, in the shapes of description.ts. The file of the same name in
// `bindings` carries each function out.
import { AIRCRAFT, AIRCRAFT_RECORDS, AWARENESS, AWARENESS_RECORDS } from './awareness';
import type { ModuleDescription, RecordDescription } from './description';
import { DISPLAY, DISPLAY_RECORDS, MARKER_RECORDS, MARKERS } from './display';
import { GLOBALS } from './globals';
import { GUIDANCE } from './guidance';
import { NAVIGATION, NAVIGATION_RECORDS } from './navigation';
import { RADIO, RADIO_RECORDS } from './radio';
import { GAME_RECORDS } from './records';
import { REFEREE, REFEREE_RECORDS } from './referee';
import { SHIPS, SHIPS_RECORDS } from './ships';
import { ATC, WORLD } from './world';

export {
  type Described,
  type FunctionDescription,
  isOptional,
  type ModuleDescription,
  type ParameterDescription,
  type ParameterType,
  type RecordDescription,
  type ValueDescription,
} from './description';
export { ENTRY_POINTS } from './globals';

const SORTIE: ModuleDescription = {
  name: 'sortie',
  doc: 'All that Sortie adds to the game.',
  trap: 'It is nil in the game and in strict mode. Test it first, or use the `dev` module.',
  extension: true,
  functions: {
    ...DISPLAY,
    ...MARKERS,
    ...AIRCRAFT,
    ...AWARENESS,
    ...SHIPS,
    ...NAVIGATION,
    ...RADIO,
    ...REFEREE,
  },
};

/** Every function that a script can call, beyond Lua's own. */
export const MODULES: readonly ModuleDescription[] = [GLOBALS, GUIDANCE, WORLD, ATC, SORTIE];

/** Every table with known fields, by the type name that descriptions use. */
export const RECORDS: Readonly<Record<string, RecordDescription>> = {
  ...GAME_RECORDS,
  ...DISPLAY_RECORDS,
  ...MARKER_RECORDS,
  ...AIRCRAFT_RECORDS,
  ...AWARENESS_RECORDS,
  ...SHIPS_RECORDS,
  ...NAVIGATION_RECORDS,
  ...RADIO_RECORDS,
  ...REFEREE_RECORDS,
};

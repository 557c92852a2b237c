import { ATC } from './atc';
import { AWARENESS, AWARENESS_RECORDS } from './awareness';
import type { ModuleDescription, RecordDescription } from './description';
import { GLOBALS } from './globals';
import { GUIDANCE } from './guidance';
import { KNOWING, KNOWING_RECORDS } from './knowing';
import { MARKER_RECORDS, MARKERS } from './markers';
import { NAVIGATING, NAVIGATING_RECORDS } from './navigating';
import { RADIO, RADIO_RECORDS } from './radio';
import { GAME_RECORDS } from './records';
import { REFEREEING, REFEREEING_RECORDS } from './refereeing';
import { SHIPS, SHIPS_RECORDS } from './ships';
import { SHOWING, SHOWING_RECORDS } from './showing';
import { WORLD } from './world';

export * from './description';
export { ENTRY_POINTS } from './globals';

const SORTIE: ModuleDescription = {
  name: 'sortie',
  doc: 'All that Sortie adds to the game.',
  trap: 'It is nil in the game and in strict mode. Test it first, or use the `dev` module.',
  extension: true,
  functions: {
    ...SHOWING,
    ...MARKERS,
    ...KNOWING,
    ...AWARENESS,
    ...SHIPS,
    ...NAVIGATING,
    ...RADIO,
    ...REFEREEING,
  },
};

/** Every function that a script can call, beyond Lua's own. */
export const MODULES: readonly ModuleDescription[] = [GLOBALS, GUIDANCE, WORLD, ATC, SORTIE];

/** Every table with known fields, by the type name that descriptions use. */
export const RECORDS: Readonly<Record<string, RecordDescription>> = {
  ...GAME_RECORDS,
  ...SHOWING_RECORDS,
  ...MARKER_RECORDS,
  ...KNOWING_RECORDS,
  ...AWARENESS_RECORDS,
  ...SHIPS_RECORDS,
  ...NAVIGATING_RECORDS,
  ...RADIO_RECORDS,
  ...REFEREEING_RECORDS,
};

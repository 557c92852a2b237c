import { defineEnvironment } from '../lua';
import { atc } from './bindings/atc';
import { awareness } from './bindings/awareness';
import { globals, print } from './bindings/globals';
import { guidance } from './bindings/guidance';
import { knowing } from './bindings/knowing';
import { markers } from './bindings/markers';
import { navigating } from './bindings/navigating';
import { radio } from './bindings/radio';
import { refereeing } from './bindings/refereeing';
import { ships } from './bindings/ships';
import { showing } from './bindings/showing';
import { world } from './bindings/world';
import type { Host } from './host';

const GAME = { ...globals, guidance, world, atc };

/** What a script finds in the game. */
export const STRICT_ENVIRONMENT = defineEnvironment<Host>({ print, globals: GAME });

export const EXTENDED_ENVIRONMENT = defineEnvironment<Host>({
  print,
  globals: {
    ...GAME,
    sortie: {
      ...showing,
      ...markers,
      ...knowing,
      ...awareness,
      ...ships,
      ...navigating,
      ...radio,
      ...refereeing,
    },
  },
});

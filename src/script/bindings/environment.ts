// The globals that scripts start with. Each file here carries out the functions that its namesake in `api` describes.
// bind.ts joins the two and checks the arguments, and tables.ts turns the simulation's data into Lua's and back.
import { defineEnvironment } from '../../lua';
import type { Host } from '../runtime/host';
import { aircraft, awareness } from './awareness';
import { display, markers } from './display';
import { globals, print } from './globals';
import { guidance } from './guidance';
import { navigation } from './navigation';
import { radio } from './radio';
import { referee } from './referee';
import { ships } from './ships';
import { atc, world } from './world';

const GAME = { ...globals, guidance, world, atc };

/** What a script finds in the game. */
export const STRICT_ENVIRONMENT = defineEnvironment<Host>({ print, globals: GAME });

export const EXTENDED_ENVIRONMENT = defineEnvironment<Host>({
  print,
  globals: {
    ...GAME,
    sortie: {
      ...display,
      ...markers,
      ...aircraft,
      ...awareness,
      ...ships,
      ...navigation,
      ...radio,
      ...referee,
    },
  },
});

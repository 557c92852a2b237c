// The globals that scripts start with. Each file here carries out the functions that its namesake in `api` describes.
// bind.ts joins the two and checks the arguments, and tables.ts turns the simulation's data into Lua's and back.
import { defineEnvironment, type Environment } from '../../lua';
import type { Call, Host } from '../runtime/host';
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

const SORTIE = {
  ...display,
  ...markers,
  ...aircraft,
  ...awareness,
  ...ships,
  ...navigation,
  ...radio,
  ...referee,
};

/** `strict` is what a script finds in the game. */
export function environmentsWith(
  print: (call: Call, text: string, bytes: string) => void,
): Record<'strict' | 'extended', Environment<Host>> {
  return {
    strict: defineEnvironment<Host>({ print, globals: GAME }),
    extended: defineEnvironment<Host>({ print, globals: { ...GAME, sortie: SORTIE } }),
  };
}

export const { strict: STRICT_ENVIRONMENT, extended: EXTENDED_ENVIRONMENT } = environmentsWith(print);

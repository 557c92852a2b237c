import type { Command } from './command';
import * as flying from './flying';
import * as help from './help';
import * as learning from './learning';
import * as looking from './looking';
import * as looping from './looping';
import * as opening from './opening';
import * as recordings from './recordings';
import * as revising from './revising';
import * as running from './running';
import * as staging from './staging';
import * as transport from './transport';
import * as workspace from './workspace';

/** Every export of these modules is a command. */
const MODULES: readonly Record<string, Command>[] = [
  running,
  revising,
  opening,
  workspace,
  recordings,
  staging,
  transport,
  looping,
  looking,
  flying,
  learning,
  help,
];

export const COMMANDS: readonly Command[] = MODULES.flatMap((commands) => Object.values(commands));

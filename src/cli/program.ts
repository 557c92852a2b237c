import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { PackError } from '../pack';
import { UnusableInput } from '../run';
import { arena } from './commands/arena';
import { check } from './commands/check';
import { register, type Subcommand } from './commands/command';
import { compare } from './commands/compare';
import { exportCommand } from './commands/export';
import { hunt } from './commands/hunt';
import { lua } from './commands/lua';
import { merge } from './commands/merge';
import { open } from './commands/open';
import { replay } from './commands/replay';
import { run } from './commands/run';
import { test } from './commands/test';
import { trim } from './commands/trim';
import { tune } from './commands/tune';
import { type ExitStatus, plain, printNotice, type Terminal } from './io/terminal';

const SUBCOMMANDS: readonly Subcommand[] = [
  run,
  replay,
  check,
  test,
  exportCommand,
  trim,
  arena,
  compare,
  hunt,
  merge,
  tune,
  lua,
  open,
];

/** Carries out a command line, given without the program's own name. */
export async function sortie(args: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  let status: ExitStatus = 0;
  const program = new Command('sortie')
    .description('Flies Lua pilots and Fighters Legacy packs, and says what happened.')
    .version(version)
    .exitOverride()
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace('[options] ', '')}`,
    })
    .configureOutput({ writeOut: terminal.out, writeErr: (text) => terminal.err(plain(text)) });
  for (const subcommand of SUBCOMMANDS)
    register(program, subcommand, terminal, (result) => (status = result));
  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    // Commander has already printed its own errors, and its help.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof UnusableInput || error instanceof PackError)) throw error;
    printNotice(terminal, `error: ${error.message}`);
    return 2;
  }
}

import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { PackError } from '../pack';
import { UnusableInput } from '../run';
import { register, type Subcommand } from './commands/command';
import { type ExitStatus, plain, printNotice, type Terminal } from './io/terminal';

/** Only the one that is asked for is loaded. */
const SUBCOMMANDS: Record<string, () => Promise<Subcommand>> = {
  run: async () => (await import('./commands/run')).run,
  replay: async () => (await import('./commands/replay')).replay,
  check: async () => (await import('./commands/check')).check,
  test: async () => (await import('./commands/test')).test,
  export: async () => (await import('./commands/export')).exportCommand,
  trim: async () => (await import('./commands/trim')).trim,
  arena: async () => (await import('./commands/arena')).arena,
  compare: async () => (await import('./commands/compare')).compare,
  hunt: async () => (await import('./commands/hunt')).hunt,
  merge: async () => (await import('./commands/merge')).merge,
  tune: async () => (await import('./commands/tune')).tune,
  lua: async () => (await import('./commands/lua')).lua,
  open: async () => (await import('./commands/open')).open,
};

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
  const names = Object.hasOwn(SUBCOMMANDS, args[0]) ? [args[0]] : Object.keys(SUBCOMMANDS);
  for (const subcommand of await Promise.all(names.map((name) => SUBCOMMANDS[name]())))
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

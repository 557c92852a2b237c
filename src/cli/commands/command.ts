// Each command is a `Subcommand` in a file of its name, listed in `program.ts`. This file gives them their common
// flags, and `run-options` those of flying. A command loads packs and prints through `io`, and leaves the work to `run`.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { UnusableInput } from '../../run';
import type { ExitStatus, Terminal } from '../io/terminal';

/** One `sortie` command. */
export interface Subcommand<Options = never> {
  /** Its name and arguments, such as `run <mission>`. */
  readonly usage: string;
  readonly summary: string;
  /** It accepts `--pack` all the same, so that a script can give every command the same flags. */
  readonly ignoresPacks?: boolean;
  /** Beyond `--pack` and `--json`, which every command takes. */
  options?(): Option[];
  /** Throws `UnusableInput` or `PackError` for exit status 2. `isGiven` tells a flag from its default. */
  act(
    operands: string[],
    options: Options,
    terminal: Terminal,
    isGiven: (option: string) => boolean,
  ): ExitStatus | Promise<ExitStatus>;
}

export interface CommonOptions {
  readonly pack: string[];
  readonly json?: boolean;
}

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description)
    .argParser((value, earlier: string[]) => [...earlier, value])
    .default([], 'none');
}

/** A parser for an option that takes a number in a range. */
export function numberIn(min: number, max: number, { whole = false } = {}): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`);
  };
}

export function register(
  program: Command,
  subcommand: Subcommand,
  terminal: Terminal,
  finish: (status: ExitStatus) => void,
): void {
  const command = program.command(subcommand.usage).description(subcommand.summary);
  command.showHelpAfterError(
    `Usage: sortie ${subcommand.usage}. "sortie ${command.name()} --help" lists the flags.`,
  );
  for (const option of subcommand.options?.() ?? []) {
    command.addOption(option);
    if (!option.required || Array.isArray(option.defaultValue)) continue;
    // Commander would keep the last value, and drop the others without a word.
    let first: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if ((first ??= value) !== value)
        throw new UnusableInput(`${option.long} takes one value, but was given "${first}" and "${value}".`);
    });
  }
  const isGiven = (option: string): boolean => command.getOptionValueSource(option) === 'cli';
  command
    .addOption(
      repeatable(
        '--pack <path>',
        'a pack to load, as a folder or a zip; repeatable, and the later wins a tie',
      ).hideHelp(subcommand.ignoresPacks ?? false),
    )
    .option('--json', 'print one JSON object')
    .action(async () => finish(await subcommand.act(command.args, command.opts<never>(), terminal, isGiven)));
}

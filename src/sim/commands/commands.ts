// The admin commands, which the console and a mission's triggers share.
import { didYouMean } from '../../pack';
import type { Stage, World } from '../world/world';
import { holdCommand, scrambleCommand, statusCommand } from './atc';
import { type Command, command, type Parameter, readArguments, Refusal, usageOf } from './command';
import { orderCommand } from './order';
import {
  detonateCommand,
  killCommand,
  outcomeCommands,
  spawnCommand,
  teleportCommand,
  timeCommand,
  weatherCommand,
} from './world';

const COMMANDS: readonly Command[] = [
  spawnCommand,
  killCommand,
  teleportCommand,
  detonateCommand,
  weatherCommand,
  timeCommand,
  scrambleCommand,
  holdCommand,
  statusCommand,
  orderCommand,
  ...outcomeCommands,
  command({
    name: 'help',
    summary: 'Lists the commands.',
    parameters: {},
    effect: () => COMMANDS.map((record) => `${usageOf(record)}\n  ${record.summary}`).join('\n'),
  }),
];

export interface Reply {
  /** False if nothing was done. */
  readonly ok: boolean;
  readonly text: string;
}

/** @param takesIds Whether an entity may be given by its id, as well as by the index that the game takes. */
export function runCommand(world: World, line: string, takesIds = true): Reply {
  const [name, ...words] = line.trim().split(/\s+/);
  const record = COMMANDS.find((candidate) => candidate.name === name.toLowerCase());
  if (!record) {
    const names = COMMANDS.map((candidate) => candidate.name);
    return { ok: false, text: `There is no command "${name}".${didYouMean(name, names)}` };
  }
  try {
    return { ok: true, text: record.effect(world, readArguments(record, words, world, takesIds)) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, text: error.message };
    throw error;
  }
}

/** A command as plain data, for a console's completion. */
export interface CommandHelp {
  readonly name: string;
  readonly usage: string;
  readonly summary: string;
  /** In order. One whose name starts with `--` is an option. */
  readonly parameters: readonly {
    readonly name: string;
    readonly kind: Parameter<unknown>['kind'];
    readonly choices: readonly string[];
  }[];
}

export function describeCommands(stage: Stage): CommandHelp[] {
  return COMMANDS.map((record) => ({
    name: record.name,
    usage: usageOf(record),
    summary: record.summary,
    parameters: Object.entries(record.parameters).map(([name, parameter]) => ({
      name,
      kind: parameter.kind,
      choices: parameter.choices?.(stage) ?? [],
    })),
  }));
}

import { isDeepStrictEqual } from 'node:util';
import { decodeUtf8, inline } from '../../pack';
import { UnusableInput } from '../../run';
import { readFile } from '../io/file';
import { printNotice } from '../io/terminal';
import { ARENA_SHARDS } from './arena';
import type { CommonOptions, Subcommand } from './command';
import { COMPARE_SHARDS } from './compare';
import { HUNT_SHARDS } from './hunt';

const FORMATS = [ARENA_SHARDS, COMPARE_SHARDS, HUNT_SHARDS];
const MAX_SHARD_BYTES = 256 * 1024 * 1024;

function readJson(path: string): Record<string, unknown> {
  const text = decodeUtf8(readFile(path, MAX_SHARD_BYTES));
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    const reason =
      text.trim() === ''
        ? 'It is empty'
        : text.includes('\0')
          ? 'It is not UTF-8'
          : inline((error as Error).message);
    throw new UnusableInput(`${path} is not the whole output of a command with --json. ${reason}.`, {
      cause: error,
    });
  }
}

export const merge: Subcommand<CommonOptions> = {
  usage: 'merge <files...>',
  summary: 'join the JSON of the shards of an arena, a comparison or a hunt into one result',
  ignoresPacks: true,
  act(paths, options, terminal) {
    const files = paths.map(readJson);
    const { command, key, schema, merge } = FORMATS.find(({ key }) => key in files[0]) ?? ARENA_SHARDS;
    const shards = files.map((file, place) => {
      const { data, error } = schema.safeParse(file);
      if (error)
        throw new UnusableInput(
          `${paths[place]} is not the whole output of "sortie ${command} --json". At ${error.issues[0].path.join('.')}: ${error.issues[0].message}.`,
        );
      if (!isDeepStrictEqual(file[key], files[0][key]))
        throw new UnusableInput(`${paths[place]} is from another ${key} than ${paths[0]}.`);
      return data;
    });
    const { status, missing } = merge(shards, options.json ?? false, terminal);
    if (missing === null) return status;
    printNotice(terminal, `A shard is missing: these files hold ${missing}.`);
    return 1;
  },
};

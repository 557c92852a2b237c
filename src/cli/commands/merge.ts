import { type Fight, UnusableInput } from '../../run';
import { readFile } from '../io/file';
import { printNotice } from '../io/terminal';
import type { CommonOptions, Subcommand } from './command';
import { printResults, type Results, RESULTS_SCHEMA } from './standings';

const MAX_SHARD_BYTES = 256 * 1024 * 1024;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function readShard(path: string): Results {
  const { data } = RESULTS_SCHEMA.safeParse(
    parsed(new TextDecoder().decode(readFile(path, MAX_SHARD_BYTES))),
  );
  if (
    data?.fights.every(({ between }) => between.every((place) => place < data.tournament.contestants.length))
  )
    return data as Results;
  throw new UnusableInput(`${path} is not the whole output of "sortie arena --json", in UTF-8.`);
}

export const merge: Subcommand<CommonOptions> = {
  usage: 'merge <files...>',
  summary: 'join the JSON of arena shards into one result',
  ignoresPacks: true,
  act(paths, options, terminal) {
    const shards = paths.map(readShard);
    const [{ tournament }] = shards;
    const stranger = shards.findIndex(
      (shard) => JSON.stringify(shard.tournament) !== JSON.stringify(tournament),
    );
    if (stranger >= 0)
      throw new UnusableInput(`${paths[stranger]} is from another tournament than ${paths[0]}.`);
    const byNumber = new Map<number, Fight>(
      shards.flatMap(({ fights }) => fights.map((fight) => [fight.number, fight])),
    );
    const fights = [...byNumber.values()].sort((a, b) => a.number - b.number);
    const status = printResults(terminal, { tournament, fights }, options.json ?? false);
    if (fights.length >= tournament.fights) return status;
    printNotice(
      terminal,
      `A shard is missing: these files hold ${fights.length} of the ${tournament.fights} fights.`,
    );
    return 1;
  },
};

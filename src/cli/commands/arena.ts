import { InvalidArgumentError, Option } from 'commander';
import {
  fightAll,
  MAX_FIGHTS,
  pairingsOf,
  Run,
  seatsOf,
  type Shard,
  specOf,
  type Tournament,
} from '../../run';
import { type CommonOptions, numberIn, type Subcommand } from './command';
import { type RunOptions, runOptions, specFrom, warnOfUnreadParams } from './run-options';
import { printResults } from './standings';
import { jobsOption, loadMatchup, withWorkers } from './workers';

interface Options extends CommonOptions, RunOptions {
  readonly mission: string;
  readonly runs: number;
  readonly jobs: number;
  readonly shard?: Shard;
}

function shardOf(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be like 2/4: a part, counted from 1, and the number of parts.');
}

export const arena: Subcommand<Options> = {
  usage: 'arena <a> <b> [others...]',
  summary: 'fly many fights between controllers, each an ai: line or a .lua file, with the sides swapped',
  options: () => [
    new Option('--mission <mission>', 'where they fight, by name or as a .yaml file').default('duel'),
    new Option('--runs <n>', 'fights for each pair')
      .argParser(numberIn(1, MAX_FIGHTS, { whole: true }))
      .default(20),
    jobsOption(),
    new Option('--shard <i/n>', 'fly only this part of the fights; "sortie merge" joins the parts').argParser(
      shardOf,
    ),
    ...runOptions(),
  ],
  async act(controllers, options, terminal) {
    const matchup = loadMatchup(options.pack, options.mission, controllers);
    const { library, mission, lines } = matchup;
    const contestants = lines.map((line, place) => ({ name: controllers[place], line }));
    const tournament: Tournament = {
      spec: specFrom(mission, options),
      seats: seatsOf(library, mission),
      contestants,
      runs: options.runs,
    };
    // A line that cannot be used is refused now, not in the middle of the tournament.
    const samples = contestants.map((_, place) =>
      Run.start(library, specOf(tournament, { number: 0, seed: options.seed, between: [place, place] })),
    );
    warnOfUnreadParams(terminal, samples);

    const pairings = pairingsOf(tournament, options.shard);
    const fights = await withWorkers(
      matchup,
      { jobs: options.jobs, flights: pairings.length },
      terminal,
      (runner) => fightAll(runner, tournament, pairings),
    );
    const { seed, seconds, strict, settings, params } = tournament.spec;
    const terms = {
      mission: options.mission,
      contestants: controllers,
      fights: pairingsOf(tournament).length,
      seed,
      seconds,
      strict,
      rules: samples[0].spec.rules,
      settings,
      params,
    };
    return printResults(terminal, { tournament: terms, fights }, options.json ?? false);
  },
};

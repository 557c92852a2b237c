import { Option } from 'commander';
import * as z from 'zod';
import {
  bandText,
  climb,
  climbedFights,
  type Fight,
  fightAll,
  type FightSetup,
  ladderSummaryOf,
  ladderTournament,
  MAX_FIGHTS,
  mergeShots,
  pairingsOf,
  percentText,
  ruleSetOf,
  rungsOf,
  teamsOf,
  type Shard,
  specOf,
  type Standing,
  standingsOf,
  type StartMode,
  summaryOf,
  type Totals,
  type Tournament,
  variablesOf,
} from '../../run';
import { type ExitStatus, plural, printJson, printLine, printTable, type Terminal } from '../io/terminal';
import { type CommonOptions, numberIn, type Subcommand } from './command';
import { coverageOption, CoverageReport } from './coverage';
import { type RunOptions, runOptions, specFrom } from './run-options';
import { byNumber, shardFormat, VALUES_SCHEMA, VARIABLES_SCHEMA, whole } from './shards';
import {
  jobsOption,
  loadLineup,
  shardOption,
  startModeOf,
  startsOption,
  tryOut,
  withWorkers,
} from './workers';

/** All that decides the fights, and all that it takes to read them. */
interface Terms extends FightSetup {
  readonly contestants: readonly string[];
  readonly fights: number;
  readonly ladder: boolean;
}

function printStandings(terminal: Terminal, standings: readonly Standing[]): void {
  const rated = (cell: string): string[] => (standings.length > 2 ? [cell] : []);
  const ranked = standings.toSorted((a, b) => b.rating - a.rating);
  printTable(terminal, [
    ['', ...rated('rating'), 'won', 'drawn', 'lost', 'win rate (95%)'],
    ...ranked.map(({ name, wins, draws, losses, winRate, rating }) => [
      name,
      ...rated(`${rating}`),
      ...[wins, draws, losses].map(String),
      percentText(winRate),
    ]),
  ]);
  if (standings.length === 2) return;
  const record = (own: Standing, other: Standing): string => {
    const [a, b] = [standings.indexOf(own), standings.indexOf(other)];
    return a === b ? '' : `${own.beat[b]}-${own.drew[b]}-${other.beat[a]}`;
  };
  printLine(terminal);
  printTable(terminal, [
    ['won-drawn-lost against', ...ranked.map(({ name }) => name)],
    ...ranked.map((own) => [own.name, ...ranked.map((other) => record(own, other))]),
  ]);
}

const WAYS_SHOWN = 3;

function printDebriefs(terminal: Terminal, standings: readonly Standing[]): void {
  const rowsOf = (rows: (totals: Totals) => string[][]): string[][] =>
    standings.flatMap(({ name, debrief }) =>
      rows(debrief).map((row, place) => [place === 0 ? name : '', ...row]),
    );
  const ways = rowsOf(({ losses }) =>
    losses.slice(0, WAYS_SHOWN).map(({ way, count }) => [`${count} ${way}`]),
  );
  const rates = rowsOf(({ shots }) =>
    mergeShots(shots, ({ weapon }) => weapon).map(({ weapon, weapon_name: name }) => [
      name,
      shots
        .filter((band) => band.weapon === weapon)
        .map((band) => `${bandText(band)}: ${band.results.hit ?? 0} of ${band.shots}`)
        .join(', '),
    ]),
  );
  for (const [heading, rows] of [
    ['How each lost', ways],
    ['Hits, by weapon and range', rates],
  ] as const) {
    if (rows.length === 0) continue;
    printLine(terminal, `\n${heading}`);
    printTable(terminal, rows);
  }
}

function printRungs(terminal: Terminal, fights: readonly Fight[]): void {
  printTable(terminal, [
    ['rung', 'opponent', 'won', 'drawn', 'lost'],
    ...rungsOf(fights).map(({ name, wins, draws, losses }, rung) =>
      [rung + 1, name, wins, draws, losses].map(String),
    ),
  ]);
}

/** Gives 1 if a contestant forfeited a fight by a script error. A part of a tournament gets no summary. */
function printResults(
  terminal: Terminal,
  terms: Terms,
  fights: readonly Fight[],
  { json = false, partial }: { json?: boolean; partial: boolean },
): ExitStatus {
  const { contestants: names } = terms;
  const ladder = terms.ladder && !partial;
  const standings = standingsOf(names, fights);
  const draws = fights.filter(({ winner }) => winner === null).length;
  const summary = partial
    ? []
    : ladder
      ? ladderSummaryOf(names[0], terms, fights)
      : summaryOf(names, terms, fights);
  if (json) {
    printJson(terminal, {
      summary: summary.join(' '),
      runs: fights.length,
      wins: standings.map(({ wins }) => wins),
      draws,
      ...(ladder && { ladder: rungsOf(fights) }),
      contestants: standings.map(({ winRate, ...rest }) => ({ ...rest, win_rate: winRate })),
      tournament: terms,
      fights,
    });
  } else {
    for (const line of partial ? [`${fights.length} of ${plural(terms.fights, 'fight')}`] : summary)
      printLine(terminal, line);
    printLine(terminal);
    if (ladder) printRungs(terminal, fights);
    else printStandings(terminal, standings);
    printDebriefs(terminal, ladder ? standings.slice(0, 1) : standings);
    for (const { name, error } of standings) if (error) printLine(terminal, `\n${name} forfeited: ${error}`);
  }
  return standings.some(({ error }) => error !== null) ? 1 : 0;
}

const ids = z.array(z.string());

const TOTALS_SCHEMA = z.object({
  shots: z.array(
    z.object({
      weapon: z.string(),
      weapon_name: z.string(),
      from_m: whole.nullable(),
      to_m: whole.nullable(),
      shots: whole,
      kills: whole,
      results: z.record(z.string(), whole),
    }),
  ),
  losses: z.array(z.object({ way: z.string(), count: whole })),
});

export const ARENA_SHARDS = shardFormat({
  command: 'arena',
  key: 'tournament',
  schema: z
    .object({
      tournament: z.looseObject({
        contestants: ids.min(2),
        fights: whole,
        ladder: z.boolean().default(false),
        teams: z.tuple([ids, ids]).default([[], []]),
        variables: VARIABLES_SCHEMA.default([]),
      }),
      fights: z.array(
        z.object({
          number: whole,
          seed: whole,
          start: whole.default(0),
          between: z.tuple([whole, whole]),
          winner: z.literal([0, 1]).nullable(),
          end: z.enum(['kill', 'error', 'match', 'time']),
          scores: z.array(z.number()).length(2).optional(),
          ticks: whole,
          deaths: z.array(ids).length(2),
          errors: z.array(z.string().nullable()).length(2),
          health: z.array(z.number()).length(2),
          debrief: z.array(TOTALS_SCHEMA).max(2).default([]),
          values: VALUES_SCHEMA.default({}),
          hash: z.string().default(''),
        }),
      ),
    })
    .refine(({ tournament, fights }) =>
      fights.every(({ between }) => Math.max(...between) < tournament.contestants.length),
    ),
  merge(shards, json, terminal) {
    const [{ tournament }] = shards;
    const all = byNumber(shards.flatMap(({ fights }) => fights)) as Fight[];
    const partial = all.length < tournament.fights;
    const fights = tournament.ladder && !partial ? climbedFights(all) : all;
    const status = printResults(terminal, tournament, fights, { json, partial });
    return { status, missing: partial ? `${all.length} of the ${tournament.fights} fights` : null };
  },
});

interface Options extends CommonOptions, RunOptions {
  readonly mission: string;
  readonly runs: number;
  readonly starts?: StartMode;
  readonly jobs: number;
  readonly shard?: Shard;
  readonly coverage?: string;
}

export const arena: Subcommand<Options> = {
  usage: 'arena <a> [others...]',
  summary:
    'fly many fights between controllers, each an ai: line or a .lua file; one alone climbs the ladder',
  options: () => [
    new Option('--mission <mission>', 'where they fight, by name or as a .yaml file').default('duel'),
    new Option('--runs <n>', 'fights for each pair')
      .argParser(numberIn(1, MAX_FIGHTS, { whole: true }))
      .default(20),
    startsOption(),
    jobsOption(),
    shardOption(),
    coverageOption(),
    ...runOptions(),
  ],
  async act(controllers, options, terminal) {
    const { runs, jobs, shard, json } = options;
    const starts = startModeOf(options);
    const lineup = loadLineup(options.pack, options.mission, controllers);
    const { library, mission, lines } = lineup;
    const entered = lines.map((line, place) => ({ name: controllers[place], line }));
    const [spec, teams] = [specFrom(mission, options), teamsOf(library, mission)];
    const ladder = entered.length === 1;
    const tournament: Tournament = {
      ...(ladder
        ? ladderTournament(spec, teams, entered[0], runs)
        : { spec, teams, contestants: entered, runs }),
      starts,
    };
    const everyPairing = pairingsOf(tournament);
    const samples = entered.map((_, place) =>
      specOf(tournament, { ...everyPairing[0], between: [place, place] }),
    );
    tryOut(library, samples, terminal);

    const pairings = pairingsOf(tournament, shard);
    const partial = pairings.length < everyPairing.length;
    const coverage = CoverageReport.start(options.coverage);
    const fights = await withWorkers(lineup, { jobs, flights: pairings.length }, terminal, (pool) => {
      const runner = coverage?.counting(pool) ?? pool;
      return ladder && !partial ? climb(runner, tournament) : fightAll(runner, tournament, pairings);
    });
    const { seed, start, seconds, strict, settings, params } = spec;
    const terms = {
      contestants: tournament.contestants.map(({ name }) => name),
      fights: everyPairing.length,
      ladder,
      teams,
      variables: starts === 'varied' ? variablesOf(library, mission) : [],
      mission: options.mission,
      starts,
      start,
      seed,
      seconds,
      strict,
      rules: ruleSetOf(library, spec),
      settings,
      params,
    };
    const status = printResults(terminal, terms, fights, { json, partial });
    coverage?.finish(terminal, library, lineup.packs, json);
    return status;
  },
};

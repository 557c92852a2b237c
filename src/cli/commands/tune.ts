import { join } from 'node:path';
import { Option } from 'commander';
import { didYouMean, type Library, PACK_LIMITS } from '../../pack';
import {
  beating,
  type ParamRange,
  flightsOf,
  type Goal,
  meetingExpectations,
  type Param,
  paramsOf,
  percentText,
  withContestant,
  teamsOf,
  type StartMode,
  type TuningPlan,
  testPilotOf,
  tune as search,
  type Tuned,
  UnusableInput,
  withDefault,
} from '../../run';
import { prepareOutput, readFile, writeFiles } from '../io/file';
import {
  type ExitStatus,
  plural,
  printJson,
  printLine,
  printNotice,
  printTable,
  type Terminal,
} from '../io/terminal';
import { type CommonOptions, numberIn, repeatable, type Subcommand } from './command';
import { type RunOptions, runOptions, specFrom } from './run-options';
import {
  jobsOption,
  type Lineup,
  loadLineup,
  startModeOf,
  startsOption,
  tryOut,
  withWorkers,
} from './workers';

// What `sortie tune` found, for a person to read and for the script to keep.

const BAR_WIDTH = 30;

function printTuned(
  terminal: Terminal,
  { attempts, start, best, clearlyBetter }: Tuned,
  { ranges, method, confirmRuns }: TuningPlan,
): void {
  const names = ranges.map(({ name }) => name);
  const order = attempts.toSorted(
    (a, b) =>
      a.round - b.round ||
      (method === 'sweep' ? a.values[names[a.round]] - b.values[names[a.round]] : a.fitness - b.fitness),
  );
  printTable(terminal, [
    ['round', ...names, 'fitness', ''],
    ...order.map(({ round, values, fitness }) => [
      `${round + 1}`,
      ...names.map((name) => `${values[name]}`),
      fitness.toFixed(2),
      '█'.repeat(Math.round(BAR_WIDTH * fitness)),
    ]),
  ]);
  printLine(terminal, `\nOn ${plural(confirmRuns, 'fresh flight')} each:`);
  printTable(terminal, [
    ['', ...names, 'success (95%)'],
    ...Object.entries({ start, best }).map(([label, { values, rate }]) => [
      label,
      ...names.map((name) => `${values[name]}`),
      percentText(rate),
    ]),
  ]);
  printLine(
    terminal,
    clearlyBetter ? 'The best values are clearly better.' : 'The difference could be luck.',
  );
}

/** The file that asks for a parameter. Only loose scripts are written: the folder that holds one is its pack's id. */
function fileOf(library: Library, { source }: Param): string | null {
  return source && library.pack(source.pack)?.loose ? join(source.pack, source.path) : null;
}

/** One character for each byte, so that a file is written back in its own encoding, with its mark if it had one. */
function bytewise(content: Uint8Array | string): string {
  return Buffer.from(content).toString('latin1');
}

/** Edits the files as they are now, since their author may have gone on working during the search. */
function writeBack(
  library: Library,
  params: readonly Param[],
  { best, clearlyBetter }: Tuned,
  forced: boolean,
  terminal: Terminal,
): void {
  const changed = params.filter(
    ({ name, initial }) => Object.hasOwn(best.values, name) && best.values[name] !== initial,
  );
  if (changed.length === 0)
    return printNotice(terminal, 'The best values are the defaults, so nothing was written.');
  if (!clearlyBetter && !forced)
    return printNotice(
      terminal,
      'The gain is not confirmed, so nothing was written. Raise --confirm, or add --force to write it anyway.',
    );
  const texts = new Map<string, string>();
  for (const param of changed) {
    const value = best.values[param.name];
    const path = fileOf(library, param);
    const before = path && (texts.get(path) ?? bytewise(readFile(path, PACK_LIMITS.textBytes)));
    const text = before && withDefault(before, bytewise(param.name), value);
    const obstacle = path
      ? 'its default is not a number, or a constant that serves only for that'
      : 'it is not in the folder of the .lua file given';
    if (path && text) texts.set(path, text);
    else printNotice(terminal, `Set "${param.name}" to ${value} yourself: ${obstacle}.`);
  }
  writeFiles([...texts].map(([path, text]) => [path, Buffer.from(text, 'latin1')]));
  for (const path of texts.keys()) printNotice(terminal, `Wrote ${path}.`);
}

interface Options extends CommonOptions, RunOptions, Pick<TuningPlan, 'candidates' | 'rounds' | 'runs'> {
  readonly mission: string;
  readonly against?: string;
  readonly object?: string;
  readonly vary: string[];
  readonly sweep?: boolean;
  readonly confirm: number;
  readonly write?: boolean;
  readonly force?: boolean;
  readonly starts?: StartMode;
  readonly jobs: number;
}

function goalOf({ library, mission, lines: [line, opponent] }: Lineup, options: Options): Goal {
  // Starting values are the tuned script's alone, so they stay out of the spec that its opponent shares.
  const spec = { ...specFrom(mission, options), params: {} };
  const starts = startModeOf(options);
  if (opponent !== undefined)
    return beating(spec, teamsOf(library, mission), line, { name: 'opponent', line: opponent }, starts);
  const pilot = testPilotOf(library, mission);
  const objects = [options.object ?? pilot];
  return meetingExpectations(withContestant(spec, objects, { name: 'tuned', line }), objects, starts);
}

function rangesOf(
  params: readonly Param[],
  vary: readonly string[],
  starts: Readonly<Record<string, number>>,
): ParamRange[] {
  if (params.length === 0)
    throw new UnusableInput('The script asked for no sortie.param, so there is nothing to tune.');
  const names = params.map(({ name }) => name);
  const unknown = [...vary, ...Object.keys(starts)].find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new UnusableInput(
      `The script has no parameter "${unknown}".${didYouMean(unknown, names) || ` It has: ${names.join(', ')}.`}`,
    );
  // A parameter that is given a value and not varied is a range of no width.
  return params.flatMap(({ name, initial, min, max }) => {
    const start = Object.hasOwn(starts, name) ? starts[name] : initial;
    if (vary.length === 0 || vary.includes(name)) return [{ name, start, min, max }];
    return start === initial ? [] : [{ name, start, min: start, max: start }];
  });
}

const count = (flags: string, description: string, least: number, initial: number): Option =>
  new Option(flags, description).argParser(numberIn(least, 1000, { whole: true })).default(initial);

export const tune: Subcommand<Options> = {
  usage: 'tune <script>',
  summary: "search a script's sortie.param values, against an opponent or a mission's expectations",
  options: () => [
    new Option('--mission <mission>', 'by name or as a .yaml file').default('duel'),
    new Option('--against <controller>', "the opponent; without one, the mission's expect: list is the goal"),
    new Option(
      '--object <id>',
      'the object that the script flies; the player or the first if absent',
    ).conflicts('against'),
    repeatable('--vary <name>', 'a parameter to vary; repeatable; all of them if absent'),
    new Option('--sweep', 'try evenly spaced values of each parameter in turn'),
    count('--candidates <n>', 'sets of values in each round', 2, 8),
    count('--rounds <n>', 'rounds of the search, unless it is a sweep', 1, 4),
    count('--runs <n>', 'flights for each set of values', 1, 6),
    count('--confirm <n>', 'fresh flights for each of the starting and the best values', 1, 30),
    new Option(
      '--write',
      'write the best values into the .lua file as its defaults, if they are clearly better',
    ),
    new Option('--force', 'write them even if the gain could be luck'),
    startsOption(),
    jobsOption(),
    ...runOptions(),
  ],
  async act([script], options, terminal): Promise<ExitStatus> {
    const opponents = options.against === undefined ? [] : [options.against];
    const lineup = loadLineup(options.pack, options.mission, [script, ...opponents]);
    const { library } = lineup;
    const goal = goalOf(lineup, options);
    const params = paramsOf(library, goal);
    tryOut(library, [goal.sample.spec], terminal);
    const writes = options.write || options.force;
    if (writes)
      for (const param of params) {
        const path = fileOf(library, param);
        if (path) prepareOutput(path);
      }
    const { candidates, rounds, runs, confirm: confirmRuns, seed, jobs } = options;
    const ranges = rangesOf(params, options.vary, specFrom(lineup.mission, options).params);
    const plan: TuningPlan = {
      method: options.sweep ? 'sweep' : 'optimise',
      ranges,
      candidates,
      rounds,
      runs,
      confirmRuns,
      seed,
    };
    const tuned = await withWorkers(lineup, { jobs, flights: flightsOf(plan) }, terminal, (runner) =>
      search(runner, goal, plan),
    );
    const { clearlyBetter, ...rest } = tuned;
    if (options.json) printJson(terminal, { ...rest, clearly_better: clearlyBetter });
    else printTuned(terminal, tuned, plan);
    if (writes) writeBack(library, params, tuned, options.force ?? false, terminal);
    return 0;
  },
};

import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { Option } from 'commander';
import {
  didYouMean,
  formatProblem,
  type Library,
  type MissionEntry,
  readMission,
  type RuleSetName,
} from '../../pack';
import {
  findMission,
  flyTrial,
  hiddenFileWarnings,
  isLink,
  LINK_EXTENSION,
  loadProblemsOf,
  MAX_SEEDS,
  openLink,
  planOf,
  Run,
  type RunSpec,
  specToTest,
  tallyOf,
  testFlightsOf,
  UnusableInput,
} from '../../run';
import { pathInPack } from '../io/disk';
import { prepareOutput, readTextFile, writeFile } from '../io/file';
import { missionNamed, PackList } from '../io/packs';
import { plural, printJson, printLine, printNotice, showProgress, type Terminal } from '../io/terminal';
import { type CommonOptions, numberIn, repeatable, type Subcommand } from './command';
import { aiOption, controllersOf, MAX_SEED, playersOption, ruleOptions, startOption } from './run-options';
import { hasPassed, jsonOf, junitXml, type MissionResult, printResult, suiteOf } from './test-results';

// What the operand of `sortie test` names: a pack, one mission or a link.

/** What there is to test. */
export interface Subject {
  readonly library: Library;
  readonly missions: readonly MissionEntry[];
  /** A link's own run, which is flown in place of the one that the mission asks for. */
  readonly spec?: RunSpec;
}

/** `only` narrows a pack to some of its missions. */
function subjectOf(target: string, packs: PackList, only: readonly string[], terminal: Terminal): Subject {
  const pasted = target.toLowerCase().endsWith(LINK_EXTENSION)
    ? readTextFile(target)
    : isLink(target) && target;
  const notPack = new UnusableInput(
    '--mission chooses among the missions of a pack, so give a pack to test.',
  );
  if (pasted !== false) {
    if (only.length > 0) throw notPack;
    const { library, spec, warnings } = openLink(pasted, packs.library());
    for (const warning of warnings) printNotice(terminal, `warning: ${warning}`);
    return { library, missions: [missionNamed(library, spec.mission)], spec };
  }
  const isFile = /\.ya?ml$/i.test(target);
  const isPath = !isFile && existsSync(target);
  const name = isPath ? packs.add(target).id : packs.mission(target);
  const library = packs.library();
  if (!isFile && library.pack(name)) {
    const chosen = [...new Set(only)].map((id) => missionNamed(library, `${name}:${id}`));
    return {
      library,
      missions: only.length > 0 ? chosen : library.missions.filter(({ pack }) => pack === name),
    };
  }
  if (!library.findMission(name)) {
    const names = [...library.packs, ...library.missions].map(({ id }) => id);
    throw new UnusableInput(`There is no pack, mission or link "${target}".${didYouMean(target, names)}`);
  }
  if (only.length > 0) throw notPack;
  return { library, missions: [missionNamed(library, name)] };
}

/** The `.lua` files that a mission's `runs` entry names, by their paths from it, as values of `--ai`. */
function scriptFilesOf(target: string, given: readonly string[]): string[] {
  if (!/\.ya?ml$/i.test(target) || !existsSync(target)) return [];
  const runs = readMission(readTextFile(target), target).def?.expect.find(({ fields }) => 'runs' in fields)
    ?.fields.runs;
  return Object.entries<unknown>(Object(Object(runs).ai)).flatMap(([id, line]) =>
    typeof line === 'string' &&
    /\.lua$/i.test(line) &&
    !given.some((each) => each.split('=')[0].trim() === id)
      ? `${id}=${isAbsolute(line) ? line : join(dirname(target), line)}`
      : [],
  );
}

interface Options extends CommonOptions {
  readonly mission: string[];
  readonly ai: string[];
  readonly seed?: number;
  readonly seeds?: number;
  readonly start?: number;
  readonly starts?: number;
  readonly strict?: boolean;
  readonly rules?: RuleSetName;
  readonly players: boolean;
  readonly junit?: string;
}

const nameOf = ({ pack, id }: MissionEntry): string => `${pack}:${id}`;

/** A mission that was rejected may have had expectations, so it is not passed over. */
const isTestable = ({ def }: MissionEntry): boolean => def === null || def.expect.length > 0;

function testMission(
  { library, spec: own }: Subject,
  entry: MissionEntry,
  options: Options,
  ai: RunSpec['ai'],
  terminal: Terminal,
): Pick<MissionResult, 'seeds' | 'starts' | 'tallies' | 'error'> {
  try {
    const plan = planOf(library, findMission(library, nameOf(entry)).def);
    if (plan.problems.length > 0) throw new UnusableInput(plan.problems.map(formatProblem).join('\n'));
    const asked = own ?? specToTest(library, nameOf(entry));
    const spec = {
      ...asked,
      seconds: plan.seconds ?? asked.seconds,
      strict: options.strict ?? asked.strict,
      rules: options.rules ?? (options.strict ? 'game' : asked.rules),
      settings: options.players ? asked.settings : { ...asked.settings, players: false },
      ai: { ...asked.ai, ...ai },
    };
    const { seed = spec.seed, start = spec.start } = options;
    const seeds = options.seeds ?? (own || options.seed !== undefined ? 1 : plan.seeds);
    const starts = options.starts ?? (own || options.start !== undefined ? 1 : plan.starts);
    const inputs = seed === spec.seed && start === spec.start ? spec.inputs : [];
    const flights = testFlightsOf({ ...spec, seed, start, inputs }, { seeds, starts });
    const { world } = Run.start(library, flights[0]);
    for (const warning of hiddenFileWarnings(world)) printNotice(terminal, `warning: ${warning}`);
    const unloadable = loadProblemsOf(world).map((problem) => `${formatProblem(problem)} [${problem.code}]`);
    if (unloadable.length > 0) throw new UnusableInput(unloadable.join('\n'));
    const progress = showProgress(terminal, flights.length, `flights of ${entry.id}`);
    try {
      const trials = flights.map((flight, flown) => {
        progress.update(flown);
        return flyTrial(library, flight);
      });
      return { seeds, starts, tallies: tallyOf(trials), error: null };
    } finally {
      progress.stop();
    }
  } catch (error) {
    if (!(error instanceof UnusableInput)) throw error;
    return { seeds: 0, starts: 0, tallies: [], error: error.message };
  }
}

export const test: Subcommand<Options> = {
  usage: 'test <pack>',
  summary: 'check the expectations of a pack, a mission or a link',
  options: () => [
    repeatable('--mission <name>', 'test only this mission of the pack; repeatable'),
    aiOption(),
    new Option('--seeds <n>', 'fly this many seeds, whatever a mission asks for').argParser(
      numberIn(1, MAX_SEEDS, { whole: true }),
    ),
    new Option('--seed <n>', 'fly this seed alone or, with --seeds, start from it').argParser(
      numberIn(0, MAX_SEED, { whole: true }),
    ),
    new Option('--starts <n>', 'fly this many starts, whatever a mission asks for').argParser(
      numberIn(1, MAX_SEEDS, { whole: true }),
    ),
    startOption(),
    ...ruleOptions(),
    playersOption(),
    new Option('--junit <file>', 'also write the results as JUnit XML'),
  ],
  act([target], options, terminal) {
    const packs = new PackList(options.pack);
    const ai = controllersOf([...scriptFilesOf(target, options.ai), ...options.ai], packs);
    const subject = subjectOf(target, packs, options.mission, terminal);
    const missions = subject.missions.filter(isTestable);
    if (missions.length === 0)
      throw new UnusableInput('There is nothing to test: no mission here has an expect: list.');
    if (options.junit !== undefined) prepareOutput(options.junit);

    const results = missions.map((entry): MissionResult => {
      const startMs = performance.now();
      const outcome = testMission(subject, entry, options, ai, terminal);
      const seconds = (performance.now() - startMs) / 1000;
      const result = { mission: nameOf(entry), file: pathInPack(target, entry.path), ...outcome, seconds };
      if (!options.json) printResult(terminal, result);
      return result;
    });

    const passed = results.filter(hasPassed).length;
    if (options.json) printJson(terminal, jsonOf(results));
    else printLine(terminal, `\n${passed} of ${plural(results.length, 'mission')} passed`);
    if (options.junit !== undefined) writeFile(options.junit, junitXml(results.map(suiteOf)));
    return passed === results.length ? 0 : 1;
  },
};

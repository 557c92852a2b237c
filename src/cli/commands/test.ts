import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { Option } from 'commander';
import {
  didYouMean,
  formatProblem,
  type Library,
  type MissionEntry,
  type Pack,
  readMission,
  type RuleSetName,
} from '../../pack';
import {
  findMission,
  flyForErrors,
  flyTrial,
  hiddenFileWarnings,
  isLink,
  LINK_EXTENSION,
  loadProblemsOf,
  MAX_RUN_SECONDS,
  MAX_SEEDS,
  openLink,
  planOf,
  Run,
  type RunSpec,
  runUnitTests,
  specToTest,
  tallyOf,
  testFlightsOf,
  testPlansOf,
  unitTestFilesOf,
  UnusableInput,
} from '../../run';
import { unrunCoverage } from '../../script';
import { enclosingPack, pathInPack } from '../io/disk';
import { prepareOutput, readTextFile, writeFile } from '../io/file';
import { missionNamed, PackList } from '../io/packs';
import { printJson, printLine, printNotice, showProgress, type Terminal } from '../io/terminal';
import { type CommonOptions, numberIn, repeatable, type Subcommand } from './command';
import { coverageOption, CoverageReport } from './coverage';
import { aiOption, controllersOf, MAX_SEED, playersOption, ruleOptions, startOption } from './run-options';
import {
  allPassed,
  jsonOf,
  junitXml,
  type MissionResult,
  printResult,
  printUnitResult,
  suiteOf,
  totalsText,
  type UnitResult,
  unitSuiteOf,
} from './test-results';

// What the operand of `sortie test` names: a pack, one mission, one file of unit tests or a link.

/** What there is to test. */
export interface Subject {
  readonly library: Library;
  readonly missions: readonly MissionEntry[];
  /** A link's own run, which is flown in place of the one that the mission asks for. */
  readonly spec?: RunSpec;
  /** Files of unit tests, and the pack that holds them. */
  readonly units?: { readonly pack: Pack; readonly paths: readonly string[] };
  /** The pack, if all of it is tested. */
  readonly whole?: Pack;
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
  if (/\.lua$/i.test(target)) {
    if (only.length > 0) throw notPack;
    readTextFile(target);
    const folder = enclosingPack(target);
    const pack = folder ? packs.add(folder) : packs.addLoose(target);
    const path = relative(folder ?? dirname(target), target).replaceAll(sep, '/');
    return { library: packs.library(), missions: [], units: { pack, paths: [path] } };
  }
  const isFile = /\.ya?ml$/i.test(target);
  const isPath = !isFile && existsSync(target);
  const name = isPath ? packs.add(target).id : packs.mission(target);
  const library = packs.library();
  const whole = isFile ? null : library.pack(name);
  if (whole) {
    if (only.length > 0)
      return { library, missions: [...new Set(only)].map((id) => missionNamed(library, `${name}:${id}`)) };
    const missions = library.missions.filter(({ pack }) => pack === name);
    return { library, missions, units: { pack: whole, paths: unitTestFilesOf(whole) }, whole };
  }
  if (!library.findMission(name)) {
    const names = [...library.packs, ...library.missions].map(({ id }) => id);
    throw new UnusableInput(`There is no pack, mission or link "${target}".${didYouMean(target, names)}`);
  }
  if (only.length > 0) throw notPack;
  return { library, missions: [missionNamed(library, name)] };
}

/** The `ai:` line for each `.lua` file that the `runs` entries of a mission file name, by their paths from it. */
function scriptFilesOf(target: string, packs: PackList, given: RunSpec['ai']): Map<string, string> {
  if (!/\.ya?ml$/i.test(target) || !existsSync(target)) return new Map();
  const entries = readMission(readTextFile(target), target).def?.expect.map(({ fields }) => fields) ?? [];
  const paths = [...entries, ...entries.flatMap(({ expect }) => expect)]
    .flatMap((fields) => Object.entries<unknown>(Object(Object(Object(fields).runs).ai)))
    .flatMap(([id, line]) =>
      typeof line === 'string' && /\.lua$/i.test(line) && !Object.hasOwn(given, id) ? line : [],
    );
  return new Map(
    paths.map((path) => [path, packs.controller(isAbsolute(path) ? path : join(dirname(target), path))]),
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
  readonly case: string[];
  readonly seconds?: number;
  readonly coverage?: string;
}

const nameOf = ({ pack, id }: MissionEntry): string => `${pack}:${id}`;

/** One test of a mission: a case, or else the rest of its list. */
interface MissionTest {
  readonly entry: MissionEntry;
  readonly case?: string;
}

/** Where no mission has a list, each is flown for its script errors. One that was rejected is never passed over. */
function testsOf({ library, missions, spec }: Subject, cases: readonly string[]): MissionTest[] {
  const anyListed = missions.some(({ def }) => def?.expect.length);
  const all = missions.flatMap((entry): MissionTest[] => {
    if (!entry.def) return [{ entry }];
    if (anyListed && entry.def.expect.length === 0) return [];
    const plans = testPlansOf(library, entry.def);
    // A link's own run is no case, but a mission that has only cases has nothing else to judge it by.
    const isOwnRun = spec && (spec.case !== undefined || plans[0].case === null) && cases.length === 0;
    return isOwnRun
      ? [{ entry, case: spec.case }]
      : plans.map((plan) => ({ entry, case: plan.case ?? undefined }));
  });
  if (cases.length === 0) return all;
  const known = all.flatMap((each) => each.case ?? []);
  const faulty = all.filter(({ entry }) => !entry.def || planOf(library, entry.def).problems.length > 0);
  const unknown = cases.find((name) => !known.includes(name));
  if (unknown !== undefined && faulty.length === 0)
    throw new UnusableInput(`There is no case "${unknown}".${didYouMean(unknown, known)}`);
  return all.filter((each) =>
    each.case === undefined ? unknown !== undefined && faulty.includes(each) : cases.includes(each.case),
  );
}

function testMission(
  { library, spec: linked }: Subject,
  { entry, case: name }: MissionTest,
  options: Options,
  pilots: (asked: RunSpec['ai']) => RunSpec['ai'],
  coverage: CoverageReport | null,
  terminal: Terminal,
): Pick<MissionResult, 'seeds' | 'starts' | 'tallies' | 'error'> {
  try {
    const { def } = findMission(library, nameOf(entry));
    const plan = planOf(library, def, name);
    if (plan.problems.length > 0) throw new UnusableInput(plan.problems.map(formatProblem).join('\n'));
    const own = linked?.case === name ? linked : undefined;
    const asked = own ?? specToTest(library, nameOf(entry), { case: name });
    const spec = {
      ...asked,
      seconds: plan.seconds ?? options.seconds ?? asked.seconds,
      strict: options.strict ?? asked.strict,
      rules: options.rules ?? (options.strict ? 'game' : asked.rules),
      settings: options.players ? asked.settings : { ...asked.settings, players: false },
      ai: pilots(asked.ai),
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
        const fly = def.expect.length > 0 ? flyTrial : flyForErrors;
        const { coverage: counts, ...trial } = fly(library, { ...flight, coverage: coverage !== null });
        coverage?.add(counts);
        return trial;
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

function testUnits(
  { library, units }: Subject,
  path: string,
  { strict = false, rules }: Options,
  coverage: CoverageReport | null,
): UnitResult['tests'] {
  const result = runUnitTests(library, units!.pack, path, { strict, rules, coverage: coverage !== null });
  coverage?.add(result.coverage);
  return result.tests;
}

function timed<Result>(work: () => Result): Result & { seconds: number } {
  const startMs = performance.now();
  return { ...work(), seconds: (performance.now() - startMs) / 1000 };
}

export const test: Subcommand<Options> = {
  usage: 'test <pack>',
  summary: "check the expectations of a pack, a mission or a link, and run a pack's unit tests",
  options: () => [
    repeatable('--mission <name>', 'test only this mission of the pack; repeatable'),
    repeatable('--case <name>', 'test only the cases of this name; repeatable'),
    aiOption(),
    new Option('--seconds <n>', 'fly no longer than this, where a mission does not say how long').argParser(
      numberIn(0.01, MAX_RUN_SECONDS),
    ),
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
    coverageOption(),
  ],
  act([target], options, terminal) {
    const packs = new PackList(options.pack);
    const given = controllersOf(options.ai, packs);
    const files = scriptFilesOf(target, packs, given);
    const pilots = (asked: RunSpec['ai']): RunSpec['ai'] => ({
      ...Object.fromEntries(Object.entries(asked).map(([id, line]) => [id, files.get(line) ?? line])),
      ...given,
    });
    const subject = subjectOf(target, packs, options.mission, terminal);
    const { library, units, whole } = subject;
    const tests = testsOf(subject, options.case);
    const unitPaths = options.case.length > 0 ? [] : (units?.paths ?? []);
    if (tests.length + unitPaths.length === 0)
      throw new UnusableInput('There is nothing to test: no mission, and no tests/NAME_test.lua.');
    if (options.junit !== undefined) prepareOutput(options.junit);
    const coverage = CoverageReport.start(options.coverage);
    if (whole) coverage?.add(unrunCoverage(library.scripts.filter(({ pack }) => pack === whole.id)));

    // The unit tests are quick, so they come first.
    const unitResults = unitPaths.map((path) => {
      const file = packs.pathOf(units!.pack, path);
      const result = timed(() => ({ file, tests: testUnits(subject, path, options, coverage) }));
      if (!options.json) printUnitResult(terminal, result);
      return result;
    });
    const results = tests.map((each): MissionResult => {
      const result = timed(() => ({
        mission: nameOf(each.entry),
        case: each.case ?? null,
        file: pathInPack(target, each.entry.path),
        ...testMission(subject, each, options, pilots, coverage, terminal),
      }));
      if (!options.json) printResult(terminal, result);
      return result;
    });

    if (options.json) printJson(terminal, jsonOf(results, unitResults));
    else printLine(terminal, `\n${totalsText(results, unitResults)}`);
    if (options.junit !== undefined)
      writeFile(options.junit, junitXml([...unitResults.map(unitSuiteOf), ...results.map(suiteOf)]));
    coverage?.finish(terminal, library, packs, options.json);
    return allPassed(results, unitResults) ? 0 : 1;
  },
};

import { setFlagsFromString } from 'node:v8';
import { Option } from 'commander';
import { TICKS_PER_SECOND } from '../../math';
import { type CampaignEntry, formatProblem, type Library, type Problem, War } from '../../pack';
import {
  campaignOf,
  DEFAULT_SORTIES,
  headlessSpec,
  missionReportOf,
  Recording,
  type RecordingFormat,
  Run,
  RunRecorder,
  type RunSpec,
  specOfSortie,
  specToTest,
  startFileRecorder,
  UnusableInput,
} from '../../run';
import { prepareOutput, writeFile, writeFiles } from '../io/file';
import { missionNamed, PackList } from '../io/packs';
import {
  flyWithProgress,
  printJson,
  printLine,
  printNotice,
  showProgress,
  type Terminal,
} from '../io/terminal';
import { type CommonOptions, numberIn, repeatable, type Subcommand } from './command';
import { coverageOption, CoverageReport } from './coverage';
import { type CampaignOptions, outcomesOf, runCampaign } from './run-campaign';
import { csvOf } from './run-csv';
import { craftIn, entityNamed, type Moment, momentOf, printMoment, tickOf, usualSubject } from './run-moment';
import {
  aiOption,
  controllersOf,
  type RunOptions,
  runOptions,
  specFrom,
  warnOfUnreadParams,
} from './run-options';
import { clockOf, printSummary, statusOf } from './run-summary';

interface Options extends CommonOptions, RunOptions, CampaignOptions {
  readonly ai: string[];
  readonly record: string[];
  readonly case?: string;
  readonly at?: number;
  readonly of: string[];
  readonly target?: string;
  readonly csv?: string;
  readonly values: string[];
  readonly coverage?: string;
  readonly full?: boolean;
  readonly missionReport?: string;
}

const MAX_SORTIES = 1000;

/** The mission's own warnings, and the files that its user's packs had to reject. A loose file's neighbours are no pack. */
function problemsOf(library: Library, { problems }: { problems: readonly Problem[] }): Problem[] {
  const own = problems.filter(({ severity }) => severity === 'warning');
  const rejected = library.packs.flatMap((pack) =>
    pack.bundled || pack.loose ? [] : pack.problems.filter(({ severity }) => severity === 'error'),
  );
  return [...own, ...rejected];
}

function formatOf(path: string): RecordingFormat {
  const extension = /\.(sortie|zip\.acmi|acmi)$/i.exec(path)?.[1].toLowerCase();
  if (!extension)
    throw new UnusableInput(`--record takes a file that ends in .sortie, .acmi or .zip.acmi, not ${path}.`);
  return extension as RecordingFormat;
}

function refuseIdleFlags({ at, of, target, csv, values }: Options): void {
  if (target !== undefined && at === undefined) throw new UnusableInput('--target goes with --at.');
  if (values.length > 0 && csv === undefined) throw new UnusableInput('--values goes with --csv.');
  if (of.length > 0 && at === undefined && csv === undefined)
    throw new UnusableInput('--of goes with --at or --csv.');
}

function refuseFlags(names: readonly string[], isGiven: (option: string) => boolean, why: string): void {
  const name = names.find(isGiven);
  if (name) throw new UnusableInput(`--${name} ${why}.`);
}

/** What the game's server flies for a campaign that it has no save of. */
function firstSortieOf(campaign: CampaignEntry, base: RunSpec): RunSpec {
  const sortie = new War(campaignOf(campaign)).nextSortie();
  if (!sortie) throw new UnusableInput(`The campaign ${campaign.path} has no sortie to start with.`);
  return specOfSortie(campaign, sortie, base);
}

/** The first flight of a case's test, with whatever the flags change. */
function specOfCase(
  library: Library,
  given: RunSpec,
  name: string,
  isGiven: (option: string) => boolean,
): RunSpec {
  const asked = specToTest(library, given.mission, { case: name, ai: given.ai });
  return {
    ...given,
    case: name,
    ai: asked.ai,
    seed: isGiven('seed') ? given.seed : asked.seed,
    seconds: isGiven('seconds') ? given.seconds : asked.seconds,
    strict: given.strict || asked.strict,
    rules: given.rules ?? (given.strict ? null : asked.rules),
  };
}

/** Flies the run as the page does, into a recording, for as long as `--at` and `--csv` need. */
function lookInto(
  library: Library,
  spec: RunSpec,
  { at, of, target, csv, values }: Options,
  terminal: Terminal,
): { moments?: Moment[]; table?: string } {
  if (at === undefined && csv === undefined) return {};
  const recorder = new RunRecorder(library, spec);
  const recording = new Recording(recorder.header, Infinity);
  const end = csv === undefined ? at! + 1 : Infinity;
  const progress = showProgress(
    terminal,
    Math.ceil(Math.min(spec.seconds, end / TICKS_PER_SECOND)),
    'seconds recorded',
  );
  while (!recorder.done && recorder.tick < end) {
    recorder.advance(Math.min(TICKS_PER_SECOND, end - recorder.tick));
    progress.update(Math.floor(recorder.tick / TICKS_PER_SECOND));
  }
  progress.stop();
  recording.apply(recorder.takeUpdate());
  const { lastTick } = recording;
  if (at !== undefined && at > lastTick)
    throw new UnusableInput(
      `--at is past the run's last tick, which is ${lastTick}t, at ${clockOf(lastTick)}.`,
    );

  const names = [...new Set(of)];
  const chosen = names.map((name) => entityNamed(recording, name));
  const ids = (
    chosen.length > 0 ? chosen : craftIn(recording).filter(({ category }) => category !== 'effect')
  ).map(({ id }) => id);
  return {
    moments:
      at === undefined
        ? undefined
        : (names.length > 0 ? names : [usualSubject(recorder, at)]).map((name) =>
            momentOf(recorder, recording, at, name, target),
          ),
    table: csv === undefined ? undefined : csvOf(recording, ids, values),
  };
}

/**
 * The engine lets a heap grow to four times what is alive in it. With more objects than this, that is gigabytes, so it
 * is told to collect sooner. A smaller flight would only lose time by that.
 */
const CROWD = 400;

export const run: Subcommand<Options> = {
  usage: 'run <mission>',
  summary: 'fly a mission, a template or a campaign: name it, or give its .yaml file',
  options: () => [
    aiOption(),
    repeatable(
      '--record <file>',
      'save the run as a .sortie replay, or for Tacview as .acmi or .zip.acmi; repeatable',
    ),
    new Option('--full', 'list every entity, shot and engagement, and the whole log'),
    new Option('--case <name>', "fly this case of the mission's expect: list, with its commands"),
    new Option(
      '--at <time>',
      'show one tick of an aircraft: the lines that ran, their values, and what it could see and shoot',
    ).argParser(tickOf),
    new Option('--csv <file>', 'write values for each tick'),
    repeatable('--of <id>', 'the aircraft for --at and --csv; repeatable'),
    new Option('--target <id>', 'whom --at asks about; by default the nearest enemy'),
    repeatable(
      '--values <names>',
      "the columns for --csv, such as altitude,g or a script's plot; repeatable",
    ),
    coverageOption(),
    new Option(
      '--mission-report <file>',
      "fly as the game's headless server does, and write its JSON report",
    ),
    new Option(
      '--sorties <n>',
      `fly so many of a campaign's sorties; by default, to the end of its story or ${DEFAULT_SORTIES}`,
    ).argParser(numberIn(1, MAX_SORTIES, { whole: true })),
    new Option(
      '--assume <outcomes>',
      "give a campaign's sorties these outcomes unflown, such as failure,success; the last repeats",
    ).argParser(outcomesOf),
    ...runOptions(),
  ],
  act([name], options, terminal, isGiven) {
    refuseIdleFlags(options);
    const packs = new PackList(options.pack);
    const ai = controllersOf(options.ai, packs);
    const asked = specFrom(packs.mission(name), options, ai);
    const library = packs.library();
    const campaign = library.findMission(asked.mission) ? null : library.findCampaign(asked.mission);
    if (campaign) {
      campaignOf(campaign);
      const single = ['record', 'full', 'case', 'at', 'csv', 'coverage', 'start'];
      refuseFlags(single, isGiven, 'goes with one mission or template, not with a campaign');
    }
    for (const problem of problemsOf(library, campaign ?? missionNamed(library, asked.mission)))
      printNotice(terminal, formatProblem(problem));
    const { missionReport } = options;
    if (campaign && missionReport === undefined)
      return runCampaign(library, campaign, asked, options, terminal);
    refuseFlags(['sorties', 'assume'], isGiven, 'goes with a campaign, and not with --mission-report');
    const given = campaign ? firstSortieOf(campaign, asked) : asked;
    const chosen = options.case === undefined ? given : specOfCase(library, given, options.case, isGiven);
    const spec = missionReport === undefined ? chosen : headlessSpec(chosen);

    const objects = library.findMission(spec.mission)?.def?.objects.length ?? 0;
    if (objects > CROWD) setFlagsFromString('--heap-growing-percent=15');
    const formats = options.record.map(formatOf);
    const counted = { ...spec, coverage: options.coverage !== undefined };
    const recorder = formats.length > 0 ? startFileRecorder(library, counted, ...formats) : null;
    const flight = recorder?.run ?? Run.start(library, counted);
    [...options.record, options.csv ?? [], missionReport ?? []].flat().forEach(prepareOutput);
    const coverage = CoverageReport.start(options.coverage);

    const { moments, table } = lookInto(library, spec, options, terminal);
    if (table !== undefined) writeFile(options.csv!, table);
    if (moments && !options.json) {
      moments.forEach((moment, place) => {
        if (place > 0) printLine(terminal);
        printMoment(terminal, moment, library, options.full);
      });
      if (!recorder && !coverage && missionReport === undefined) return 0;
    }
    const report = flyWithProgress(terminal, flight, recorder?.step);

    for (const problem of flight.world.stage.catalog.tileProblems())
      printNotice(terminal, formatProblem(problem));
    warnOfUnreadParams(terminal, [flight]);
    if (options.json) printJson(terminal, { ...report, ...(moments && { at: moments }) });
    else if (!moments) printSummary(terminal, report, options.full);
    // After the report, so that a failed write does not lose that too.
    if (missionReport !== undefined) writeFile(missionReport, missionReportOf(flight));
    writeFiles(options.record.map((path) => [path, recorder!.finish(formatOf(path))]));
    coverage?.add(flight.coverage);
    coverage?.finish(terminal, library, packs, options.json);
    // The game's server ends with 0 whenever the mission has loaded.
    if (missionReport !== undefined) return 0;
    const { mission, catalog } = flight.world.stage;
    return mission.objects.every(({ type }) => catalog.entity(type)) ? statusOf(report) : 1;
  },
};

import { Option } from 'commander';
import { formatProblem, type Library, type Problem } from '../../pack';
import { type RecordingFormat, Run, startFileRecorder, UnusableInput } from '../../run';
import { prepareOutput, writeFiles } from '../io/file';
import { missionNamed, PackList } from '../io/packs';
import { flyWithProgress, printJson, printNotice } from '../io/terminal';
import { type CommonOptions, repeatable, type Subcommand } from './command';
import {
  aiOption,
  controllersOf,
  type RunOptions,
  runOptions,
  specFrom,
  warnOfUnreadParams,
} from './run-options';
import { printSummary, statusOf } from './run-summary';

interface Options extends CommonOptions, RunOptions {
  readonly ai: string[];
  readonly record: string[];
  readonly full?: boolean;
}

/** The mission's own warnings, and the files that its user's packs had to reject. A loose file's neighbours are no pack. */
function problemsOf(library: Library, mission: string): Problem[] {
  const own = missionNamed(library, mission).problems.filter(({ severity }) => severity === 'warning');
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

export const run: Subcommand<Options> = {
  usage: 'run <mission>',
  summary: 'fly one mission: name it, or give its .yaml file',
  options: () => [
    aiOption(),
    repeatable(
      '--record <file>',
      'save the run as a .sortie replay, or for Tacview as .acmi or .zip.acmi; repeatable',
    ),
    new Option('--full', 'list every entity, shot and engagement, and the whole log'),
    ...runOptions(),
  ],
  act([name], options, terminal) {
    const packs = new PackList(options.pack);
    const ai = controllersOf(options.ai, packs);
    const spec = specFrom(packs.mission(name), options, ai);
    const library = packs.library();
    for (const problem of problemsOf(library, spec.mission)) printNotice(terminal, formatProblem(problem));

    const formats = options.record.map(formatOf);
    const recorder = formats.length > 0 ? startFileRecorder(library, spec, ...formats) : null;
    const flight = recorder?.run ?? Run.start(library, spec);
    options.record.forEach(prepareOutput);
    const report = flyWithProgress(terminal, flight, recorder?.step);

    for (const problem of flight.world.stage.catalog.tileProblems())
      printNotice(terminal, formatProblem(problem));
    warnOfUnreadParams(terminal, [flight]);
    if (options.json) printJson(terminal, report);
    else printSummary(terminal, report, options.full);
    // After the report, so that a failed write does not lose that too.
    writeFiles(options.record.map((path) => [path, recorder!.finish(formatOf(path))]));
    const { mission, catalog } = flight.world.stage;
    return mission.objects.every(({ type }) => catalog.entity(type)) ? statusOf(report) : 1;
  },
};

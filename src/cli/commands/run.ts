import { TICKS_PER_SECOND } from '../../math';
import { formatProblem, type Library, type Problem } from '../../pack';
import { findMission, flyToEnd, Run } from '../../run';
import { type CommonOptions, repeatable, type Subcommand } from '../command';
import { PackList } from '../packs';
import { showProgress } from '../progress';
import { type RunOptions, runOptions, specFrom, splitAssignment } from '../run-options';
import { printSummary, statusOf } from '../summary';
import { printJson, printNotice } from '../terminal';

interface Options extends CommonOptions, RunOptions {
  readonly ai: string[];
}

/** The mission's own warnings, and the files that its user's packs had to reject. */
function problemsOf(library: Library, mission: string): Problem[] {
  const own = findMission(library, mission).problems.filter(({ severity }) => severity === 'warning');
  const rejected = library.packs.flatMap((pack) =>
    pack.bundled ? [] : pack.problems.filter(({ severity }) => severity === 'error'),
  );
  return [...own, ...rejected];
}

export const run: Subcommand<Options> = {
  usage: 'run <mission>',
  summary: 'fly a mission, given by name or as a .yaml file',
  options: () => [
    repeatable(
      '--ai <id=line>',
      "replace an object's controller with an ai: line or a .lua file; repeatable",
    ),
    ...runOptions(),
  ],
  act([name], options, terminal) {
    const packs = new PackList(options.pack);
    const ai = options.ai
      .map((text) => splitAssignment('--ai', text))
      .map(([id, line]) => [id, packs.controller(line)]);
    const spec = specFrom(packs.mission(name), options, Object.fromEntries(ai));
    const library = packs.library();
    for (const problem of problemsOf(library, spec.mission)) printNotice(terminal, formatProblem(problem));

    const flight = Run.start(library, spec);
    const progress = showProgress(terminal, Math.ceil(spec.seconds), 'seconds');
    const report = flyToEnd(flight, () => {
      if (flight.tick % TICKS_PER_SECOND === 0) progress.update(flight.tick / TICKS_PER_SECOND);
    });
    progress.stop();

    for (const problem of flight.world.stage.catalog.tileProblems())
      printNotice(terminal, formatProblem(problem));
    if (options.json) printJson(terminal, report);
    else printSummary(terminal, flight, report);
    return statusOf(report);
  },
};

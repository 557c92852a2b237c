import { compareText } from '../../math';
import { checkTerrain, inline, type Pack, PackError, type Problem, type Severity } from '../../pack';
import { expectationProblems } from '../../run';
import { lintPack, type LintProblem } from '../../script';
import { pathInPack } from '../io/disk';
import { PackList } from '../io/packs';
import { plural, printJson, printLine } from '../io/terminal';
import type { CommonOptions, Subcommand } from './command';

/** One entry of the JSON. `rule` is a lint rule's name or the kind of a fault in the pack. */
interface Row {
  file: string;
  line: number;
  column: number;
  severity: Severity;
  rule: string;
  message: string;
}

export const check: Subcommand<CommonOptions> = {
  usage: 'check <pack>',
  summary: 'validate a pack and lint its scripts',
  act([path], options, terminal) {
    const { id, problems } = examine(path, new PackList(options.pack));
    const rows = problems
      .map(rowOf)
      .sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
    const [errors, warnings, notes] = ['error', 'warning', 'note'].map(
      (wanted) => rows.filter(({ severity }) => severity === wanted).length,
    );

    if (options.json) printJson(terminal, { pack: id, errors, warnings, notes, problems: rows });
    else {
      for (const { file, line, column, severity, rule, message } of rows) {
        printLine(
          terminal,
          inline(`${pathInPack(path, file)}:${line}:${column}: ${severity}: ${message} [${rule}]`),
        );
      }
      const tally = [plural(errors, 'error'), plural(warnings, 'warning'), plural(notes, 'note')].join(', ');
      printLine(terminal, `${inline(id ?? path)}: ${rows.length > 0 ? tally : 'no problems'}`);
    }
    return errors > 0 ? 1 : 0;
  },
};

function examine(path: string, packs: PackList): { id: string | null; problems: (Problem | LintProblem)[] } {
  let pack: Pack;
  try {
    pack = packs.add(path);
  } catch (error) {
    // A faulty manifest is a problem found; a missing one means that this is no pack.
    const faults = faultsBehind(error);
    if (!faults) throw error;
    return { id: null, problems: faults };
  }
  const library = packs.library();
  return {
    id: pack.id,
    problems: [
      ...library.problems(pack.id),
      ...expectationProblems(library, pack.id),
      ...checkTerrain(pack),
      ...lintPack(library, pack.id),
    ],
  };
}

function faultsBehind(error: unknown): Problem[] | undefined {
  if (!(error instanceof PackError)) return undefined;
  return Array.isArray(error.cause) ? error.cause : faultsBehind(error.cause);
}

function rowOf(problem: Problem | LintProblem): Row {
  const { file, line, column, severity, message } = problem;
  return { file, line, column, severity, rule: 'rule' in problem ? problem.rule : problem.code, message };
}

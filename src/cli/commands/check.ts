import { Option } from 'commander';
import { compareText } from '../../math';
import {
  checkTerrain,
  inline,
  loadProblems,
  RULE_SET_NAMES,
  type RuleSetName,
  type Pack,
  PackError,
  type Problem,
  type Severity,
} from '../../pack';
import { defaultRuleSet, expectationProblems } from '../../run';
import { lintPack, type LintProblem } from '../../script';
import { RULE_SETS } from '../../sim';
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

/** A note on how the pack looks, or on a file that Sortie passes over. No script or mission can mend it. */
function isIdle({ severity, rule }: Row): boolean {
  return severity === 'note' && (rule === 'missing-asset' || rule === 'ignored');
}

function foldedText(rows: readonly Row[]): string {
  const count = (rule: string): number => rows.filter((row) => row.rule === rule).length;
  const parts = [
    count('missing-asset') > 0 && `${count('missing-asset')} on missing textures and models`,
    count('ignored') > 0 && `${count('ignored')} on files that are not flown`,
  ];
  return `Notes with no bearing on a flight, which --all lists: ${parts.filter(Boolean).join(', ')}.`;
}

export const check: Subcommand<CommonOptions & { readonly rules?: RuleSetName; readonly all?: boolean }> = {
  usage: 'check <pack>',
  summary: 'validate a pack and lint its scripts',
  options: () => [
    new Option(
      '--rules <set>',
      'with game, also what the game cannot load; by default the pack decides',
    ).choices(RULE_SET_NAMES),
    new Option('--all', 'also list the notes that have no bearing on a flight, such as missing textures'),
  ],
  act([path], options, terminal) {
    const { id, problems } = examine(path, new PackList(options.pack), options.rules);
    const rows = problems
      .map(rowOf)
      .sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
    const [errors, warnings, notes] = ['error', 'warning', 'note'].map(
      (wanted) => rows.filter(({ severity }) => severity === wanted).length,
    );

    if (options.json) printJson(terminal, { pack: id, errors, warnings, notes, problems: rows });
    else {
      const folded = options.all ? [] : rows.filter(isIdle);
      for (const { file, line, column, severity, rule, message } of rows.filter(
        (row) => options.all || !isIdle(row),
      )) {
        printLine(
          terminal,
          inline(`${pathInPack(path, file)}:${line}:${column}: ${severity}: ${message} [${rule}]`),
        );
      }
      if (folded.length > 0) printLine(terminal, foldedText(folded));
      const tally = [plural(errors, 'error'), plural(warnings, 'warning'), plural(notes, 'note')].join(', ');
      printLine(terminal, `${inline(id ?? path)}: ${rows.length > 0 ? tally : 'no problems'}`);
    }
    return errors > 0 ? 1 : 0;
  },
};

function examine(
  path: string,
  packs: PackList,
  rules?: RuleSetName,
): { id: string | null; problems: (Problem | LintProblem)[] } {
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
  const { scriptLoading } = RULE_SETS[rules ?? defaultRuleSet(library, pack)];
  const unloadable = scriptLoading ? loadProblems(library, pack) : [];
  // Lint has a note of its own on a borrowed module.
  const isSaid = ({ rule, severity, file }: LintProblem): boolean =>
    scriptLoading &&
    rule === 'missing-module' &&
    severity === 'note' &&
    unloadable.some((each) => each.file === file);
  return {
    id: pack.id,
    problems: [
      ...library.problems(pack.id),
      ...expectationProblems(library, pack.id),
      ...checkTerrain(pack),
      ...unloadable,
      ...lintPack(library, pack.id).filter((problem) => !isSaid(problem)),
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

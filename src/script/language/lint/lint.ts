// Runs each `Rule` over a script, and drops what the script has silenced. The rules are grouped in files by subject,
// and clues.ts holds the questions that several of them ask.
import type { Analysis, SourceFile } from '../../../lua/analysis';
import type { Library, Severity } from '../../../pack';
import { projectOf, type Range, rangeOf, type TextEdit } from '../project';
import { argumentCount, argumentType, unknownChoice } from './arguments';
import { neverTrue } from './conditions';
import { controlKey, controlValue } from './controls';
import { worldLevel, wrongDirection } from './directions';
import { endlessLoop, unreachable, unused } from './flow';
import {
  bankToTurn,
  contactFaction,
  contactReacted,
  coordinatedRudder,
  flatTarget,
  groundTruth,
  yAsAltitude,
} from './flying';
import { entryPoint, missingModule, sortieOnly, undefinedName, unknownField } from './names';
import type { Finding, Fix, Rule } from './rule';
import { syntaxErrors } from './syntax';

export const RULES: readonly Rule[] = [
  entryPoint,
  missingModule,
  undefinedName,
  unknownField,
  unknownChoice,
  argumentCount,
  argumentType,
  controlKey,
  controlValue,
  endlessLoop,
  unused,
  unreachable,
  neverTrue,
  sortieOnly,
  yAsAltitude,
  flatTarget,
  worldLevel,
  wrongDirection,
  bankToTurn,
  coordinatedRudder,
  contactReacted,
  contactFaction,
  groundTruth,
];

export interface LintProblem extends Range {
  readonly pack: string;
  /** From the pack's root. */
  readonly file: string;
  readonly severity: Severity;
  readonly rule: string;
  readonly message: string;
  /** A cure first, where one is known, and then the ways to silence it. */
  readonly fixes: readonly { readonly title: string; readonly cures: boolean; readonly edit: TextEdit }[];
}

/** Nobody reads more of one kind in one file, and each can cost a search for a near name. */
const FINDINGS_PER_RULE = 200;

/** Lints every script of a pack. */
export function lintPack(library: Library, packId: string): LintProblem[] {
  const project = projectOf(library);
  const scripts = library.scripts.filter(({ pack }) => pack === packId);
  return scripts.flatMap((script) => lint(project.analyse(script), library));
}

/** The problems of one script, from top to bottom. */
export function lint(analysis: Analysis, library: Library): LintProblem[] {
  const { file } = analysis;
  const silences = new Silences(file);
  const problems: LintProblem[] = [];

  const add = (rule: string, { span, severity, message, fix }: Finding, silencers: Fix[] = []) => {
    const fixes = [...(fix ? [fix] : []), ...silencers].map((each) => ({
      title: each.title,
      cures: each === fix,
      edit: { ...rangeOf(file, each.span), text: each.text },
    }));
    problems.push({
      pack: file.pack,
      file: file.path,
      ...rangeOf(file, span),
      severity,
      rule,
      message,
      fixes,
    });
  };

  for (const finding of syntaxErrors(file)) add('syntax', finding);
  const broken = file.tree.problems.find(({ kind }) => kind === 'grammar');
  const brokenLine = broken ? file.lines.lineAt(broken.start) : Infinity;

  for (const rule of RULES) {
    if (silences.covers(rule.name) || (broken && rule.needsWholeFile)) continue;
    let count = 0;
    for (const finding of rule.check(analysis, library)) {
      const line = file.lines.lineAt(finding.span.start);
      // Half-typed code is noticed on the line after it, and what follows is a guess.
      const trusted = file.lines.lineAt(finding.span.end) < brokenLine - 1;
      if (trusted && !silences.covers(rule.name, line))
        add(rule.name, finding, silences.fixesFor(rule.name, line));
      if (++count === FINDINGS_PER_RULE) break;
    }
  }
  return problems.sort((a, b) => a.line - b.line || a.column - b.column);
}

const DIRECTIVE = /\bsortie: *allow(-file)? +([\w-]+(?: *, *[\w-]+)*)/;

/**
 * The comments that turn rules off: `-- sortie: allow a, b` after a line's code or alone on the line above, and
 * `-- sortie: allow-file a, b` anywhere.
 */
class Silences {
  private readonly everywhere = new Set<string>();
  private readonly byLine = new Set<string>();

  constructor(private readonly file: SourceFile) {
    let run: { top: number; subject: number } | undefined;
    for (const comment of file.tree.comments.toReversed()) {
      const line = file.lines.lineAt(comment.start);
      const alone = file.text.slice(file.lines.startOf(line), comment.start).trim() === '';
      // A run of comment lines all speak of the code below it.
      const subject = !alone ? line : run?.top === line + 1 ? run.subject : line + 1;
      run = alone ? { top: line, subject } : undefined;
      const [, wholeFile, list] = DIRECTIVE.exec(file.textOf(comment)) ?? [];
      for (const rule of list?.split(/ *, */) ?? []) {
        if (wholeFile) this.everywhere.add(rule);
        else this.byLine.add(`${subject} ${rule}`);
      }
    }
  }

  covers(rule: string, line?: number): boolean {
    return this.everywhere.has(rule) || this.byLine.has(`${line} ${rule}`);
  }

  fixesFor(rule: string, line: number): Fix[] {
    const start = this.file.lines.startOf(line);
    const indent = /^[ \t]*/.exec(this.file.text.slice(start, start + 200))![0];
    return [
      {
        title: `Allow ${rule} on this line`,
        span: { start, end: start },
        text: `${indent}-- sortie: allow ${rule}\n`,
      },
      {
        title: `Allow ${rule} in this file`,
        span: { start: 0, end: 0 },
        text: `-- sortie: allow-file ${rule}\n`,
      },
    ];
  }
}

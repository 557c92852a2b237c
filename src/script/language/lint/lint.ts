import type { Analysis } from '../../../lua/analysis';
import type { Library, Severity } from '../../../pack';
import { projectOf } from '../project';
import { type Range, rangeOf, type TextEdit } from '../ranges';
import type { Finding, Fix } from './rule';
import { RULES } from './rules';
import { Silences } from './silences';
import { syntaxErrors } from './syntax';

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

import {
  type Analysis,
  Guards,
  type Name,
  placeIn,
  raisesOnNil,
  REPLACEMENTS,
  variablesAt,
  WITHHELD,
} from '../../../../lua/analysis';
import { ENVIRONMENT, STATE } from '../../environment';
import { hasHiddenGlobals, isEverWritten, likelyName, stateAt } from '../clues';
import { type Finding, type Rule, suggesting } from '../rule';

export const undefinedName: Rule = {
  name: 'undefined-name',
  summary: 'A name that is neither a local, a part of the API, nor a global that some script sets.',
  needsWholeFile: true,
  *check(analysis) {
    const { file } = analysis;
    if (file.tree.variables.some(({ name }) => name === '_ENV')) return;
    let hidden: boolean | undefined;

    for (const [name, mentions] of file.globals) {
      if (analysis.global(name)) continue;
      hidden ??= hasHiddenGlobals(analysis);
      if (hidden && isEverWritten(analysis, name)) continue;
      const uses = mentions.filter((mention) => mention.kind === 'name');
      const guards = new Guards(uses);
      // A module may be given its globals by a script in another pack.
      const isWhole = !hidden && [...ENVIRONMENT.entryPoints.keys()].some((entry) => analysis.global(entry));

      for (const use of uses) {
        if (guards.covers(use)) continue;
        const finding = describe(analysis, use);
        if (raisesOnNil(use) || isRequiredArgument(analysis, use)) {
          yield { ...finding, severity: isWhole ? 'error' : 'warning' };
        } else if (!WITHHELD.has(name) && !REPLACEMENTS.has(name)) {
          // A switch such as `if DEBUG then` is there to be left unset.
          yield { ...finding, severity: finding.fix || use.parent?.kind === 'call' ? 'warning' : 'note' };
        }
      }
    }
  },
};

function describe(analysis: Analysis, use: Name): Omit<Finding, 'severity'> {
  const { file } = analysis;
  const { name } = use;
  if (WITHHELD.has(name)) return { span: use, message: `Scripts have no '${name}', here or in the game.` };
  const message = `'${name}' is not defined, so it is nil.`;
  const state = STATE.fields.has(name) ? stateAt(analysis, use) : undefined;
  if (state) return suggesting(`${state}.${name}`, use, message);

  const later = file.tree.body.statements
    .flatMap((statement) =>
      statement.kind === 'function-declaration'
        ? statement.name
        : statement.kind === 'declaration'
          ? statement.names
          : [],
    )
    .find((word) => word.name === name && word.start > use.start);
  if (later) {
    const line = file.lines.lineAt(later.start);
    return {
      span: use,
      message: `${message} The local on line ${line} must be declared above its first use.`,
    };
  }

  const inModule = [...ENVIRONMENT.globals.values()].find((module) => {
    const type = module.type();
    return (
      type?.kind === 'table' &&
      type.fields.has(name) &&
      use.parent?.kind === 'call' &&
      use.parent.callee === use
    );
  });
  const known = [
    ...variablesAt(file, use.start).map((variable) => variable.name),
    ...analysis.withModules().flatMap((module) => [...module.file.assignedGlobals.keys()]),
    ...ENVIRONMENT.globals.keys(),
  ];
  const near = REPLACEMENTS.get(name) ?? (inModule ? `${inModule.name}.${name}` : likelyName(name, known));
  return suggesting(near, use, message);
}

function isRequiredArgument(analysis: Analysis, use: Name): boolean {
  const call = use.parent;
  if (call?.kind !== 'call') return false;
  const invocation = analysis.expectations.invocationOf(call);
  const parameter = invocation?.parameters[placeIn(call.arguments, use)];
  if (!invocation?.type.native || !parameter) return false;
  return !parameter.optional && parameter.written !== 'boolean' && parameter.written !== 'any';
}

// Questions that several rules ask of a script.
import {
  type Analysis,
  type Call,
  type Expression,
  Guards,
  type Node,
  requiredName,
  sourceOf,
  variablesAt,
} from '../../../lua/analysis';
import { nearestName } from '../../../pack';
import { STATE, STICK } from '../environment';

/** The calls of the named API functions, under whatever names the script has given them. */
export function callsOf(analysis: Analysis, ...names: string[]): Call[] {
  return analysis.file.all('call').filter((call) => names.includes(providedName(analysis, call) ?? ''));
}

/** Such as `guidance.altitude`; undefined for a script's own function. */
export function providedName(analysis: Analysis, { callee }: Call): string | undefined {
  const type = analysis.typeOf(callee);
  return type?.kind === 'function' ? type.provided?.name : undefined;
}

/** The variable that holds the entity's `state` at a node, for writing a fix. */
export function stateAt(analysis: Analysis, node: Node): string | undefined {
  const states = variablesAt(analysis.file, node.start).filter((variable) => {
    const type = analysis.variable(variable)?.type();
    return type?.kind === 'table' && type.name === STATE.name;
  });
  return (states.find(({ kind }) => kind === 'parameter') ?? states[0])?.name;
}

/** Whether any script that shares this one's state sets a field of this name, on any table. */
export function isEverWritten(analysis: Analysis, field: string): boolean {
  return (
    analysis.file.fieldsWritten.has(field) ||
    analysis.relatives().some(({ file }) => file.fieldsWritten.has(field))
  );
}

export function isEverRead(analysis: Analysis, field: string): boolean {
  return (
    analysis.file.fieldsRead.has(field) || analysis.relatives().some(({ file }) => file.fieldsRead.has(field))
  );
}

/** Whether globals may be made or read in ways that the source does not show. */
export function hasHiddenGlobals(analysis: Analysis): boolean {
  return analysis.relatives().some(({ file, project }) => {
    const isPlainCall = ({ parent }: Node) => {
      const name = parent?.kind === 'call' ? requiredName(parent) : undefined;
      return name && project.module(name.value, file);
    };
    return (
      ['_G', '_ENV', 'load'].some((name) => file.globals.has(name)) ||
      !(file.globals.get('require') ?? []).every(isPlainCall)
    );
  });
}

/** Any short name is a slip for any other, so those get no suggestion. */
export function likelyName(name: string, candidates: Iterable<string>): string | null {
  return name.length < 3 ? null : nearestName(name, candidates);
}

export function withoutParentheses(expression: Expression): Expression {
  while (expression.kind === 'parenthesised') expression = expression.inner;
  return expression;
}

/** Whether a failure here is caught by a `pcall` around it. */
export function isProtected(node: Node): boolean {
  return new Guards([]).covers(node);
}

/** Whether the script, or one that it works with, moves the stick. A referee does not. */
export function isPilot(analysis: Analysis): boolean {
  return STICK.some((key) => isEverWritten(analysis, key));
}

/** The value of a local that is set once; otherwise the expression itself. */
export function original(node: Expression): Expression {
  const variable = node.kind === 'name' ? node.variable : undefined;
  const source = variable?.kind === 'local' ? sourceOf(variable.declaration) : undefined;
  return source?.result === 0 && !variable!.reassigned ? source.value : node;
}

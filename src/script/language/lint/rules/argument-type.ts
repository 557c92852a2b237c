import type { Analysis, Expression, Parameter } from '../../../../lua/analysis';
import type { Rule } from '../rule';

export const argumentType: Rule = {
  name: 'argument-type',
  summary: 'An argument of an API function that is plainly of the wrong type.',
  *check(analysis) {
    for (const call of analysis.file.all('call')) {
      const invocation = analysis.expectations.invocationOf(call);
      if (!invocation?.type.native) continue;
      const { type, parameters } = invocation;
      const name = type.provided!.name;
      const { callee } = call;
      if (callee.kind === 'member' && callee.method) {
        if (type.parameters.length === 0) continue;
        const fix = {
          title: "Call it with '.'",
          span: { start: callee.object.end, end: callee.name.start },
          text: '.',
        };
        yield {
          span: callee,
          severity: 'warning',
          message: `With a colon, '${name}' gets its own table as its first argument.`,
          fix,
        };
        continue;
      }
      // With one left out, the rest are all in the wrong places, and the count says why.
      if (parameters.slice(call.arguments.length).some(({ optional }) => !optional)) continue;
      for (const [place, argument] of call.arguments.slice(0, parameters.length).entries()) {
        const parameter = parameters[place];
        const wrong = wrongType(analysis, argument, parameter);
        if (!wrong) continue;
        const message = `'${name}' wants ${parameter.written} for '${parameter.name}', but this is ${wrong}.`;
        yield { span: argument, severity: 'warning', message };
      }
    }
  },
};

/** What the argument is, if that cannot be what is wanted. */
function wrongType(analysis: Analysis, argument: Expression, parameter: Parameter): string | undefined {
  const wanted = parameter.type();
  if (!wanted || wanted.kind === 'boolean') return undefined;
  if (argument.kind === 'nil') return parameter.optional ? undefined : 'nil';
  const given = isCertain(analysis, argument) ? analysis.typeOf(argument) : undefined;
  if (!given) return undefined;

  if (given.kind === 'table' && wanted.kind === 'table') {
    return given.closed && wanted.closed && given !== wanted ? given.name : undefined;
  }
  const numeric = (kind: string) => kind === 'number' || kind === 'integer';
  if (
    given.kind === wanted.kind ||
    (numeric(given.kind) && (numeric(wanted.kind) || wanted.kind === 'string'))
  ) {
    return undefined;
  }
  const converts =
    given.kind === 'string' &&
    numeric(wanted.kind) &&
    (argument.kind !== 'string' || /\d/.test(argument.value));
  return converts ? undefined : (given.kind === 'table' && given.name) || given.kind;
}

/** A variable, or a field of the script's own, may hold something else by the time of the call. */
function isCertain(analysis: Analysis, node: Expression): boolean {
  if (node.kind === 'name') return node.variable?.kind === 'parameter' && !node.variable.reassigned;
  if (node.kind === 'member') return analysis.bindingOf(node)?.origin === undefined;
  if (node.kind === 'call') return analysis.expectations.invocationOf(node)?.type.provided !== undefined;
  return ['number', 'string', 'true', 'false', 'table', 'function'].includes(node.kind);
}

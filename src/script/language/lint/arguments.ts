import {
  type Analysis,
  type Call,
  type Expression,
  isMultiple,
  type Parameter,
  type StringLiteral,
} from '../../../lua/analysis';
import { nearestName } from '../../../pack';
import { isProtected, stateAt } from './clues';
import { type Fix, replaceWith, type Rule } from './rule';

export const argumentCount: Rule = {
  name: 'argument-count',
  summary: 'A call with too few arguments for the API or for its annotations, or with too many.',
  *check(analysis) {
    const { file, expectations } = analysis;
    for (const call of file.all('call')) {
      const invocation = expectations.invocationOf(call);
      if (!invocation || isReplaced(call.callee)) continue;
      const { type, parameters } = invocation;
      const given = call.arguments.length;
      const needed = parameters.findLastIndex(({ optional }) => !optional) + 1;
      const tooFew = given < needed && !givesSeveral(analysis, call);
      // A function with no parameters is often a stand-in, to be replaced by one that has them.
      const tooMany = given > parameters.length && !type.variadic && (type.provided || parameters.length > 0);
      if (!tooFew && !tooMany) continue;

      const name = type.provided?.name ?? file.textOf(call.callee);
      const list = (tooFew ? parameters.slice(0, needed) : parameters)
        .map((parameter) => parameter.name)
        .join(', ');
      const wanted = tooFew
        ? `needs ${count(needed)}`
        : `takes ${parameters.length > needed ? 'at most ' : ''}${count(parameters.length)}`;
      const message = `'${name}' ${wanted}${list && ` (${list})`}, but is given ${given}.`;
      const raises =
        tooFew && type.native && parameters.slice(given, needed).some(({ written }) => written !== 'boolean');
      const fix =
        colonFix(call, tooFew, parameters) ??
        (tooFew ? stateFix(analysis, call, parameters, needed) : undefined);
      yield { span: call, severity: raises && !isProtected(call) ? 'error' : 'warning', message, fix };
    }
  },
};

/** A local that starts as one function may hold another by now. */
function isReplaced(callee: Expression): boolean {
  const variable = callee.kind === 'name' ? callee.variable : undefined;
  return variable?.kind === 'local' && variable.reassigned;
}

function count(number: number): string {
  return number === 1 ? '1 argument' : `${number || 'no'} arguments`;
}

function givesSeveral(analysis: Analysis, call: Call): boolean {
  const last = call.arguments.at(-1);
  const type = last?.kind === 'call' ? analysis.expectations.invocationOf(last)?.type : undefined;
  const givesOne = type?.native && type.results.length === 1 && type.results[0].written !== 'any';
  return isMultiple(last) && !givesOne;
}

function colonFix({ callee }: Call, tooFew: boolean, [first]: Parameter[]): Fix | undefined {
  if (callee.kind !== 'member' || (tooFew ? first.name !== 'self' : !callee.method)) return undefined;
  const text = tooFew ? ':' : '.';
  return {
    title: `Call it with '${text}'`,
    span: { start: callee.object.end, end: callee.name.start },
    text,
  };
}

/** The argument that is most often left out is the aircraft's own position. */
function stateFix(analysis: Analysis, call: Call, parameters: Parameter[], needed: number): Fix | undefined {
  const place = parameters.findIndex(({ name }) => name === 'own_pos' || name === 'pos');
  const next = call.arguments[place];
  const state = place > 0 && call.arguments.length === needed - 1 && stateAt(analysis, call);
  if (
    !state ||
    (next && /\bpos$/.test(analysis.file.textOf(next)) && analysis.file.textOf(next).startsWith(state))
  ) {
    return undefined;
  }
  const at = call.arguments[place - 1].end;
  return { title: `Pass ${state}.pos`, span: { start: at, end: at }, text: `, ${state}.pos` };
}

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

export const unknownChoice: Rule = {
  name: 'unknown-choice',
  summary: 'A string that is not one of those that an argument or a field can be.',
  *check({ file, expectations }) {
    for (const node of file.all('string')) {
      const expected = expectations.of(node);
      const choices = expected?.kind === 'string' ? expected.choices : undefined;
      // A colour can also be given in hexadecimal.
      if (!choices || choices.includes(node.value) || /^#[\da-f]{6}$/i.test(node.value)) continue;
      // A variable may be given other strings later.
      if (node.parent?.kind !== 'call' && !isComparedWithResult(node)) continue;
      const near = nearestName(node.value, choices);
      const message = `${file.textOf(node)} is not one of ${choices.map((choice) => `"${choice}"`).join(', ')}.`;
      yield {
        span: node,
        severity: 'warning',
        message,
        fix: near ? replaceWith(node, `"${near}"`) : undefined,
      };
    }
  },
};

function isComparedWithResult({ parent }: StringLiteral): boolean {
  return (
    parent?.kind === 'binary' &&
    [parent.left, parent.right].some(({ kind }) => kind === 'call' || kind === 'member')
  );
}

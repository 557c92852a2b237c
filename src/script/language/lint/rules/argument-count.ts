import {
  type Analysis,
  type Call,
  type Expression,
  isMultiple,
  type Parameter,
} from '../../../../lua/analysis';
import { isProtected, stateAt } from '../clues';
import type { Fix, Rule } from '../rule';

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

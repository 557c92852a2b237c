// Tests that can never be true, given what the API returns and what the script sets.
import {
  type Analysis,
  type Expression,
  isTarget,
  type Member,
  type Node,
  targetOf,
} from '../../../lua/analysis';
import { STATE } from '../environment';
import { isEverWritten, likelyName, providedName, withoutParentheses } from './clues';
import { type Finding, type Rule, suggesting } from './rule';

/** Helpers are followed this far. */
const MAX_STEPS = 12;

/** Whether what an expression is worth decides a branch: at once, or by way of a local or a function's result. */
function isTested(analysis: Analysis, node: Node, steps = { left: MAX_STEPS }): boolean {
  const { parent } = node;
  const next = (other: Node): boolean => steps.left-- > 0 && isTested(analysis, other, steps);
  switch (parent?.kind) {
    case 'if':
    case 'while':
    case 'repeat':
      return true;
    case 'parenthesised':
      return next(parent);
    case 'unary':
      return parent.operator === 'not';
    case 'binary': {
      if (parent.operator === 'and' && parent.left === node) return true;
      const other = parent.left === node ? parent.right : parent.left;
      if (parent.operator === '==') return ['true', 'string', 'number'].includes(other.kind);
      // `options.range or 500` is a default.
      const isDefault =
        parent.operator === 'or' && ['true', 'string', 'number', 'table'].includes(other.kind);
      return (parent.operator === 'and' || parent.operator === 'or') && !isDefault && next(parent);
    }
    case 'declaration': {
      const target = targetOf(node);
      const variable = target?.kind === 'identifier' ? target.variable : undefined;
      return variable !== undefined && !variable.reassigned && variable.references.some(next);
    }
    case 'return': {
      const body = analysis.declarations.functionAround(parent);
      const isPredicate =
        body?.parent?.kind === 'call' && providedName(analysis, body.parent) === 'world.on_trigger';
      return isPredicate || (body !== undefined && analysis.declarations.callsTo(body).some(next));
    }
    default:
      return false;
  }
}

/** Whether fields may be set under names that the source does not show. */
function hasHiddenFields(analysis: Analysis, object: Expression): boolean {
  const type = analysis.typeOf(object);
  return analysis.relatives().some((other) => {
    const { file } = other;
    if (file.globals.has('setmetatable') || file.globals.has('rawset')) return true;
    return file.all('index').some((index) => {
      const table = isTarget(index) && index.key.kind === 'name' ? other.typeOf(index.object) : null;
      return table === undefined || table === type;
    });
  });
}

function judgeUnset(analysis: Analysis, member: Member, hidden: Map<unknown, boolean>): Finding | undefined {
  const { name } = member.name;
  const table = analysis.typeOf(member.object);
  if (table?.kind !== 'table' || isEverWritten(analysis, name) || analysis.bindingOf(member))
    return undefined;
  // `unknown-field` speaks of the API's tables and of classes. A module's callers may be in other packs.
  if (table.closed || table.name || !isTested(analysis, member)) return undefined;
  if (!hidden.has(table)) hidden.set(table, hasHiddenFields(analysis, member.object));
  if (hidden.get(table)) return undefined;
  const message = `Nothing ever sets a field '${name}', so this is never true.`;
  return { ...suggesting(likelyName(name, table.fields.keys()), member.name, message), severity: 'warning' };
}

/** The tests of whether an object is nil, as `not e` and `e == nil` are. */
function isNilTest({ file }: Analysis, node: Expression, object: string): boolean {
  const test = withoutParentheses(node);
  if (test.kind === 'unary') return test.operator === 'not' && file.textOf(test.operand) === object;
  if (test.kind !== 'binary') return false;
  const sides = [test.left, test.right].map((side) => file.textOf(side));
  return test.operator === '==' && sides.includes(object) && sides.includes('nil');
}

/** The operands of `a or b or c`. */
function alternativesOf(node: Expression): Expression[] {
  const found: Expression[] = [];
  for (; node.kind === 'binary' && node.operator === 'or'; node = node.left) found.push(node.right);
  return [node, ...found];
}

/** A branch that does nothing but give up, as if the entity were merely not dead yet. */
const SHRUG = /^(return\s*(false|nil|\{\s*\})?|goto \w+)$/;

/** Whether the code around a test of death also takes nil for dead, which makes the test needless but harmless. */
function takesNilForDead(analysis: Analysis, test: Expression, object: string): boolean {
  const { file } = analysis;
  const negated =
    test.parent?.kind === 'unary' ||
    (test.parent?.kind === 'binary' && /false$|~= *true$/.test(file.textOf(test.parent)));
  const asksForNil = (node: Expression): boolean =>
    alternativesOf(node).some((each) => isNilTest(analysis, each, object));
  let ownBranch: string | undefined;
  for (
    let [inner, node]: [Node, Node | undefined] = [test, test.parent];
    node && node.kind !== 'function';
    [inner, node] = [node, node.parent]
  ) {
    if (node.kind === 'binary' && node.operator === 'or' && asksForNil(node)) return !negated;
    if (negated) continue;
    if (node.kind === 'if') {
      const clause = node.clauses.find(({ condition }) => condition === inner);
      ownBranch ??= clause && file.textOf(clause.body).trim();
      // The `else` of `if e then`.
      if (!clause && node.otherwise && inner !== node.otherwise) return true;
    }
    const others = node.kind === 'block' ? node.statements : [];
    for (const { condition, body } of others.flatMap((each) => (each.kind === 'if' ? each.clauses : []))) {
      const branch = asksForNil(condition) ? file.textOf(body).trim() : undefined;
      if (branch !== undefined && (branch === ownBranch || !SHRUG.test(branch))) return true;
    }
  }
  return negated;
}

/** `e.dead`, or `e.hp <= 0`, if the member is part of one. */
function deathTestAt(analysis: Analysis, member: Member): Expression | undefined {
  const { parent, name } = member;
  if ((name.name !== 'dead' && name.name !== 'hp') || isTarget(member)) return undefined;
  if (analysis.bindingOf(member) !== STATE.fields.get(name.name)) return undefined;
  if (name.name === 'dead') return isEverWritten(analysis, 'dead') ? undefined : member;
  const isSpent =
    parent?.kind === 'binary' &&
    /^(<=?|==)$/.test(parent.operator) &&
    analysis.file.textOf(parent.right) === '0';
  return isSpent ? parent : undefined;
}

export const neverTrue: Rule = {
  name: 'never-true',
  summary: 'A test of a field that nothing sets, or for a death that `get_entity` shows as nil.',
  needsWholeFile: true,
  *check(analysis) {
    const hidden = new Map<unknown, boolean>();
    for (const member of analysis.file.all('member')) {
      const test = deathTestAt(analysis, member);
      if (!test) {
        const finding = judgeUnset(analysis, member, hidden);
        if (finding) yield finding;
      } else if (!takesNilForDead(analysis, test, analysis.file.textOf(member.object))) {
        const message =
          'This is never true: get_entity gives nil for the dead, and they run no script. Test for nil.';
        yield { span: test, severity: 'warning', message };
      }
    }
  },
};

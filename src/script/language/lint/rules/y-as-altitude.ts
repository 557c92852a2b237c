import { type Expression, keyOf, type Member, type Node, targetOf } from '../../../../lua/analysis';
import { withoutParentheses } from '../clues';
import { replaceWith, type Rule } from '../rule';
import { original, worldY } from '../vertical';

const ORDERINGS = new Set(['<', '>', '<=', '>=']);
const VERTICAL_NAME = /(^|_)(alt|altitude|height|floor|ceiling|deck|agl|msl|climb|sink)(_|$)/i;
/** Anything larger is a planet's radius, in a script that does its own geometry. */
const HIGHEST_ALTITUDE_M = 100_000;

export const yAsAltitude: Rule = {
  name: 'y-as-altitude',
  summary: '`pos.y` taken for altitude, or `vel.y` for climb rate.',
  *check(analysis) {
    const { file } = analysis;
    const found = new Set<Member>();
    for (const node of [...file.all('member'), ...file.all('name')]) {
      const y = isUsedAsVertical(node) ? worldY(analysis, node) : undefined;
      if (!y || found.has(y.member)) continue;
      const { member } = y;
      found.add(member);
      const cure = `guidance.altitude(${file.textOf(member.object)})`;
      const message =
        y.of === 'pos'
          ? `'${file.textOf(member)}' is altitude only at the north pole: elsewhere it is far below zero. Use ${cure}.`
          : `'${file.textOf(member)}' is climb rate only at the north pole. Use the change of guidance.altitude since the last tick, over dt.`;
      yield {
        span: member,
        severity: 'warning',
        message,
        fix: y.of === 'pos' ? replaceWith(member, cure) : undefined,
      };
    }
  },
};

function isUsedAsVertical(node: Expression): boolean {
  const { parent } = node;
  if (parent?.kind !== 'binary') {
    const target = node.kind === 'member' ? targetOf(node) : undefined;
    return target !== undefined && hasVerticalName(target);
  }
  const other = withoutParentheses(parent.left === node ? parent.right : parent.left);
  if (ORDERINGS.has(parent.operator)) return isHeight(other);
  return parent.operator === '-' && (parent.right === node ? isHeight(other) : hasVerticalName(other));
}

function isHeight(node: Expression): boolean {
  let value = original(node);
  if (value.kind === 'binary' && (value.operator === '+' || value.operator === '-')) value = value.left;
  if (value.kind === 'unary' && value.operator === '-') value = value.operand;
  return (
    hasVerticalName(node) ||
    hasVerticalName(value) ||
    (value.kind === 'number' && Number(value.text) < HIGHEST_ALTITUDE_M)
  );
}

function hasVerticalName(node: Node): boolean {
  const name = node.kind === 'name' || node.kind === 'identifier' ? node.name : (keyOf(node) ?? '');
  return VERTICAL_NAME.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));
}

import { type Analysis, type Expression, type Member, sourceOf } from '../../../lua/analysis';
import { VECTOR } from '../environment';

/** The `y` of a world position or velocity. */
export interface WorldY {
  of: 'pos' | 'vel';
  /** The expression `….y`. */
  member: Member;
}

/** What an expression is, if it is `state.pos.y` or the like, also by way of a local. */
export function worldY(analysis: Analysis, node: Expression): WorldY | undefined {
  const member = original(node);
  if (member.kind !== 'member' || member.name.name !== 'y' || analysis.typeOf(member.object) !== VECTOR)
    return undefined;
  const vector = original(member.object);
  const provided = vector.kind === 'member' && analysis.bindingOf(vector)?.origin === undefined;
  const of = provided ? vector.name.name : undefined;
  return of === 'pos' || of === 'vel' ? { of, member } : undefined;
}

/** The value of a local that is set once; otherwise the expression itself. */
export function original(node: Expression): Expression {
  const variable = node.kind === 'name' ? node.variable : undefined;
  const source = variable?.kind === 'local' ? sourceOf(variable.declaration) : undefined;
  return source?.result === 0 && !variable!.reassigned ? source.value : node;
}

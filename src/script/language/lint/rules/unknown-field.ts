import {
  type Analysis,
  ancestryOf,
  type Expression,
  Guards,
  isGlobal,
  isTarget,
  type Member,
  REPLACEMENTS,
  type TableType,
} from '../../../../lua/analysis';
import { ENVIRONMENT } from '../../environment';
import { isEverWritten, likelyName } from '../clues';
import { type Finding, type Rule, suggesting } from '../rule';

export const unknownField: Rule = {
  name: 'unknown-field',
  summary:
    "A field or function that the API's tables do not have, or a near miss of one in a module or class.",
  needsWholeFile: true,
  *check(analysis) {
    const unknown = new Map<string, Member[]>();
    for (const member of analysis.file.all('member')) {
      const { name } = member.name;
      if (analysis.typeOf(member.object)?.kind !== 'table' || analysis.bindingOf(member) || isTarget(member))
        continue;
      // Scripts hang their own fields on the tables that they are given.
      if (isEverWritten(analysis, name)) continue;
      if (unknown.has(name)) unknown.get(name)!.push(member);
      else unknown.set(name, [member]);
    }
    for (const members of unknown.values()) {
      const guards = new Guards(members);
      for (const member of members) {
        const finding = guards.covers(member) ? undefined : judge(analysis, member);
        if (finding) yield finding;
      }
    }
  },
};

function judge(analysis: Analysis, member: Member): Finding | undefined {
  const table = analysis.typeOf(member.object) as TableType;
  const { name } = member.name;
  const owner = table.name ?? analysis.file.textOf(member.object);
  const replacement = REPLACEMENTS.get(`${owner}.${name}`)?.split('.')[1];
  const near =
    replacement ??
    likelyName(
      name,
      ancestryOf(table).flatMap(({ fields }) => [...fields.keys()]),
    );
  const called = member.parent?.kind === 'call' && member.parent.callee === member;
  if (!table.closed && !(near && (called || table.name))) return undefined;

  // `math.atan2 or math.atan` suits every version of Lua.
  if (isLibrary(member.object) && member.parent?.kind === 'binary' && member.parent.operator === 'or')
    return undefined;
  const message = `'${owner}' has no ${called ? 'function' : 'field'} '${name}'.`;
  return {
    ...suggesting(near, member.name, message),
    severity: called && isLibrary(member.object) ? 'error' : 'warning',
  };
}

function isLibrary(object: Expression): boolean {
  return isGlobal(object) && ENVIRONMENT.globals.has(object.name);
}

import {
  type Analysis,
  type Expression,
  keyOf,
  type Member,
  type Node,
  targetOf,
} from '../../../lua/analysis';
import { MODULES } from '../../api';
import { VECTOR } from '../environment';
import { callsOf, isEverRead, isPilot, original, providedName, stateAt, withoutParentheses } from './clues';
import { replaceWith, type Rule } from './rule';

/** The `y` of a world position or velocity. */
export interface WorldY {
  of: 'pos' | 'vel';
  /** The expression `….y`. */
  member: Member;
}

/** What an expression is, if it is `state.pos.y` or the like, also by way of a local. */
function worldY(analysis: Analysis, node: Expression): WorldY | undefined {
  const member = original(node);
  if (member.kind !== 'member' || member.name.name !== 'y' || analysis.typeOf(member.object) !== VECTOR)
    return undefined;
  const vector = original(member.object);
  const provided = vector.kind === 'member' && analysis.bindingOf(vector)?.origin === undefined;
  const of = provided ? vector.name.name : undefined;
  return of === 'pos' || of === 'vel' ? { of, member } : undefined;
}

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

export const flatTarget: Rule = {
  name: 'flat-target',
  summary:
    "A target for `heading_error` that borrows the aircraft's own `pos.y`, as if world XZ were the ground.",
  *check(analysis) {
    const { file } = analysis;
    for (const call of callsOf(analysis, 'guidance.heading_error')) {
      const [, own, given] = call.arguments;
      const target = given && original(given);
      const field = target?.kind === 'table' ? target.fields.find((each) => keyOf(each) === 'y') : undefined;
      const y = field && worldY(analysis, field.value);
      if (!y || file.textOf(original(y.member.object)) !== file.textOf(original(own))) continue;
      const message =
        "World XZ is level only at the north pole, so elsewhere this bends the bearing. Give the target's own y.";
      yield { span: field, severity: 'note', message };
    }
  },
};

export const bankToTurn: Rule = {
  name: 'bank-to-turn',
  summary: '`guidance.bank_to_turn_aileron`, which rolls inverted in a lasting turn.',
  *check(analysis) {
    for (const call of callsOf(analysis, 'guidance.bank_to_turn_aileron')) {
      const state = stateAt(analysis, call);
      const error = call.arguments[0] && analysis.file.textOf(call.arguments[0]);
      const text = `guidance.turn_aileron(${state}.quat, ${state}.pos, ${error})`;
      yield {
        span: call.callee,
        severity: 'note',
        message:
          'This ignores the present bank, so a lasting turn rolls on until it is inverted. Use guidance.turn_aileron.',
        fix: state && error ? { title: 'Use guidance.turn_aileron', span: call, text } : undefined,
      };
    }
  },
};

export const coordinatedRudder: Rule = {
  name: 'coordinated-rudder',
  summary: '`guidance.coordinated_rudder`, which does nothing in a settled turn.',
  *check(analysis) {
    for (const call of callsOf(analysis, 'guidance.coordinated_rudder')) {
      const state = stateAt(analysis, call);
      const text = `guidance.rudder_to_coordinate(guidance.sideslip(${state}.quat, ${state}.vel))`;
      yield {
        span: call.callee,
        severity: 'note',
        message:
          'This follows the aileron, which is centred in a settled turn. Feed guidance.sideslip to guidance.rudder_to_coordinate.',
        fix: state ? { title: 'Use guidance.rudder_to_coordinate', span: call, text } : undefined,
      };
    }
  },
};

export const contactReacted: Rule = {
  name: 'contact-reacted',
  summary: 'A pilot that uses contacts and never reads their `reacted`.',
  needsWholeFile: true,
  *check(analysis) {
    const [call] = callsOf(analysis, 'detected_contacts');
    if (!call || isEverRead(analysis, 'reacted') || !isPilot(analysis)) return;
    const message =
      "No contact's 'reacted' is ever read, so this pilot has instant reflexes at every difficulty.";
    yield { span: call, severity: 'note', message };
  },
};

export const contactFaction: Rule = {
  name: 'contact-faction',
  summary: 'A pilot that uses contacts and never reads their `faction`.',
  needsWholeFile: true,
  *check(analysis) {
    const [call] = callsOf(analysis, 'detected_contacts');
    if (!call || readsFaction(analysis) || analysis.relatives().some(readsFaction) || !isPilot(analysis))
      return;
    const message =
      "No contact's 'faction' is ever read, so this pilot takes friends and missiles for targets.";
    yield { span: call, severity: 'note', message };
  },
};

/** The pilot's own `state.faction` does not count. */
function readsFaction(analysis: Analysis): boolean {
  return analysis.file.all('member').some(({ name, object }) => {
    if (name.name !== 'faction') return false;
    const type = analysis.typeOf(object);
    return !(
      type?.kind === 'table' &&
      type.name === 'State' &&
      object.kind === 'name' &&
      object.variable?.kind === 'parameter'
    );
  });
}

const ALL_SEEING = MODULES.flatMap(({ name: module, functions }) =>
  Object.keys(functions).flatMap((name) =>
    functions[name].groundTruth ? (module ? `${module}.${name}` : name) : [],
  ),
);

export const groundTruth: Rule = {
  name: 'ground-truth',
  summary: 'A pilot that looks past its sensors, with `get_entity` or `nearby_entities`.',
  *check(analysis) {
    const calls = callsOf(analysis, ...ALL_SEEING);
    if (calls.length === 0 || !isPilot(analysis)) return;
    for (const call of calls) {
      const message = `'${providedName(analysis, call)}' sees through cones, range and terrain, which in a pilot is cheating. Use detected_contacts.`;
      yield { span: call.callee, severity: 'note', message };
    }
  },
};

// The operators in full: wide integers, coercions, metamethods and errors. The dispatch loop does the usual
// cases itself and comes here for the rest.
import { cellOf, fill, fillInteger, isNumberTag, isTruthy, payloadOf, Tag } from './cell';
import { raise, raiseNotInteger, raiseTypeError } from './errors';
import { type Cell, ltm } from './fengari';
import * as integers from './integer';
import { describeType, Event, metamethodOf } from './metamethods';
import { exactOf, floatOf, formatNumber, integerOf } from './numeral';
import { Op } from './opcodes';
import { power } from './precise-math';
import { Surcharge } from './surcharges';
import type { Table } from './table';
import type { Thread } from './thread';

type Integer = integers.Integer;

const { NIL, FLOAT, INTEGER, WIDE, STRING, TABLE } = Tag;

/** BigInt arithmetic, and `^`, take as long as this many instructions. */
const WIDE_COST = 3;
export const POWER_COST = 4;

const ON_INTEGERS: Partial<Record<Op, (a: Integer, b: Integer) => Integer>> = {
  [Op.Add]: integers.add,
  [Op.Subtract]: integers.subtract,
  [Op.Multiply]: integers.multiply,
  [Op.Modulo]: integers.modulo,
  [Op.FloorDivide]: integers.floorDivide,
  [Op.Negate]: (a) => integers.subtract(0, a),
  [Op.BitAnd]: integers.and,
  [Op.BitOr]: integers.or,
  [Op.BitXor]: integers.xor,
  [Op.ShiftLeft]: integers.shiftLeft,
  [Op.ShiftRight]: (a, b) => integers.shiftLeft(a, -Number(b)),
  [Op.BitNot]: (a) => integers.subtract(-1, a),
};

const ON_FLOATS: Partial<Record<Op, (a: number, b: number) => number>> = {
  [Op.Add]: (a, b) => a + b,
  [Op.Subtract]: (a, b) => a - b,
  [Op.Multiply]: (a, b) => a * b,
  [Op.Modulo]: integers.floatModulo,
  [Op.Power]: power,
  [Op.Divide]: (a, b) => a / b,
  [Op.FloorDivide]: (a, b) => Math.floor(a / b),
  [Op.Negate]: (a) => -a,
};

export function eventOf(op: Op): number {
  return Event.add + op - Op.Add;
}

/** Any arithmetic or bitwise operator. A unary one is given its operand twice. */
export function arithmetic(L: Thread, op: Op, a: Cell, b: Cell, result: Cell): void {
  const onIntegers = ON_INTEGERS[op];
  const onFloats = ON_FLOATS[op];
  const areNumbers = isNumberTag(a.type) && isNumberTag(b.type);
  if (areNumbers) {
    if (onFloats && (!onIntegers || a.type === FLOAT || b.type === FLOAT)) {
      if (op === Op.Power) {
        L.l_G.charge(POWER_COST);
        if (!Number.isInteger(floatOf(b))) L.l_G.surcharge(Surcharge.power, 'powers');
      }
      fill(result, FLOAT, onFloats(floatOf(a), floatOf(b)));
      return;
    }
    const left = integerOf(a);
    const right = integerOf(b);
    if (right === 0 && op === Op.Modulo) raise(L, "attempt to perform 'n%0'");
    if (right === 0 && op === Op.FloorDivide) raise(L, 'attempt to divide by zero');
    if (left === undefined || right === undefined) raiseNotInteger(L, left === undefined ? a : b);
    if (a.type === WIDE || b.type === WIDE) L.l_G.charge(WIDE_COST);
    fillInteger(result, onIntegers!(left, right));
  } else if (!ltm.luaT_callbinTM(L, a, b, result, eventOf(op))) {
    const action = onFloats ? 'perform arithmetic on' : 'perform bitwise operation on';
    raiseTypeError(L, isNumberTag(a.type) ? b : a, action);
  }
}

export function rawEquals(L: Thread, a: Cell, b: Cell): boolean {
  if (a.type !== b.type) {
    return isNumberTag(a.type) && isNumberTag(b.type) && integerOf(a) === integerOf(b);
  }
  if (a.type === STRING && (a.value as string).length === (b.value as string).length) {
    L.l_G.chargeBytes((a.value as string).length);
  }
  return a.type === NIL || payloadOf(a) === payloadOf(b);
}

export function equals(L: Thread, a: Cell, b: Cell): boolean {
  if (rawEquals(L, a, b)) return true;
  if (a.type !== TABLE || b.type !== TABLE) return false;
  if (!(a.value as Table).metatable && !(b.value as Table).metatable) return false;
  const result = cellOf();
  return ltm.luaT_callbinTM(L, a, b, result, Event.eq) && isTruthy(result);
}

export function lessThan(L: Thread, a: Cell, b: Cell, orEqual = false): boolean {
  if ((a.type | 16) === INTEGER && (b.type | 16) === INTEGER)
    return orEqual ? a.number <= b.number : a.number < b.number;
  if (isNumberTag(a.type) && isNumberTag(b.type)) {
    return orEqual ? exactOf(a) <= exactOf(b) : exactOf(a) < exactOf(b);
  }
  if (a.type === STRING && b.type === STRING) {
    const left = a.value as string;
    const right = b.value as string;
    // Engines compare for order a byte at a time.
    L.l_G.chargeBytes(4 * Math.min(left.length, right.length));
    return orEqual ? left <= right : left < right;
  }
  const result = ltm.luaT_callorderTM(L, a, b, orEqual ? Event.le : Event.lt);
  if (result !== null) return result;
  const left = describeType(L, a);
  const right = describeType(L, b);
  return raise(L, `attempt to compare ${left === right ? `two ${left} values` : `${left} with ${right}`}`);
}

export function lengthOf(L: Thread, cell: Cell, result: Cell): Cell {
  if (cell.type === STRING) return fill(result, INTEGER, (cell.value as string).length);
  const method = metamethodOf(L, cell, Event.len);
  if (method.type !== NIL) ltm.luaT_callTM(L, method, cell, cell, result, 1);
  else if (cell.type === TABLE) fill(result, INTEGER, (cell.value as Table).length());
  else raiseTypeError(L, cell, 'get length of');
  return result;
}

/** A string as it is, and a number as a string. */
export function bytesOf(L: Thread, cell: Cell): string | undefined {
  if (cell.type === STRING) return cell.value as string;
  if (cell.type === FLOAT) {
    L.l_G.charge(FLOAT_FORMAT_COST);
    L.l_G.surcharge(Surcharge.floatAsText, 'formatting');
  }
  return isNumberTag(cell.type) ? formatNumber(cell) : undefined;
}

/** Writing a float's digits takes as long as this many instructions. */
export const FLOAT_FORMAT_COST = 20;

/** Joins the slots from `first` to the top of the stack, from the right, and leaves the result in `first`. */
export function concatenate(L: Thread, first: number): void {
  const { stack } = L;
  while (L.top - first > 1) {
    const a = stack[L.top - 2];
    const b = stack[L.top - 1];
    let joined = isJoinable(a) ? bytesOf(L, b) : undefined;
    if (joined === undefined) {
      if (!ltm.luaT_callbinTM(L, a, b, a, Event.concat))
        raiseTypeError(L, isJoinable(a) ? b : a, 'concatenate');
      L.top--;
      continue;
    }
    let slot = L.top - 1;
    while (slot > first && isJoinable(stack[slot - 1])) {
      joined = bytesOf(L, stack[--slot]) + joined;
      L.l_G.checkLength(joined.length);
    }
    // Engines join lazily, so no bytes have been copied yet.
    L.l_G.allocate(joined.length);
    fill(stack[slot], STRING, joined);
    L.top = slot + 1;
  }
}

function isJoinable(cell: Cell): boolean {
  return cell.type === STRING || isNumberTag(cell.type);
}

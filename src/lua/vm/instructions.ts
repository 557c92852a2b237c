// Each instruction in full, but for those that the dispatch loop always completes itself.
import { iterate, returnFrom } from './calls';
import { copyOf, fill, fillInteger, isTruthy, Tag } from './cell';
import { leaveScope, markToClose } from './closing';
import { closureOf, raise } from './errors';
import { type Cell, type Frame, ldo, lobject } from './fengari';
import { getIndexed, getInherited, setField, setIndexed } from './indexing';
import { type Integer, integerOfFloat, MAX_INTEGER, MIN_INTEGER, wrap } from './integer';
import { describeType } from './metamethods';
import { exactOf, floatOf, toNumber } from './numeral';
import { Op } from './opcodes';
import { arithmetic, concatenate, equals, lengthOf, lessThan } from './operators';
import type { Instruction } from './program';
import type { Table } from './table';
import type { Thread } from './thread';

const { CLOSURE } = Tag;

/** Making a closure takes as much time and memory as this many instructions, and one more for each upvalue. */
const CLOSURE_COST = 1;

/** Performs the running instruction. It may jump, and it may leave another frame on top. */
export function perform(L: Thread, instruction: Instruction): void {
  const { stack, ci: frame } = L;
  const base = frame.l_base;
  const { op, a, b, c, left, right, target } = instruction;
  const slot = base + a;

  switch (op) {
    case 4 satisfies Op.LoadNil:
      for (let offset = 0; offset <= b; offset++) stack[slot + offset].setnilvalue();
      return;

    case 7 satisfies Op.GetTable:
      return getIndexed(L, stack[base + b], right ?? stack[base + c], slot);
    case 6 satisfies Op.GetUpvalueTable:
      return getIndexed(L, closureOf(frame).upvals[b], right ?? stack[base + c], slot);
    case 48 satisfies Op.GetField:
      return getInherited(L, stack[base + b], instruction, right!, slot);
    case 49 satisfies Op.GetUpvalueField:
      return getInherited(L, closureOf(frame).upvals[b], instruction, right!, slot);
    case 12 satisfies Op.Self: {
      if (right) return getInherited(L, stack[base + b], instruction, right, slot);
      // A function with very many constants has the name in a register, which the object is about to take.
      const name = copyOf(stack[base + c]);
      stack[slot + 1].setfrom(stack[base + b]);
      return getIndexed(L, stack[base + b], name, slot);
    }
    case 10 satisfies Op.SetTable:
      return setIndexed(L, stack[slot], left ?? stack[base + b], right ?? stack[base + c]);
    case 8 satisfies Op.SetUpvalueTable:
      return setIndexed(L, closureOf(frame).upvals[a], left ?? stack[base + b], right ?? stack[base + c]);
    case 50 satisfies Op.SetField:
      return setField(L, stack[slot], instruction, left!, right ?? stack[base + c]);
    case 51 satisfies Op.SetUpvalueField:
      return setField(L, closureOf(frame).upvals[a], instruction, left!, right ?? stack[base + c]);
    case 43 satisfies Op.SetList:
      (stack[slot].value as Table).storeList(c, stack, slot + 1, b || L.top - slot - 1);
      L.top = frame.top;
      return;

    case 25 satisfies Op.Negate:
    case 26 satisfies Op.BitNot:
      return arithmetic(L, op, stack[base + b], stack[base + b], stack[slot]);
    case 28 satisfies Op.Length:
      lengthOf(L, stack[base + b], stack[slot]);
      return;
    case 29 satisfies Op.Concat:
      L.top = base + c + 1;
      concatenate(L, base + b);
      stack[slot].setfrom(stack[base + b]);
      L.top = frame.top;
      return;
    case 31 satisfies Op.Equal:
    case 32 satisfies Op.Less:
    case 33 satisfies Op.LessOrEqual: {
      const x = left ?? stack[base + b];
      const y = right ?? stack[base + c];
      const holds = op === Op.Equal ? equals(L, x, y) : lessThan(L, x, y, op === Op.LessOrEqual);
      frame.l_savedpc = holds === (a !== 0) ? target : frame.l_savedpc + 1;
      return;
    }

    case 52 satisfies Op.CloseAndJump:
      leaveScope(L, a, instruction.captured);
      frame.l_savedpc = target;
      return;
    case 47 satisfies Op.MarkToClose:
      if (isTruthy(stack[slot])) markToClose(L, a);
      return;
    case 40 satisfies Op.ForPrepare:
      if (!prepareLoop(L, slot)) frame.l_savedpc = target + 1;
      return;
    case 39 satisfies Op.ForLoop:
      if (stepLoop(L, slot)) frame.l_savedpc = target;
      return;
    case 41 satisfies Op.IteratorCall:
      instruction.noteCallee(stack[slot]);
      return iterate(L, slot, c, target);
    case 42 satisfies Op.IteratorLoop:
      if (stack[slot + 2].type === Tag.NIL) return;
      stack[slot].setfrom(stack[slot + 2]);
      frame.l_savedpc = target;
      return;

    case 38 satisfies Op.Return:
      return returnFrom(L, instruction);
    case 44 satisfies Op.Closure:
      stack[slot].value = makeClosure(L, frame, b);
      stack[slot].type = CLOSURE;
      return;
    case 45 satisfies Op.Vararg:
      return loadVarargs(L, frame, slot, b - 1);

    default:
      return arithmetic(L, op, left ?? stack[base + b], right ?? stack[base + c], stack[slot]);
  }
}

export function makeClosure(L: Thread, frame: Frame, index: number): object {
  const outer = closureOf(frame);
  const prototype = outer.p.p[index];
  const { upvalues } = prototype;
  L.l_G.charge(CLOSURE_COST + upvalues.length);
  const closure = new lobject.LClosure(L, upvalues.length);
  closure.p = prototype;
  for (let number = 0; number < upvalues.length; number++) {
    const { instack, idx } = upvalues[number];
    closure.upvals[number] = instack ? L.stack[frame.l_base + idx] : outer.upvals[idx];
  }
  return closure;
}

/** The extra arguments lie just below the frame's registers. A negative `wanted` asks for all. */
function loadVarargs(L: Thread, frame: Frame, slot: number, wanted: number): void {
  const { stack } = L;
  const count = Math.max(frame.l_base - frame.funcOff - closureOf(frame).p.numparams - 1, 0);
  if (wanted < 0) {
    L.l_G.charge(count);
    ldo.luaD_checkstack(L, count);
    wanted = count;
    L.top = slot + count;
  }
  for (let offset = 0; offset < wanted; offset++) {
    if (offset < count) stack[slot + offset].setfrom(stack[frame.l_base - count + offset]);
    else stack[slot + offset].setnilvalue();
  }
}

// The numeric `for`. Its three hidden registers hold the value, the limit and the step, and the fourth is the
// script's variable. If one of them is a wide integer, all three are BigInts.

const { FLOAT, INTEGER, WIDE } = Tag;

function numberFor(L: Thread, cell: Cell, what: string): Cell {
  if (cell.type === Tag.STRING) L.l_G.charge((cell.value as string).length >> 2);
  return toNumber(cell) ?? raise(L, `bad 'for' ${what} (number expected, got ${describeType(L, cell)})`);
}

/** The last integer that a loop may reach, or nothing if it cannot run at all. */
function integerLimit(limit: Cell, ascending: boolean): Integer | undefined {
  if (limit.type !== FLOAT) return exactOf(limit);
  const float = limit.number;
  const rounded = integerOfFloat(ascending ? Math.floor(float) : Math.ceil(float));
  if (rounded !== undefined) return rounded;
  if (float > 0) return ascending ? MAX_INTEGER : undefined;
  return ascending ? undefined : MIN_INTEGER;
}

/** Checks and converts a loop's registers. Returns whether the body runs at all. */
export function prepareLoop(L: Thread, slot: number): boolean {
  const value = L.stack[slot];
  const limit = L.stack[slot + 1];
  const step = L.stack[slot + 2];
  const variable = L.stack[slot + 3];

  if ((value.type === INTEGER || value.type === WIDE) && (step.type === INTEGER || step.type === WIDE)) {
    const first = exactOf(value);
    const stride = exactOf(step);
    if (stride === 0) raise(L, "'for' step is zero");
    const last = integerLimit(numberFor(L, limit, 'limit'), stride > 0);
    if (last === undefined || (stride > 0 ? first > last : first < last)) return false;
    variable.setfrom(value);
    if (typeof first === 'number' && typeof last === 'number' && typeof stride === 'number') {
      fill(limit, INTEGER, last);
    } else {
      fill(value, WIDE, BigInt(first));
      fill(limit, WIDE, BigInt(last));
      fill(step, WIDE, BigInt(stride));
    }
    return true;
  }

  fill(limit, FLOAT, floatOf(numberFor(L, limit, 'limit')));
  fill(step, FLOAT, floatOf(numberFor(L, step, 'step')));
  fill(value, FLOAT, floatOf(numberFor(L, value, 'initial value')));
  if (step.number === 0) raise(L, "'for' step is zero");
  variable.setfrom(value);
  return !(step.number > 0 ? limit.number < value.number : value.number < limit.number);
}

/** Returns whether the loop goes on. */
export function stepLoop(L: Thread, slot: number): boolean {
  const { stack } = L;
  const counter = stack[slot];
  if (counter.type === WIDE) return stepWideLoop(L, slot);
  const step = stack[slot + 2].number;
  const next = counter.number + step;
  if (!(step > 0 ? next <= stack[slot + 1].number : next >= stack[slot + 1].number)) return false;
  counter.number = next;
  stack[slot + 3].setfrom(counter);
  return true;
}

function stepWideLoop({ stack }: Thread, slot: number): boolean {
  const limit = stack[slot + 1].value as bigint;
  const step = stack[slot + 2].value as bigint;
  const next = (stack[slot].value as bigint) + step;
  if (step > 0 ? next > limit : next < limit) return false;
  stack[slot].value = next;
  fillInteger(stack[slot + 3], wrap(next));
  return true;
}

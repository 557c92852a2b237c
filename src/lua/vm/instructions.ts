// The instructions that are too rare, or too long, to earn a place in the dispatch loop.
import { copyOf, isTruthy, Tag } from './cell';
import { closeScope, hasPendingClose, markToClose } from './closing';
import { closureOf } from './errors';
import { type Closure, type Frame, ldo, lobject, lstate } from './fengari';
import { getIndexed, setIndexed } from './indexing';
import { Op } from './opcodes';
import { arithmetic, concatenate, lengthOf } from './operators';
import type { Instruction } from './program';
import type { Table } from './table';
import type { Thread } from './thread';

const { CLOSURE } = Tag;

/** Making a closure takes as much time and memory as this many instructions, and one more for each upvalue. */
const CLOSURE_COST = 1;

export function perform(L: Thread, instruction: Instruction): void {
  const { stack, ci: frame } = L;
  const base = frame.l_base;
  const { op, a, b, c, left, right } = instruction;
  const target = stack[base + a];

  switch (op) {
    case Op.LoadNil:
      for (let offset = 0; offset <= b; offset++) stack[base + a + offset].setnilvalue();
      return;
    case Op.GetUpvalueTable:
      return getIndexed(L, closureOf(frame).upvals[b], right ?? stack[base + c], base + a);
    case Op.SetUpvalueTable:
      return setIndexed(L, closureOf(frame).upvals[a], left ?? stack[base + b], right ?? stack[base + c]);
    case Op.Self: {
      // A function with very many constants has the name in a register, which the object is about to take.
      const name = copyOf(stack[base + c]);
      stack[base + a + 1].setfrom(stack[base + b]);
      return getIndexed(L, stack[base + b], name, base + a);
    }
    case Op.Negate:
    case Op.BitNot:
      return arithmetic(L, op, stack[base + b], stack[base + b], target);
    case Op.Length:
      lengthOf(L, stack[base + b], target);
      return;
    case Op.Concat:
      L.top = base + c + 1;
      concatenate(L, base + b);
      stack[base + a].setfrom(stack[base + b]);
      L.top = frame.top;
      return;
    case Op.SetList: {
      const count = b || L.top - (base + a) - 1;
      (target.value as Table).storeList(c, stack, base + a + 1, count);
      L.top = frame.top;
      return;
    }
    case Op.Closure:
      target.value = makeClosure(L, frame, b);
      target.type = CLOSURE;
      return;
    case Op.Vararg:
      return loadVarargs(L, frame, base + a, b - 1);
    case Op.MarkToClose:
      if (isTruthy(target)) markToClose(L, a);
      return;
    default:
      return arithmetic(L, op, left ?? stack[base + b], right ?? stack[base + c], target);
  }
}

function makeClosure(L: Thread, frame: Frame, index: number): object {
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

/** Ends the scope of the registers from `register` up: closures keep the old cells, and the stack gets new ones. */
export function leaveScope(L: Thread, register: number, captured: number[]): void {
  const { stack, ci: frame } = L;
  const base = frame.l_base;
  if (hasPendingClose(L, base + register)) closeScope(L, base + register);
  for (let index = 0; index < captured.length; index++) {
    const slot = base + captured[index];
    stack[slot] = copyOf(stack[slot]);
  }
}

/** Moves the call in `slot` down over the running one, which it replaces. Returns its new slot. */
function collapseFrame(L: Thread, slot: number, captured: number[]): number {
  const { stack, ci: frame } = L;
  if (captured.length > 0) leaveScope(L, 0, captured);
  const count = L.top - slot;
  for (let offset = 0; offset < count; offset++) stack[frame.funcOff + offset].setfrom(stack[slot + offset]);
  L.top = frame.funcOff + count;
  L.ci = frame.previous;
  return frame.funcOff;
}

/** Calls a Lua function in place of the running one. */
export function tailCall(L: Thread, slot: number, captured: number[]): void {
  const { nresults, callstatus } = L.ci;
  // Any overflow is raised now, while the caller's frame is still there to name the line.
  ldo.luaD_checkstack(L, (L.stack[slot].value as Closure).p.maxstacksize);
  ldo.luaD_precall(L, collapseFrame(L, slot, captured), nresults);
  L.ci.callstatus = callstatus | lstate.CIST_TAIL;
}

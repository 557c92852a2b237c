// The instructions that call and return.
import { isFunctionTag, Tag } from './cell';
import { hasPendingClose, leaveScope } from './closing';
import { raise, raiseTypeError } from './errors';
import { ALL_RESULTS, type Closure, type Frame, ldo, lstate, Status } from './fengari';
import { chargeKey, chargeSkipped } from './indexing';
import { Event, metamethodOf } from './metamethods';
import { type Native, Shortcut } from './native';
import type { Instruction } from './program';
import { keyOf, type Table } from './table';
import { NATIVE_ROOM, type Thread } from './thread';

const { NIL, INTEGER, TABLE, CLOSURE, NATIVE } = Tag;
const { CIST_LUA, CIST_FRESH, CIST_TAIL } = lstate;
const ALL = ALL_RESULTS;

const MAX_CALL_CHAIN = 15;

/** Replaces a called value by its `__call` metamethod, which gets the value as its first argument. */
export function resolveCall(L: Thread, slot: number): void {
  const { stack } = L;
  for (let depth = 0; !isFunctionTag(stack[slot].type); depth++) {
    const method = metamethodOf(L, stack[slot], Event.call);
    if (method.type === Tag.NIL) raiseTypeError(L, stack[slot], 'call');
    if (depth === MAX_CALL_CHAIN) raise(L, "'__call' chain too long");
    L.l_G.charge(L.top - slot);
    L.nextCell();
    for (let to = L.top - 1; to > slot; to--) stack[to].setfrom(stack[to - 1]);
    stack[slot].setfrom(method);
  }
}

/**
 * Calls the value in a slot, with the arguments up to `end`. A native function is run at once. A Lua function is left
 * as the top frame, and the answer is true. So is a yield, after which all that runs the thread must return.
 */
export function beginCall(L: Thread, slot: number, end: number, wanted: number): boolean {
  const { stack, ci: frame } = L;
  const callee = stack[slot];
  if (callee.type === CLOSURE && beginUsualLuaCall(L, slot, end, wanted)) return true;
  if (callee.type === NATIVE && beginNativeCall(L, slot, end, wanted)) {
    const native = callee.value as Native;
    if (native.shortcut === Shortcut.YIELD && L.nCcalls === L.resumedAt && L.nny === 0) {
      L.status = Status.YIELD;
      L.ci.extra = slot;
      L.ci.c_k = null;
      return true;
    }
    native.body(L.call);
    finishCall(L, end, L.top - end);
  } else {
    L.top = end;
    resolveCall(L, slot);
    if (!ldo.luaD_precall(L, slot, wanted)) return true;
  }
  if (wanted !== ALL) L.top = frame.top;
  return false;
}

/** Unless it takes varargs, or the stack must grow. jit-calls.ts writes the same steps. */
function beginUsualLuaCall(L: Thread, slot: number, end: number, wanted: number): boolean {
  const { stack } = L;
  const { is_vararg, maxstacksize, numparams } = (stack[slot].value as Closure).p;
  if (is_vararg || !pushFrame(L, slot, slot + 1 + maxstacksize, wanted)) return false;
  for (let missing = end; missing <= slot + numparams; missing++) stack[missing].type = NIL;
  const frame = L.ci;
  frame.l_base = slot + 1;
  frame.l_savedpc = 0;
  frame.callstatus = CIST_LUA;
  L.top = frame.top;
  return true;
}

/** Makes the frame of a native function, unless the stack must grow for it. */
export function beginNativeCall(L: Thread, slot: number, end: number, wanted: number): boolean {
  if (!pushFrame(L, slot, end + NATIVE_ROOM, wanted)) return false;
  L.ci.l_base = L.top = end;
  L.ci.callstatus = 0;
  return true;
}

function pushFrame(L: Thread, slot: number, top: number, wanted: number): boolean {
  const next = L.ci.next ?? addFrame(L);
  if (next === null || top >= L.stack_last) return false;
  L.ci = next;
  next.func = L.stack[slot];
  next.funcOff = slot;
  next.top = top;
  next.nresults = wanted;
  return true;
}

/**
 * fengari's own way to a new frame asks for more of the stack, so the size of a stack would show whether a thread had been
 * this deep before. It does in the first release's replays.
 */
function addFrame({ ci, l_G }: Thread): Frame | null {
  if (l_G.isVersion1) return null;
  ci.next = new lstate.CallInfo();
  ci.next.previous = ci;
  return ci.next;
}

/** The same for a Lua function whose arguments reach to the top. fengari would also clear its registers. */
export function beginLuaCall(L: Thread, slot: number, wanted: number): void {
  if (L.l_G.isVersion1 || !beginUsualLuaCall(L, slot, L.top, wanted)) ldo.luaD_precall(L, slot, wanted);
}

/** As a rule, a Lua function takes the place of the running one, and the answer is true. */
export function tailCall(L: Thread, { a, b, captured }: Instruction): boolean {
  const { stack, ci: frame } = L;
  const slot = frame.l_base + a;
  if (b !== 0) L.top = slot + b;
  resolveCall(L, slot);
  if (stack[slot].type !== CLOSURE || hasPendingClose(L, frame.l_base)) {
    // A tail call that must wait is followed by a `Return` of all its results.
    ldo.luaD_precall(L, slot, ALL);
    return false;
  }

  const { funcOff, nresults, callstatus } = frame;
  // Any overflow is raised now, while the caller's frame is still there to name the line.
  ldo.luaD_checkstack(L, (stack[slot].value as Closure).p.maxstacksize);
  leaveScope(L, 0, captured);
  const count = L.top - slot;
  for (let offset = 0; offset < count; offset++) stack[funcOff + offset].setfrom(stack[slot + offset]);
  L.top = funcOff + count;
  L.ci = frame.previous;
  beginLuaCall(L, funcOff, nresults);
  L.ci.callstatus = callstatus | CIST_TAIL;
  return true;
}

/** Pops the top frame, and leaves as many results as its caller wants where its function was. */
export function finishCall(L: Thread, first: number, count: number): void {
  const { stack, ci: frame } = L;
  const { funcOff, nresults } = frame;
  const kept = nresults === ALL ? count : nresults;
  for (let offset = 0; offset < kept; offset++) {
    const to = stack[funcOff + offset];
    if (offset < count) to.setfrom(stack[first + offset]);
    else to.type = NIL;
  }
  L.top = funcOff + kept;
  L.ci = frame.previous;
}

export function returnFrom(L: Thread, { a, b, captured }: Instruction): void {
  const frame = L.ci;
  const first = frame.l_base + a;
  leaveScope(L, 0, captured);
  finishCall(L, first, b === 0 ? L.top - first : b - 1);
  if (frame.nresults !== ALL && !(frame.callstatus & CIST_FRESH)) L.top = L.ci.top;
}

/**
 * Calls the iterator of a generic `for`. From `slot` on lie the iterator, its state, the control value, the value
 * to close and the loop's variables.
 */
export function iterate(L: Thread, slot: number, variableCount: number, body: number): void {
  const { stack, ci: frame } = L;
  const goesOn = variableCount <= 2 ? stepPlainTable(L, slot) : undefined;
  if (goesOn !== undefined) {
    frame.l_savedpc = goesOn ? body : frame.l_savedpc + 1;
    return;
  }
  for (let offset = 0; offset < 3; offset++) stack[slot + 4 + offset].setfrom(stack[slot + offset]);
  L.top = slot + 7;
  if (stack[slot].type === CLOSURE) beginLuaCall(L, slot + 4, variableCount);
  else beginCall(L, slot + 4, L.top, variableCount);
}

/** Steps `pairs` or `ipairs` with no call, if it can, and says whether the loop goes on. */
function stepPlainTable(L: Thread, slot: number): boolean | undefined {
  const { stack } = L;
  if (stack[slot].type !== NATIVE || stack[slot + 1].type !== TABLE) return undefined;
  const { shortcut } = stack[slot].value as Native;
  const table = stack[slot + 1].value as Table;
  const control = stack[slot + 2];
  const key = stack[slot + 4];
  const value = stack[slot + 5];

  if (shortcut === Shortcut.IPAIRS_STEP && control.type === INTEGER && table.metatable === null) {
    if (table.load(control.number + 1, value).type === NIL) return false;
    key.type = INTEGER;
    key.number = ++control.number;
    return true;
  }
  if (shortcut !== Shortcut.NEXT) return undefined;
  chargeKey(L, table, control);
  const position = control.type === NIL ? 0 : table.positionAfter(keyOf(control));
  if (position < 0) return undefined;
  const after = table.loadEntry(position, key, value);
  chargeSkipped(L, table, position, after);
  if (after < 0) return false;
  control.setfrom(key);
  return true;
}

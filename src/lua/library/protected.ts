// `error`, `assert`, `pcall` and `xpcall`.
import type { Call } from '../vm/call';
import { fill, Tag } from '../vm/cell';
import { caughtError, pushClose } from '../vm/closing';
import { currentPlace, frameAt, originOf, prefixOf, raiseTop } from '../vm/errors';
import { ALL_RESULTS, type Cell, lapi, Status } from '../vm/fengari';
import type { Thread } from '../vm/thread';

export function error(call: Call): void {
  raiseAt(call, call.cell(1), call.optionalInteger(2, 1));
}

/** Raises a value. A string is led by the position of the function so many calls out. */
function raiseAt(call: Call, value: Cell, level: number): void {
  const { thread } = call;
  call.charge(Math.min(Math.max(level, 0), thread.top) >> 2);
  const frame = frameAt(thread, level);
  if (value.type === Tag.STRING && level > 0) call.pushBytes(prefixOf(frame) + value.value);
  else thread.pushCell(value);
  raiseTop(thread, originOf(thread, currentPlace(thread, frame)));
}

export function assert(call: Call): void {
  if (call.truthy(1)) return pushArguments(call, 1);
  call.anyCell(1);
  if (call.count < 2) call.fail('assertion failed!');
  raiseAt(call, call.cell(2), 1);
}

export function pushArguments(call: Call, first: number): void {
  for (let index = first, { count } = call; index <= count; index++) call.thread.pushCell(call.cell(index));
}

export function pcall(call: Call): void {
  call.anyCell(1);
  callProtected(call, 0);
}

export function xpcall(call: Call): void {
  call.function(2);
  callProtected(call, 2);
}

// The frame's results start as `true` and the call. What `finish` needs after a yield is all on the stack, or in its
// context: the index of the message handler among the arguments, or 0.

function callProtected(call: Call, handler: number): void {
  const L = call.thread;
  call.pushBoolean(true);
  L.pushCell(call.cell(1));
  pushArguments(call, Math.max(handler, 1) + 1);
  finish(L, attempt(L, L.ci.l_base + 1, ALL_RESULTS, handler), handler);
}

function attempt(L: Thread, slot: number, wanted: number, handler: number): number {
  L.ci.top = Math.max(L.ci.top, L.top);
  return lapi.lua_pcallk(L, L.top - slot - 1, wanted, handler, handler, finish);
}

/** After an error, closes what the unwound calls left. Each `__close` may yield, or raise an error in its turn. */
function finish(L: Thread, status: number, handler: number): number {
  const base = L.ci.l_base;
  const succeeded = L.stack[base];
  for (;;) {
    if (status > Status.YIELD) {
      fill(succeeded, Tag.BOOLEAN, false);
      L.stack[base + 1].setfrom(caughtError(L, status));
      // Those variables have lost their slots. Moving them below the calls to come keeps them from being closed by those.
      for (let at = L.pendingCloses.length - 1; at >= 0 && L.pendingCloses[at].slot > base; at--) {
        L.pendingCloses[at].slot = base;
      }
    }
    if (succeeded.value === true) return L.top - base;
    L.top = base + 2;
    if (L.pendingCloses.at(-1)?.slot !== base) return 2;
    status = attempt(L, pushClose(L, L, L.stack[base + 1]), 0, handler);
  }
}

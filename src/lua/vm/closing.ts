// Variables declared `<close>`. Each thread lists those in scope. A scope that ends closes its own; after an
// error, whoever caught it closes all that the unwound calls left.
import { bytesOfArray } from './bytes';
import { copyOf, fill, Tag } from './cell';
import { closureOf, isLuaFrame, raise } from './errors';
import { type Cell, ldo, lfunc, Status } from './fengari';
import { Event, metamethodOf } from './metamethods';
import type { Thread } from './thread';

export function markToClose(L: Thread, register: number): void {
  const frame = L.ci;
  const slot = frame.l_base + register;
  const value = L.stack[slot];
  if (metamethodOf(L, value, Event.close).type === Tag.NIL) {
    const name = lfunc.luaF_getlocalname(closureOf(frame).p, register + 1, frame.l_savedpc - 1);
    raise(L, `variable '${name ? bytesOfArray(name) : '?'}' got a non-closable value`);
  }
  L.pendingCloses.push({ slot, value: copyOf(value) });
}

export function hasPendingClose(L: Thread, fromSlot: number): boolean {
  const { pendingCloses } = L;
  return pendingCloses.length > 0 && pendingCloses[pendingCloses.length - 1].slot >= fromSlot;
}

/** Takes the innermost pending value off `owner`'s list, and pushes the call that closes it. Returns that call's slot. */
export function pushClose(L: Thread, owner: Thread, error: Cell | null): number {
  const slot = L.top;
  const { value } = owner.pendingCloses.pop()!;
  L.pushCell(metamethodOf(L, value, Event.close));
  L.pushCell(value);
  if (error) L.pushCell(error);
  return slot;
}

/**
 * Ends the scope of the registers from `register` up. Closures keep the old cells, and the stack gets new ones.
 * After a yield in a `__close`, the instruction runs again for the rest.
 */
export function leaveScope(L: Thread, register: number, captured: number[]): void {
  const base = L.ci.l_base;
  while (hasPendingClose(L, base + register)) ldo.luaD_call(L, pushClose(L, L, null), 0);
  detach(L, base, captured);
}

/** The same for the calls that an error unwinds, from this slot up, but for their `<close>` variables. */
export function leaveFrames(L: Thread, fromSlot: number): void {
  for (let frame = L.ci; frame.funcOff >= fromSlot; frame = frame.previous) {
    if (isLuaFrame(frame)) detach(L, frame.l_base, closureOf(frame).p.captured);
  }
}

function detach({ stack }: Thread, base: number, captured: number[]): void {
  for (let index = 0; index < captured.length; index++) {
    const slot = base + captured[index];
    stack[slot] = copyOf(stack[slot]);
  }
}

/** The error that a failed protected call left at the top of the stack. */
export function caughtError(L: Thread, status: number): Cell {
  const error = L.stack[L.top - 1];
  if (status === Status.ERROR_IN_HANDLER) return fill(error, Tag.STRING, 'error in error handling');
  return error.type === Tag.NIL ? fill(error, Tag.STRING, '<no error object>') : error;
}

/** Calls the function in a slot, with no yields. Returns its error, if it raises one. */
export function callProtected(L: Thread, slot: number, wanted: number): Cell | null {
  const status = ldo.luaD_pcall(L, () => ldo.luaD_callnoyield(L, slot, wanted), null, slot, 0);
  if (status === Status.OK) return null;
  const error = copyOf(caughtError(L, status));
  L.top = slot;
  return error;
}

/** Closes, on `L` and with no yields, what `owner` has pending. Returns the last error, if there was any. */
export function closeAll(L: Thread, owner: Thread, fromSlot: number, error: Cell | null): Cell | null {
  while (hasPendingClose(owner, fromSlot)) {
    const kept = L.pendingCloses;
    const slot = pushClose(L, owner, error);
    // The method's own variables must not be mistaken for those of the unwound calls, which lie higher.
    L.pendingCloses = [];
    error = closeAll(L, L, 0, callProtected(L, slot, 0)) ?? error;
    L.pendingCloses = kept;
  }
  return error;
}

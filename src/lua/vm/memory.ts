// Measures a state by walking it. The sizes are close to those of the reference interpreter and the same on
// every engine, so a script that outgrows its limit does so at the same instruction everywhere.
import { payloadOf, Tag } from './cell';
import { type Cell, type Closure, lobject } from './fengari';
import type { GlobalState } from './global-state';
import { Native } from './native';
import { type Slots, Table } from './table';
import type { Thread } from './thread';

export const MEMORY_LIMIT_BYTES = 32 << 20;

const BYTES = {
  table: 56,
  item: 16,
  field: 32,
  closure: 40,
  upvalue: 48,
  thread: 200,
  stackSlot: 48,
};

/** A string up to this length is counted in full wherever it is found. */
const SHORT_STRING = 40;

export interface Measure {
  bytes: number;
  /** The part of `bytes` that is in long strings. */
  stringBytes: number;
  /** The part of `bytes` that clones share: code and long strings. */
  sharedBytes: number;
  /** How many values were visited. */
  slots: number;
  /** Every table, function, prototype and thread. */
  reached: Set<unknown>;
}

export function reachableFrom(globalState: GlobalState): Set<unknown> {
  return measure(globalState).reached;
}

export function measure(globalState: GlobalState): Measure {
  // A set visits what is added to it while it is being read, so this is the work list too.
  const reached = new Set<unknown>([
    globalState.globals,
    globalState.held,
    globalState.mainthread,
    globalState.running,
  ]);
  let bytes = 0;
  let codeBytes = 0;
  let stringBytes = 0;
  let slots = 0;

  function visit(payload: unknown): void {
    slots++;
    if (typeof payload === 'string') {
      if (payload.length > SHORT_STRING) stringBytes += payload.length;
      else bytes += payload.length;
    } else if (typeof payload === 'object' && payload !== null) {
      reached.add(payload);
    }
  }

  function visitCell(cell: Cell): void {
    if (cell.type !== Tag.NIL) visit(payloadOf(cell));
  }

  function visitSlots(values: Slots, keys?: unknown[]): void {
    for (let slot = 0; slot < values.length; slot += 2) {
      if (values[slot] === Tag.NIL) continue;
      visit(values[slot + 1]);
      if (keys) visit(keys[slot >> 1]);
    }
  }

  visit(globalState.mt[Tag.STRING & 15]);
  for (const object of reached) {
    if (object instanceof Table) {
      bytes += BYTES.table + (BYTES.item * object.items.length + BYTES.field * object.fields.length) / 2;
      visitSlots(object.items);
      visitSlots(object.fields, object.shape.keys);
      visit(object.metatable);
    } else if (object instanceof lobject.LClosure) {
      bytes += BYTES.closure + BYTES.upvalue * object.upvals.length;
      object.upvals.forEach(visitCell);
      visit(object.p);
    } else if (object instanceof Native) {
      bytes += BYTES.closure;
      object.cells?.forEach(visitCell);
    } else if ('program' in (object as object)) {
      const prototype = object as Closure['p'];
      codeBytes += prototype.bytes;
      prototype.p.forEach(visit);
    } else {
      const thread = object as Thread;
      const used = Math.max(thread.top, thread.ci.top);
      bytes +=
        BYTES.thread + BYTES.stackSlot * (thread === globalState.mainthread ? used : thread.stack.length);
      for (let slot = 0; slot < thread.top; slot++) visitCell(thread.stack[slot]);
      for (const { value } of thread.pendingCloses) visitCell(value);
    }
  }

  // JavaScript cannot tell one string found twice from two alike, but no more can be alive than were made.
  stringBytes = Math.min(stringBytes, globalState.stringBytes);
  return {
    bytes: bytes + codeBytes + stringBytes,
    sharedBytes: codeBytes + stringBytes,
    stringBytes,
    slots,
    reached,
  };
}

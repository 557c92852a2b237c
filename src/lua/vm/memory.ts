// Measures a state by walking it. The sizes are close to those of the reference interpreter and the same on
// every engine, so a script that outgrows its limit does so at the same instruction everywhere. The same walk clears
// weak tables: the JavaScript engine's own collector acts at moments that differ from run to run.
import { payloadOf, Tag } from './cell';
import { type Cell, type Closure, lobject } from './fengari';
import type { GlobalState } from './global-state';
import { forEachLiveSlot } from './liveness';
import { Event, EVENTS } from './metamethods';
import { Native } from './native';
import { Table } from './table';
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
  reached: object[];
}

/** Every kind of object has a field for the latest walk that reached it, which is far quicker than a set of them. */
interface Marked {
  mark: number;
}

export function reachableFrom(globalState: GlobalState): object[] {
  return measure(globalState).reached;
}

/** Counts weak entries like any other, and changes nothing. */
export function measure(globalState: GlobalState): Measure {
  return new Walk(false).run(globalState);
}

/** Clears each weak entry whose key or value nothing else reaches, and measures what is left. */
export function collect(globalState: GlobalState): Measure {
  return new Walk(true).run(globalState);
}

/** The letters of a table's `__mode`. */
export function weaknessOf(table: Table): string {
  const mode = table.metatable?.cellAt(EVENTS[Event.mode]);
  // Lua reads only a short string here.
  const isMode = mode?.type === Tag.STRING && (mode.value as string).length <= SHORT_STRING;
  return isMode ? (mode.value as string) : '';
}

let latestWalk = 0;

class Walk {
  /** An object has been reached if it bears this mark. */
  private readonly mark = ++latestWalk;
  /** It is the work list too. */
  private readonly reached: object[] = [];
  private readonly weakTables: Table[] = [];
  /** The values under each weak key that has not been reached yet. They live only if it does. */
  private readonly waiting = new Map<unknown, unknown[]>();
  private bytes = 0;
  private codeBytes = 0;
  private stringBytes = 0;
  private slots = 0;

  constructor(private readonly clears: boolean) {}

  run(globalState: GlobalState): Measure {
    const { reached, waiting } = this;
    const { globals, held, mainthread, running } = globalState;
    for (const root of [globals, held, mainthread, running]) this.reach(root);
    this.visit(globalState.mt[Tag.STRING & 15]);
    for (let at = 0; at < reached.length; at++) {
      const object = reached[at];
      if (object instanceof Table) this.visitTable(object);
      else this.visitOther(object, mainthread);
      if (waiting.size > 0) waiting.get(object)?.forEach((value) => this.visit(value));
    }
    if (this.weakTables.length > 0) globalState.hasWeakTables = true;
    for (const table of this.weakTables) {
      const weakValues = weaknessOf(table).includes('v');
      table.clearWhere(
        (key) => this.isDead(key),
        (value) => weakValues && this.isDead(value),
      );
    }

    // JavaScript cannot tell one string found twice from two alike, but no more can be alive than were made.
    const stringBytes = Math.min(this.stringBytes, globalState.stringBytes);
    const sharedBytes = this.codeBytes + stringBytes;
    return { bytes: this.bytes + sharedBytes, sharedBytes, stringBytes, slots: this.slots, reached };
  }

  /** Strings, numbers and the library's functions never are. */
  private isDead(payload: unknown): boolean {
    if (typeof payload !== 'object' || payload === null) return false;
    return (payload as Marked).mark !== this.mark && !(payload instanceof Native && !payload.cells);
  }

  private reach(object: object): void {
    if ((object as Marked).mark === this.mark) return;
    (object as Marked).mark = this.mark;
    this.reached.push(object);
  }

  private visit(payload: unknown): void {
    this.slots++;
    if (typeof payload === 'string') {
      if (payload.length > SHORT_STRING) this.stringBytes += payload.length;
      else this.bytes += payload.length;
    } else if (typeof payload === 'object' && payload !== null) {
      this.reach(payload);
    }
  }

  private visitCell(cell: Cell): void {
    if (cell.type !== Tag.NIL) this.visit(payloadOf(cell));
  }

  private visitTable(table: Table): void {
    const { items, fields, shape, metatable } = table;
    this.bytes += BYTES.table + (BYTES.item * items.length + BYTES.field * fields.length) / 2;
    const mode = this.clears && metatable ? weaknessOf(table) : '';
    const weakKeys = mode !== '' && mode.includes('k');
    const weakValues = mode !== '' && mode.includes('v');
    if (weakKeys || weakValues) this.weakTables.push(table);
    for (let slot = 0; slot < items.length; slot += 2) {
      if (items[slot] !== Tag.NIL) this.visitUnless(weakValues, items[slot + 1]);
    }
    for (let slot = 0; slot < fields.length; slot += 2) {
      if (fields[slot] === Tag.NIL) continue;
      const key = shape.keys[slot >> 1];
      const value = fields[slot + 1];
      const takesMemory = typeof value === 'object' || typeof value === 'string';
      if (weakKeys && !weakValues && takesMemory && this.isDead(key)) this.waitFor(key, value);
      else this.visitUnless(weakValues, value);
      this.visitUnless(weakKeys, key);
    }
    this.visit(metatable);
  }

  private visitUnless(isWeak: boolean, payload: unknown): void {
    if (isWeak && typeof payload === 'object') this.slots++;
    else this.visit(payload);
  }

  private waitFor(key: unknown, value: unknown): void {
    const values = this.waiting.get(key);
    if (values) values.push(value);
    else this.waiting.set(key, [value]);
  }

  private visitOther(object: object, mainthread: Thread): void {
    if (object instanceof lobject.LClosure) {
      this.bytes += BYTES.closure + BYTES.upvalue * object.upvals.length;
      for (const cell of object.upvals) this.visitCell(cell);
      this.visit(object.p);
    } else if (object instanceof Native) {
      this.bytes += BYTES.closure;
      for (const cell of object.cells ?? []) this.visitCell(cell);
    } else if ('program' in object) {
      const prototype = object as Closure['p'];
      this.codeBytes += prototype.bytes;
      for (const inner of prototype.p) this.visit(inner);
    } else {
      const thread = object as Thread;
      const used = Math.max(thread.top, thread.ci.top);
      this.bytes += BYTES.thread + BYTES.stackSlot * (thread === mainthread ? used : thread.stack.length);
      forEachLiveSlot(thread, (slot) => this.visitCell(thread.stack[slot]));
      for (const { value } of thread.pendingCloses) this.visitCell(value);
      if (thread.resumer) this.reach(thread.resumer);
    }
  }
}

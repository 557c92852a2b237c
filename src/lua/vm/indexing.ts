// `t[k]` and `t[k] = v` in full, for the dispatch loop and the library. fengari follows the metamethods.
import { fill, fillInteger, payloadOf, Tag } from './cell';
import { raise } from './errors';
import { type Cell, lvm } from './fengari';
import { add } from './integer';
import { Event, EVENTS, metatableOf } from './metamethods';
import { Native, Shortcut } from './native';
import type { Field } from './shape';
import { Surcharge } from './surcharges';
import { keyOf, type Table } from './table';
import type { Thread } from './thread';

const { NIL, FLOAT, STRING, TABLE } = Tag;
const INDEX = EVENTS[Event.index];
const NEW_INDEX = EVENTS[Event.newindex];

/** How many tables deep `getInherited` looks before it leaves the search to fengari. */
const USUAL_INHERITANCE = 4;

/** V8 hashes a longer string by its length alone, so finding one may compare it with every other key. */
const LONGEST_HASHED = 16_383;

export const LONGEST_FREE_KEY = 16;

export function chargeKey(L: Thread, table: Table, key: Cell): void {
  if (key.type !== STRING) return;
  const { length } = key.value as string;
  const comparisons = length > LONGEST_HASHED ? Math.min(table.shape.keys.length, 256) : 0;
  if (length > LONGEST_FREE_KEY) L.l_G.chargeBytes(length * (4 + comparisons));
}

/** `rawset` */
export function storeChecked(L: Thread, table: Table, key: Cell, value: Cell): void {
  if (key.type === NIL) raise(L, 'table index is nil');
  if (key.type === FLOAT && Number.isNaN(key.number)) raise(L, 'table index is NaN');
  chargeKey(L, table, key);
  const { length } = table.fields;
  table.store(keyOf(key), value.type, payloadOf(value));
  if (table.fields.length > length) L.l_G.surcharge(Surcharge.newKey, 'adding keys to tables');
}

/** Reads `object[key]` into a slot of the stack. */
export function getIndexed(L: Thread, object: Cell, key: Cell, slot: number): void {
  const table = object.value as Table;
  if (object.type !== TABLE || key.type === NIL || table.metatable?.has(INDEX)) {
    lvm.luaV_gettable(L, object, key, slot);
  } else {
    chargeKey(L, table, key);
    table.load(keyOf(key), L.stack[slot]);
  }
}

export function setIndexed(L: Thread, object: Cell, key: Cell, value: Cell): void {
  const table = object.value as Table;
  if (object.type !== TABLE || table.metatable?.has(NEW_INDEX)) lvm.settable(L, object, key, value);
  else storeChecked(L, table, key, value);
}

/** As `getIndexed`, for a constant key that the object itself has been found to lack: a method, as a rule. */
export function getInherited(L: Thread, object: Cell, field: Field, key: Cell, slot: number): void {
  let metatable = metatableOf(L, object);
  for (let depth = 0; depth < USUAL_INHERITANCE; depth++) {
    if (!metatable?.has(INDEX)) {
      if (depth === 0 && object.type !== TABLE) break;
      return L.stack[slot].setnilvalue();
    }
    if (metatable.fields[INDEX.slot] !== TABLE) break;
    const parent = metatable.fields[INDEX.slot + 1] as Table;
    const found = parent.slotOf(field.key);
    if (found >= 0 && parent.fields[found] !== NIL) {
      fill(L.stack[slot], parent.fields[found] as number, parent.fields[found + 1]);
      return;
    }
    metatable = parent.metatable;
  }
  lvm.luaV_gettable(L, object, key, slot);
}

export function setField(L: Thread, object: Cell, field: Field, key: Cell, value: Cell): void {
  const table = object.value as Table;
  if (object.type !== TABLE || table.metatable?.has(NEW_INDEX)) lvm.settable(L, object, key, value);
  else table.storeField(field, value.type, payloadOf(value));
}

/** Charges a step of a traversal for the cleared keys that it passed. */
export function chargeSkipped(L: Thread, table: Table, from: number, to: number): void {
  L.l_G.charge(((to < 0 ? table.items.length + table.fields.length : to) - from) >> 4);
}

/** The iterator that `ipairs` gives. */
export const ipairsStep = new Native('?', (call) => {
  const { thread } = call;
  const index = fillInteger(thread.nextCell(), add(call.exactInteger(2), 1));
  const value = thread.nextCell();
  value.setnilvalue();
  getIndexed(thread, call.cell(1), index, thread.top - 1);
  if (value.type !== NIL) return;
  index.setnilvalue();
  thread.top--;
});
ipairsStep.shortcut = Shortcut.IPAIRS_STEP;

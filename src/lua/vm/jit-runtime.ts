// What generated code calls, apart from the calls of Lua functions, which are in jit.ts.
import { beginNativeCall, finishCall, returnFrom } from './calls';
import { cellOf, Tag } from './cell';
import { ALL_RESULTS, type Cell, type Closure, type Frame } from './fengari';
import { LONGEST_FREE_KEY } from './indexing';
import { makeClosure, perform } from './instructions';
import { Event, EVENTS } from './metamethods';
import type { Field } from './shape';
import { Table } from './table';
import type { Thread } from './thread';

const { NIL, FLOAT, WIDE, STRING, TABLE } = Tag;

/** How generated code ends. Unless it has returned, the top frame is ready for the interpreter to go on with. */
export const Exit = {
  RETURNED: 0,
  STOPPED: 1,
  /** By a tail call or a jump, to a place that may have code of its own. */
  MOVED: 2,
  /** It was to begin a call, and has had the whole of it made for it. */
  CALLED: 3,
} as const;

/**
 * Runs the top frame from one of its instructions. `room` is as for `roomFor`. The code for a function's start can also
 * begin a call of it: `frame` is then the caller's, and the rest are as for `beginCall`. Otherwise `slot` is -1.
 */
export type Code = (
  L: Thread,
  frame: Frame,
  room: number,
  slot: number,
  end: number,
  wanted: number,
) => number;

/** What a call takes of the JavaScript stack beyond its registers, in registers. */
export const CALL_ROOM = 8;

/**
 * Runs a whole call of the closure `f`, whose registers would start at `b` in the stack. It leaves at least `spare` fuel,
 * for its callers to go on with. Each argument is a tag and a payload, but a number's payload is in `PASSED`. The results
 * are left there too, and the answer is their number, or `UNFINISHED`.
 */
export type FramelessCode = (L: Thread, f: Closure, b: number, spare: number, ...args: unknown[]) => number;

/** Unlike an argument or a result of a JavaScript function, a number in one of these is not boxed. */
export const PASSED = Array.from({ length: 256 }, () => cellOf());

/** Each frameless call adds more than its registers to `spare`, so this bounds what they take of the JavaScript stack. */
export const MAX_SPARE = 4096;

/** Stands in for the results that a frameless call did not give. */
function pad(count: number, wanted: number): void {
  while (count < wanted) PASSED[count++].type = NIL;
}

/** `finishCall`, for one result that is in its place already. */
function returnOne(L: Thread, { funcOff, nresults, previous }: Frame): number {
  for (let offset = 1; offset < nresults; offset++) L.stack[funcOff + offset].type = NIL;
  L.top = funcOff + (nresults === ALL_RESULTS ? 1 : nresults);
  L.ci = previous;
  return Exit.RETURNED;
}

const INDEX = EVENTS[Event.index];

/** A metatable's `__index`, if that is a table with this field; or null. */
function holderOf(metatable: Table | null, field: Field): Table | null {
  if (!metatable?.has(INDEX) || metatable.fields[INDEX.slot] !== TABLE) return null;
  const parent = metatable.fields[INDEX.slot + 1] as Table;
  return parent.has(field) ? parent : null;
}

/** Whether a payload is a key as it stands, and costs nothing to look up. */
function isFreeKey(tag: number, key: unknown): boolean {
  return tag === STRING ? (key as string).length <= LONGEST_FREE_KEY : tag !== NIL && tag !== FLOAT;
}

const found = cellOf();

/** `table[key]`, in a cell that is good until the next call; or null if there is more to it. */
function lookUp(table: Table, tag: number, key: unknown): Cell | null {
  return table.metatable === null && isFreeKey(tag, key) ? table.load(key, found) : null;
}

/** `table[key] = value`, unless there is more to it. */
function update(table: Table, keyTag: number, key: unknown, tag: number, payload: unknown): boolean {
  return table.metatable === null && isFreeKey(keyTag, key) && table.storeInPlace(key, tag, payload);
}

/** Strings up to this length are compared free of charge. */
export const SHORT_STRING = 63;

/** For two values that are not both `NUMBER`s: 1 if they are equal, 0 if not, or -1 if it takes more to tell. */
function sameness(tag: number, value: unknown, otherTag: number, other: unknown): number {
  if (tag !== otherTag)
    return (tag === WIDE && otherTag === FLOAT) || (tag === FLOAT && otherTag === WIDE) ? -1 : 0;
  if (tag === STRING && (value as string).length > SHORT_STRING) return -1;
  if (tag === NIL || value === other) return 1;
  return tag === TABLE && ((value as Table).metatable || (other as Table).metatable) ? -1 : 0;
}

export const RUNTIME = {
  Table,
  beginNativeCall,
  makeClosure,
  perform,
  returnFrom,
  finishCall,
  holderOf,
  lookUp,
  pad,
  returnOne,
  sameness,
  update,
};

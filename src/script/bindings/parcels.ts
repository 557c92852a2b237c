// Data on its way into a script, or from one script to another.
import { isTable, LuaTable, type LuaValue, textOf } from '../../lua';
import type { Parcel, ParcelKey, Payload } from '../../sim';
import type { Call } from '../host';
import { VALUE_COST } from './costs';

/** The most that one message or briefing holds. Text counts as a value for every 16 characters. */
const MAX_SIZE = 4000;
const MAX_DEPTH = 16;

export function sizeOfText(text: string): number {
  return 1 + (text.length >> 4);
}

/** Copies a value out of a script. `place` is the argument to blame. */
export function wrap(call: Call, root: LuaValue, place: number): Payload {
  let size = 0;

  function scalar(value: NonNullable<LuaValue>): ParcelKey {
    if (typeof value === 'object')
      call.argumentError(place, `a ${textOf(value)} cannot be ${isTable(value) ? 'a key' : 'copied'}`);
    count(typeof value === 'string' ? sizeOfText(value) : 1);
    return value;
  }

  function count(values: number): void {
    call.charge(VALUE_COST * values);
    if ((size += values) > MAX_SIZE) call.argumentError(place, 'it holds more than 4,000 keys and values');
  }

  function visit(value: NonNullable<LuaValue>, depth: number): Parcel {
    if (!isTable(value)) return scalar(value);
    if (depth >= MAX_DEPTH)
      call.argumentError(place, `it nests more than ${MAX_DEPTH} deep, or holds itself`);
    count(1);
    return Object.freeze(
      Array.from(value.entries(), ([key, item]) => [scalar(key), visit(item, depth + 1)] as const),
    );
  }

  const parcel = root === undefined ? root : visit(root, 0);
  return { parcel, size };
}

/** A fresh copy for a script. The caller charges for it. */
export function unwrap(parcel: Parcel | undefined): LuaValue {
  if (typeof parcel !== 'object') return parcel;
  const table = new LuaTable();
  for (const [key, item] of parcel) table.set(key, unwrap(item));
  return table;
}

/** What a TOML or YAML file holds, as Lua values. Whole numbers are integers, and a date is its ISO text. */
export function fromData(call: Call, data: unknown): LuaValue {
  call.charge(VALUE_COST * (typeof data === 'string' ? sizeOfText(data) : 1));
  if (typeof data === 'number') return Number.isSafeInteger(data) ? BigInt(data) : data;
  if (data instanceof Date) return data.toISOString();
  if (typeof data !== 'object' || data === null) return (data ?? undefined) as LuaValue;
  const table = new LuaTable();
  if (Array.isArray(data)) data.forEach((item, place) => table.set(BigInt(place + 1), fromData(call, item)));
  else for (const [key, item] of Object.entries(data)) table.set(key, fromData(call, item));
  return table;
}

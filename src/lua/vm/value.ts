// Values as the host sees them.
import { bytesOfText, textOfBytes } from './bytes';
import { fill, fillInteger, Tag, typeNameOf } from './cell';
import { type Cell, type Closure, lobject, lstate } from './fengari';
import { wrap } from './integer';
import { Native } from './native';
import { formatFloat } from './numeral';
import { Table } from './table';
import type { Thread } from './thread';

const { NIL, BOOLEAN, FLOAT, INTEGER, WIDE, STRING, TABLE, CLOSURE, NATIVE, THREAD } = Tag;

export type LuaFunction = Closure | Native;

/**
 * `undefined` is nil, a number is a float and a BigInt is an integer. Tables, functions and threads belong to one
 * state: to keep one across a clone, use `LuaState.hold`.
 */
export type LuaValue = undefined | boolean | number | bigint | string | Table | LuaFunction | Thread;

/** An integer that is passed to a script without the cost of a BigInt. */
export class SafeInteger {
  constructor(readonly number: number) {}
}

export type Argument = LuaValue | SafeInteger;

/** A line of a script. */
export interface Place {
  chunk: string;
  line: number;
}

/** A call in progress: the line that a Lua function is on, and the name that the function was defined with. */
export interface StackFrame extends Place {
  name: string;
}

/** Making a BigInt is slow, and most are the keys of a list. */
const SMALL_INTEGERS = Array.from({ length: 256 }, (_, integer) => BigInt(integer));

function bigIntOf(integer: number): bigint {
  return integer >= 0 && integer < SMALL_INTEGERS.length ? SMALL_INTEGERS[integer] : BigInt(integer);
}

export function toHost(tag: number, payload: unknown): LuaValue {
  if (tag === NIL) return undefined;
  if (tag === INTEGER) return bigIntOf(payload as number);
  return tag === STRING ? textOfBytes(payload as string) : (payload as LuaValue);
}

export function fromHost(value: LuaValue, into: Cell): Cell {
  if (value instanceof Table) return fill(into, TABLE, value);
  if (typeof value === 'number') return fill(into, FLOAT, value);
  if (typeof value === 'bigint') return fillInteger(into, wrap(value));
  if (typeof value === 'string') return fill(into, STRING, bytesOfText(value));
  return value === undefined ? fill(into, NIL, null) : fill(into, tagOfKey(value), value);
}

/** The tag of a table's key, which is stored without one. */
export function tagOfKey(key: unknown): number {
  if (typeof key === 'string') return STRING;
  if (typeof key === 'number') return Number.isSafeInteger(key) ? INTEGER : FLOAT;
  if (typeof key === 'boolean') return BOOLEAN;
  if (typeof key === 'bigint') return WIDE;
  if (key instanceof lobject.LClosure) return CLOSURE;
  if (key instanceof Native) return NATIVE;
  return key instanceof lstate.lua_State ? THREAD : TABLE;
}

export function isFunction(value: LuaValue): value is LuaFunction {
  return value instanceof lobject.LClosure || value instanceof Native;
}

/** Where a function is defined, and under what name, unless it is the library's or the host's. */
export function definitionOf(fn: LuaFunction): StackFrame | undefined {
  return fn instanceof Native ? undefined : { chunk: fn.p.chunk, line: fn.p.linedefined, name: fn.p.name };
}

/** As `tostring` with no metamethods. A table, function or thread gives just its type. */
export function textOf(value: LuaValue): string {
  if (typeof value === 'number') return formatFloat(value);
  return typeof value === 'object' ? typeNameOf(tagOfKey(value)) : String(value ?? 'nil');
}

import { type Cell, lobject } from './fengari';
import type { Integer } from './integer';

/**
 * fengari's type tags, and one of ours: an integer beyond 2⁵³ is `WIDE` and holds a BigInt. The low four bits are
 * the Lua type. Hot code tests for "float or safe integer" in one step, as `(tag | 16) === INTEGER`.
 */
export const Tag = {
  NIL: 0,
  BOOLEAN: 1,
  FLOAT: 3,
  INTEGER: 19,
  WIDE: 35,
  STRING: 20,
  TABLE: 5,
  CLOSURE: 6,
  NATIVE: 38,
  THREAD: 8,
} as const;

const { NIL, BOOLEAN, FLOAT, INTEGER, WIDE, CLOSURE } = Tag;
const { TValue } = lobject;

const TYPE_NAMES = ['nil', 'boolean', '', 'number', 'string', 'table', 'function', '', 'thread'];

export function typeNameOf(tag: number): string {
  return TYPE_NAMES[tag & 15];
}

export function isNumberTag(tag: number): boolean {
  return (tag & 15) === FLOAT;
}

export function isFunctionTag(tag: number): boolean {
  return (tag & 15) === CLOSURE;
}

export function isTruthy(cell: Cell): boolean {
  return cell.type > BOOLEAN || (cell.type === BOOLEAN && cell.value === true);
}

/** What the cell holds, from whichever field its tag uses. */
export function payloadOf(cell: Cell): unknown {
  return (cell.type | 16) === INTEGER ? cell.number : cell.value;
}

export function fill(cell: Cell, tag: number, payload: unknown): Cell {
  cell.type = tag;
  if ((tag | 16) === INTEGER) cell.number = payload as number;
  else cell.value = payload;
  return cell;
}

export function cellOf(tag: number = NIL, payload: unknown = null): Cell {
  return fill(new TValue(NIL, null), tag, payload);
}

export function copyOf(cell: Cell): Cell {
  const copy = new TValue(cell.type, (cell.type | 16) === INTEGER ? null : cell.value);
  copy.number = cell.number;
  return copy;
}

export function fillInteger(cell: Cell, integer: Integer): Cell {
  return fill(cell, typeof integer === 'number' ? INTEGER : WIDE, integer);
}

/** Stands for a missing value. Nothing writes to it. */
export const NIL_CELL = cellOf();

import { NIL_CELL, Tag, typeNameOf } from './cell';
import type { Cell } from './fengari';
import { Field } from './shape';
import type { Table } from './table';
import type { Thread } from './thread';

/** The keys of a metatable. Those up to `call` are in fengari's order, which `EVENTS` relies on. */
const NAMES = [
  ...['index', 'newindex', 'gc', 'mode', 'len', 'eq'],
  ...['add', 'sub', 'mul', 'mod', 'pow', 'div', 'idiv', 'band', 'bor', 'bxor', 'shl', 'shr', 'unm', 'bnot'],
  ...['lt', 'le', 'concat', 'call', 'close', 'name', 'tostring', 'metatable', 'pairs'],
] as const;

export const EVENTS = NAMES.map((name) => new Field(`__${name}`));

/** Each event's number. */
export const Event = Object.fromEntries(NAMES.map((name, index) => [name, index])) as Record<
  (typeof NAMES)[number],
  number
>;

export function metatableOf(L: Thread, cell: Cell): Table | null {
  return cell.type === Tag.TABLE ? (cell.value as Table).metatable : L.l_G.mt[cell.type & 15];
}

export function metamethodOf(L: Thread, cell: Cell, event: number): Cell {
  return metatableOf(L, cell)?.cellAt(EVENTS[event]) ?? NIL_CELL;
}

/** A value's type, as messages name it. */
export function describeType(L: Thread, cell: Cell): string {
  const name = cell.type === Tag.TABLE ? metamethodOf(L, cell, Event.name) : NIL_CELL;
  return name.type === Tag.STRING ? (name.value as string) : typeNameOf(cell.type);
}

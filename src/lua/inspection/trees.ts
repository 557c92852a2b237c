// Values as plain, bounded data that can be posted to the page. Reading them runs no Lua and changes nothing.
import { textOfBytes } from '../vm/bytes';
import { cellOf, payloadOf, Tag, typeNameOf } from '../vm/cell';
import type { Cell } from '../vm/fengari';
import { formatNumber } from '../vm/numeral';
import type { Table } from '../vm/table';
import { definitionOf, type LuaFunction, type Place } from '../vm/value';
import type { Binding } from './scope';

export interface ValueTree {
  /** As `type` gives it. */
  readonly type: string;
  /** A number or boolean as Lua prints it, a string in quotes and perhaps cut short, or else the type. */
  readonly text: string;
  /** A table's entries. A key is a name, or else is in square brackets. */
  readonly entries?: readonly (readonly [key: string, value: ValueTree])[];
  /** Whether the table has more entries than are shown. */
  readonly more?: boolean;
  /** Where a Lua function is defined. */
  readonly definition?: Place;
}

export interface Variable {
  readonly name: string;
  readonly kind: Binding['kind'];
  readonly value: ValueTree;
}

const MAX_DEPTH = 3;
const MAX_ENTRIES = 40;
const MAX_STRING = 120;

/** About this many values make up one tree, however they branch. */
const MAX_VALUES = 400;

const NAME = /^[a-z_]\w{0,59}$/i;

/** Describes values. What has not changed since it was last described gives the very same tree, which saves room. */
export class Describer {
  private readonly leaves = new Map<number, Map<unknown, ValueTree>>();
  private readonly tables = Array.from({ length: MAX_DEPTH + 1 }, () => new Map<Table, ValueTree>());
  private room = 0;
  /** How many values it has looked at. */
  work = 0;

  variables(scope: Binding[]): Variable[] {
    return scope
      .filter(({ name }) => name !== '_ENV')
      .map(({ name, kind, cell }) => ({ name, kind, value: this.tree(cell) }));
  }

  tree(cell: Cell): ValueTree {
    this.room = MAX_VALUES;
    return this.describe(cell, 0);
  }

  private describe(cell: Cell, depth: number): ValueTree {
    this.work++;
    this.room--;
    return cell.type === Tag.TABLE ? this.table(cell.value as Table, depth) : this.leaf(cell);
  }

  private table(table: Table, depth: number): ValueTree {
    const entries: [string, ValueTree][] = [];
    const key = cellOf();
    const value = cellOf();
    // Once the room is used up, the outermost table still lists its keys.
    const limit = depth === MAX_DEPTH || this.room <= 0 ? 0 : MAX_ENTRIES;
    let position = table.loadEntry(0, key, value);
    for (; position >= 0 && entries.length < limit; position = table.loadEntry(position, key, value)) {
      const isName = key.type === Tag.STRING && NAME.test(key.value as string);
      entries.push([
        isName ? (key.value as string) : `[${this.leaf(key).text}]`,
        this.describe(value, depth + 1),
      ]);
    }
    const more = position >= 0;

    const last = this.tables[depth].get(table);
    const isSame = (entry: [string, ValueTree], index: number): boolean =>
      entry[0] === last!.entries![index][0] && entry[1] === last!.entries![index][1];
    if (last?.more === more && last.entries!.length === entries.length && entries.every(isSame)) return last;
    const tree = { type: 'table', text: 'table', entries, more };
    this.tables[depth].set(table, tree);
    return tree;
  }

  private leaf(cell: Cell): ValueTree {
    let known = this.leaves.get(cell.type);
    if (!known) this.leaves.set(cell.type, (known = new Map()));
    const payload = cell.type === Tag.NIL ? null : payloadOf(cell);
    // A map takes -0 for 0.
    const identity =
      typeof payload === 'string'
        ? payload.slice(0, MAX_STRING + 1)
        : Object.is(payload, -0)
          ? '-0'
          : payload;
    let leaf = known.get(identity);
    if (!leaf) known.set(identity, (leaf = leafOf(cell)));
    return leaf;
  }
}

function leafOf(cell: Cell): ValueTree {
  const type = typeNameOf(cell.type);
  if (type === 'number') return { type, text: formatNumber(cell) };
  if (type === 'boolean') return { type, text: String(cell.value) };
  if (type === 'function') return { type, text: type, definition: definitionOf(cell.value as LuaFunction) };
  if (type !== 'string') return { type, text: type };
  const bytes = cell.value as string;
  return {
    type,
    text: JSON.stringify(textOfBytes(bytes.slice(0, MAX_STRING))) + (bytes.length > MAX_STRING ? '…' : ''),
  };
}

import type { Call } from '../vm/call';
import { cellOf, fillInteger, payloadOf, Tag } from '../vm/cell';
import { Event, metamethodOf } from '../vm/events';
import type { Cell } from '../vm/fengari';
import { getIndexed, setIndexed } from '../vm/indexing';
import type { Integer } from '../vm/integer';
import { integerOf, toNumber } from '../vm/numeral';
import { lengthOf } from '../vm/operators';
import type { Table } from '../vm/table';

/** An argument of the table library, read and written by integer keys. It honours metamethods and charges each access. */
export class List {
  /** An argument that is a table, or has these metamethods to pass for one. */
  static check(call: Call, index: number, ...needs: ('index' | 'newindex' | 'len')[]): List {
    const cell = call.cell(index);
    const lacks = (need: (typeof needs)[number]) =>
      metamethodOf(call.thread, cell, Event[need]).type === Tag.NIL;
    if (cell.type !== Tag.TABLE && needs.some(lacks)) call.typeError(index, 'table');
    return new List(call, cell);
  }

  constructor(
    private readonly call: Call,
    private readonly object: Cell,
  ) {}

  length(): Integer {
    const plain = this.plainTable();
    if (plain) return plain.length();
    const length = toNumber(lengthOf(this.call.thread, this.object, cellOf()));
    return (length && integerOf(length)) ?? this.call.fail('object length is not an integer');
  }

  get(key: Integer, into: Cell): Cell {
    const { thread } = this.call;
    thread.l_G.charge(1);
    const plain = this.plainTable();
    if (plain) return plain.load(key, into);
    const result = thread.nextCell();
    getIndexed(thread, this.object, fillInteger(cellOf(), key), thread.top - 1);
    thread.top--;
    into.setfrom(result);
    return into;
  }

  set(key: Integer, value: Cell): void {
    const { thread } = this.call;
    thread.l_G.charge(1);
    const plain = this.plainTable();
    if (plain) plain.store(key, value.type, payloadOf(value));
    else setIndexed(thread, this.object, fillInteger(cellOf(), key), value);
  }

  private plainTable(): Table | undefined {
    const table = this.object.value as Table;
    return this.object.type === Tag.TABLE && table.metatable === null ? table : undefined;
  }
}

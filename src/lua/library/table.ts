import type { Call } from '../vm/call';
import { cellOf, fillInteger, isTruthy, payloadOf, Tag, typeNameOf } from '../vm/cell';
import { MAX_STACK } from '../vm/coroutines';
import { raise } from '../vm/errors';
import { type Cell, ldo } from '../vm/fengari';
import { pack } from '../vm/helpers';
import { getIndexed, setIndexed } from '../vm/indexing';
import { add, type Integer, MAX_INTEGER, subtract, unsigned } from '../vm/integer';
import { Event, metamethodOf } from '../vm/metamethods';
import { integerOf, toNumber } from '../vm/numeral';
import { bytesOf, equals, lengthOf, lessThan } from '../vm/operators';
import { Table } from '../vm/table';
import type { Definitions } from './environment';

/** An argument of the table library, read and written by integer keys. It honours metamethods and charges each access. */
class List {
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
    private readonly globalState = call.thread.l_G,
  ) {}

  length(): Integer {
    const plain = this.plainTable();
    if (plain) return plain.length();
    const length = toNumber(lengthOf(this.call.thread, this.object, cellOf()));
    return (length && integerOf(length)) ?? this.call.fail('object length is not an integer');
  }

  get(key: Integer, into: Cell): Cell {
    this.globalState.charge(1);
    const plain = this.plainTable();
    return plain ? plain.load(key, into) : this.getInFull(key, into);
  }

  private getInFull(key: Integer, into: Cell): Cell {
    const { thread } = this.call;
    const result = thread.nextCell();
    result.setnilvalue();
    getIndexed(thread, this.object, fillInteger(cellOf(), key), thread.top - 1);
    thread.top--;
    into.setfrom(result);
    return into;
  }

  set(key: Integer, value: Cell): void {
    const { thread } = this.call;
    thread.l_G.charge(1);
    const plain = this.plainTable();
    if (!plain) setIndexed(thread, this.object, fillInteger(cellOf(), key), value);
    else if (!plain.storeInPlace(key, value.type, payloadOf(value)))
      plain.store(key, value.type, payloadOf(value));
  }

  private plainTable(): Table | undefined {
    const table = this.object.value as Table;
    return this.object.type === Tag.TABLE && table.metatable === null ? table : undefined;
  }
}

// `table.sort`. It is the quicksort that Lua uses, step for step, so that equal items end in the same order and
// a bad order function is found out in the same cases. Where Lua would pick a pivot at random, the count of
// instructions stands in for the dice.

/** In a longer stretch the pivot is not simply the middle. */
const LONG_STRETCH = 100;

class Sorter {
  private readonly a = cellOf();
  private readonly b = cellOf();
  private readonly pivot = cellOf();

  constructor(
    private readonly call: Call,
    private readonly list: List,
    private readonly order: Cell,
  ) {}

  sort(low: number, high: number, dice: number): void {
    const { list, a, b, pivot } = this;
    while (low < high) {
      list.get(low, a);
      if (this.precedes(list.get(high, b), a)) this.exchange(low, high);
      if (high - low === 1) return;

      const quarter = (high - low) >> 2;
      const isShort = high - low < LONG_STRETCH || dice === 0;
      let middle = isShort ? Math.floor((low + high) / 2) : low + quarter + (dice % (2 * quarter));
      if (this.precedes(list.get(middle, a), list.get(low, b))) this.exchange(middle, low);
      else if (this.precedes(list.get(high, b), a)) this.exchange(middle, high);
      if (high - low === 2) return;

      pivot.setfrom(list.get(middle, a));
      list.get(high - 1, b);
      this.exchange(middle, high - 1);
      middle = this.partition(low, high);

      // Recursing into the smaller part keeps the depth logarithmic.
      const smaller = Math.min(middle - low, high - middle);
      if (middle - low < high - middle) {
        this.sort(low, middle - 1, dice);
        low = middle + 1;
      } else {
        this.sort(middle + 1, high, dice);
        high = middle - 1;
      }
      if ((high - low) >> 7 > smaller) dice = this.call.thread.l_G.instructions;
    }
  }

  private partition(low: number, high: number): number {
    const { list, a, b, pivot } = this;
    for (let up = low, down = high - 1; ;) {
      while (this.precedes(list.get(++up, a), pivot)) if (up === high - 1) this.refuse();
      while (this.precedes(pivot, list.get(--down, b))) if (down < up) this.refuse();
      if (down < up) {
        list.set(high - 1, a);
        list.set(up, pivot);
        return up;
      }
      this.exchange(up, down);
    }
  }

  /** Swaps two items, which have been read into `a` and `b`. */
  private exchange(keyOfA: number, keyOfB: number): void {
    this.list.set(keyOfA, this.b);
    this.list.set(keyOfB, this.a);
  }

  private precedes(first: Cell, second: Cell): boolean {
    if (this.order.type !== Tag.NIL) return this.askOrder(first, second);
    return lessThan(this.call.thread, first, second);
  }

  private askOrder(first: Cell, second: Cell): boolean {
    const { thread } = this.call;
    const slot = thread.top;
    thread.pushCell(this.order);
    thread.pushCell(first);
    thread.pushCell(second);
    ldo.luaD_callnoyield(thread, slot, 1);
    thread.top = slot;
    return isTruthy(thread.stack[slot]);
  }

  private refuse(): never {
    return this.call.fail('invalid order function for sorting');
  }
}

function sort(call: Call): void {
  const list = List.check(call, 1, 'index', 'newindex', 'len');
  const length = Number(list.length());
  if (length <= 1) return;
  if (length >= 0x7fffffff) call.argumentError(1, 'array too big');
  if (!call.isNil(2)) call.function(2);
  new Sorter(call, list, call.cell(2)).sort(1, length, 0);
}

const MAX_INT32 = 0x7fffffff;
/** The most that the hash part of a table holds in the reference. */
const MAX_FIELDS = 0x40000000;

function optionalExact(call: Call, index: number, absent: () => Integer): Integer {
  return call.isNil(index) ? absent() : call.exactInteger(index);
}

export const TABLE: Definitions = {
  pack,
  sort,

  concat(call) {
    const list = List.check(call, 1, 'index', 'len');
    const length = list.length();
    const separator = call.isNil(2) ? '' : call.bytes(2);
    const first = optionalExact(call, 3, () => 1);
    const last = optionalExact(call, 4, () => length);
    const parts: string[] = [];
    const item = cellOf();
    let size = 0;
    for (let key = first; key <= last; key = add(key, 1)) {
      const part = bytesOf(call.thread, list.get(key, item));
      if (part === undefined) {
        return call.fail(`invalid value (${typeNameOf(item.type)}) at index ${key} in table for 'concat'`);
      }
      size += part.length + separator.length;
      parts.push(part);
      if (key === last) break;
    }
    call.thread.l_G.allocate(size);
    call.thread.push(Tag.STRING, parts.join(separator));
  },

  /** The sizes are only hints, and are not needed. */
  create(call) {
    const sizes = [call.integer(1), call.optionalInteger(2, 0)];
    sizes.forEach((size, index) => {
      if (size < 0 || size > MAX_INT32) call.argumentError(index + 1, 'out of range');
    });
    if (sizes[1] > MAX_FIELDS) raise(call.thread, 'table overflow');
    call.push(new Table());
  },

  insert(call) {
    const list = List.check(call, 1, 'index', 'newindex', 'len');
    const end = add(list.length(), 1);
    if (call.count === 2) return list.set(end, call.cell(2));
    if (call.count !== 3) call.fail("wrong number of arguments to 'insert'");
    const position = call.exactInteger(2);
    if (unsigned(subtract(position, 1)) >= unsigned(end)) call.argumentError(2, 'position out of bounds');
    const item = cellOf();
    for (let key = end; key > position; key = subtract(key, 1))
      list.set(key, list.get(subtract(key, 1), item));
    list.set(position, call.cell(3));
  },

  move(call) {
    const first = call.exactInteger(2);
    const last = call.exactInteger(3);
    const to = call.exactInteger(4);
    const targetIndex = call.isNil(5) ? 1 : 5;
    const source = List.check(call, 1, 'index');
    const target = List.check(call, targetIndex, 'newindex');
    if (last >= first) {
      const span = BigInt(last) - BigInt(first);
      if (span >= MAX_INTEGER) call.argumentError(3, 'too many elements to move');
      if (BigInt(to) + span > MAX_INTEGER) call.argumentError(4, 'destination wrap around');
      const overlaps = to <= last && to > first && equals(call.thread, call.cell(1), call.cell(targetIndex));
      const item = cellOf();
      for (let step = 0; step <= span; step++) {
        const offset = overlaps ? subtract(span, step) : step;
        target.set(add(to, offset), source.get(add(first, offset), item));
      }
    }
    call.thread.pushCell(call.cell(targetIndex));
  },

  remove(call) {
    const list = List.check(call, 1, 'index', 'newindex', 'len');
    const size = list.length();
    let key = optionalExact(call, 2, () => size);
    if (key !== size && unsigned(subtract(key, 1)) > unsigned(size))
      call.argumentError(2, 'position out of bounds');
    const removed = list.get(key, cellOf());
    const item = cellOf();
    for (; key < size; key = add(key, 1)) list.set(key, list.get(add(key, 1), item));
    item.setnilvalue();
    list.set(key, item);
    call.thread.pushCell(removed);
  },

  unpack(call) {
    const { thread } = call;
    const list = new List(call, call.cell(1));
    const first = optionalExact(call, 2, () => 1);
    const last = optionalExact(call, 3, () => list.length());
    if (first > last) return;
    const span = subtract(last, first);
    if (span < 0 || span > MAX_STACK - thread.top) call.fail('too many results to unpack');
    const item = cellOf();
    for (let offset = 0; offset <= span; offset++) thread.pushCell(list.get(add(first, offset), item));
  },
};

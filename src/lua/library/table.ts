import type { Call } from '../vm/call';
import { cellOf, Tag, typeNameOf } from '../vm/cell';
import { MAX_STACK } from '../vm/coroutines';
import { raise } from '../vm/errors';
import { pack } from '../vm/helpers';
import { add, type Integer, MAX_INTEGER, subtract, unsigned } from '../vm/integer';
import { bytesOf, equals } from '../vm/operators';
import { Table } from '../vm/table';
import type { Definitions } from './environment';
import { List } from './list';
import { sort } from './sort';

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

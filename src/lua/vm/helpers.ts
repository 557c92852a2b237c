// The functions that lowered source calls. It names each by a string constant, as in `("\0pack")(...)`, which
// works whatever `_ENV` is, and decoding puts the function in the constant's place.
import { cellOf, Tag } from './cell';
import type { Cell } from './fengari';
import { type HostFunction, Native } from './native';
import { Field } from './shape';
import { Table } from './table';

const COUNT = new Field('n');

/** `table.pack`, and the table of a named vararg. */
export const pack: HostFunction = (call) => {
  const { thread, count } = call;
  const table = new Table();
  call.charge(count);
  table.storeList(1, thread.stack, thread.ci.funcOff + 1, count);
  table.storeField(COUNT, Tag.INTEGER, count);
  thread.push(Tag.TABLE, table);
};

/** `...` in a function whose vararg is named. */
const unpack: HostFunction = (call) => {
  const table = call.table(1);
  const count = table.cellAt(COUNT);
  if (count.type !== Tag.INTEGER || count.number < 0 || count.number >= 0x40000000) {
    call.fail("vararg table has no proper 'n'");
  }
  for (let key = 1; key <= count.number; key++) table.load(key, call.thread.nextCell());
  call.charge(count.number);
};

/** Precedes the initialisation of a `global`. */
const checkUndefined: HostFunction = (call) => {
  if (!call.isNil(1)) call.fail(`global '${call.string(2)}' already defined`);
};

export const HELPERS = new Map<unknown, Cell>(
  Object.entries({ pack, unpack, undefined: checkUndefined }).map(([name, body]) => [
    `\0${name}`,
    cellOf(Tag.NATIVE, new Native(name, body)),
  ]),
);

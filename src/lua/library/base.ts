import type { Call } from '../vm/call';
import { cellOf, isNumberTag, Tag, typeNameOf } from '../vm/cell';
import { raise } from '../vm/errors';
import { lapi } from '../vm/fengari';
import { chargeKey, chargeSkipped, ipairsStep, storeChecked } from '../vm/indexing';
import { wrap } from '../vm/integer';
import { collect, measure, weaknessOf } from '../vm/memory';
import { Event, metamethodOf, metatableOf } from '../vm/metamethods';
import { Native, Shortcut } from '../vm/native';
import { parseNumeral, trimSpaces } from '../vm/numeral';
import { rawEquals } from '../vm/operators';
import { Surcharge } from '../vm/surcharges';
import { keyOf, type Table } from '../vm/table';
import { display } from './display';
import type { Definitions } from './environment';
import { load } from './load';
import { assert, error, pcall, pushArguments, xpcall } from './protected';

// `collectgarbage`. The JavaScript engine does the collecting, so this only clears weak tables, keeps the
// settings and reports the size.

const DEFAULTS = {
  running: 1,
  generational: 0,
  minormul: 20,
  majorminor: 50,
  minormajor: 68,
  pause: 250,
  stepmul: 200,
  stepsize: 9600,
};

type Setting = keyof typeof DEFAULTS;

const PARAMETERS = Object.keys(DEFAULTS).slice(2);

/** Changes a setting, unless the new value is negative, and gives what it was. */
function exchange(call: Call, setting: Setting, value: number): number {
  const globalState = call.thread.l_G;
  const old = globalState.collector[setting] ?? DEFAULTS[setting];
  if (value >= 0) globalState.collector = { ...globalState.collector, [setting]: value };
  return old;
}

function clearWeakTables(call: Call): void {
  const globalState = call.thread.l_G;
  if (globalState.hasWeakTables && !globalState.isVersion1)
    call.surcharge(Surcharge.walkedValue * collect(globalState).slots, 'collecting garbage');
}

function collectgarbage(call: Call): void {
  const option = call.optionalString(1, 'collect');
  switch (option) {
    case 'collect':
      clearWeakTables(call);
      return call.pushInteger(0);
    case 'count': {
      const { bytes, slots } = measure(call.thread.l_G);
      call.charge(slots);
      call.surcharge(Surcharge.walkedValue * slots, 'counting memory');
      return call.pushFloat(bytes / 1024);
    }
    case 'step':
      clearWeakTables(call);
      return call.pushBoolean(true);
    case 'isrunning':
      return call.pushBoolean(exchange(call, 'running', -1) === 1);
    case 'stop':
    case 'restart':
      exchange(call, 'running', Number(option === 'restart'));
      return call.pushInteger(0);
    case 'incremental':
    case 'generational':
      return call.push(
        exchange(call, 'generational', Number(option === 'generational')) ? 'generational' : 'incremental',
      );
    case 'param': {
      const name = call.string(2);
      if (!PARAMETERS.includes(name)) call.argumentError(2, `invalid option '${name}'`);
      return call.pushInteger(exchange(call, name as Setting, Math.min(call.optionalInteger(3, -1), 1e9)));
    }
    default:
      call.argumentError(1, `invalid option '${option}'`);
  }
}

const { NIL, INTEGER, STRING, TABLE, NATIVE } = Tag;

const next = new Native('next', (call) => {
  const { thread } = call;
  const table = call.table(1);
  chargeKey(thread, table, call.cell(2));
  const position = call.isNil(2) ? 0 : table.positionAfter(keyOf(call.cell(2)));
  if (position < 0) raise(thread, "invalid key to 'next'");
  const after = table.loadEntry(position, thread.nextCell(), thread.nextCell());
  if (after < 0) {
    thread.top -= 2;
    call.push(undefined);
  }
  chargeSkipped(thread, table, position, after);
});
next.shortcut = Shortcut.NEXT;

/** The results of `__pairs`, which are in place once it returns. */
const finishPairs = (): number => 4;

function pairs(call: Call): void {
  const { thread } = call;
  const object = call.anyCell(1);
  const method = metamethodOf(thread, object, Event.pairs);
  if (method.type === NIL) thread.push(NATIVE, next);
  else thread.pushCell(method);
  thread.pushCell(object);
  if (method.type !== NIL) return lapi.lua_callk(thread, 1, 4, 0, finishPairs);
  thread.push(NIL, null);
  thread.push(NIL, null);
}

function parseInBase(numeral: string, base: number): bigint | undefined {
  const [, sign, digits] = /^([-+]?)([\da-z]+)$/i.exec(trimSpaces(numeral)) ?? [];
  if (!digits) return undefined;
  let value = 0n;
  for (const character of digits) {
    const digit = parseInt(character, 36);
    if (digit >= base) return undefined;
    value = BigInt.asUintN(64, value * BigInt(base) + BigInt(digit));
  }
  return sign === '-' ? -value : value;
}

function tonumber(call: Call): void {
  const cell = call.cell(1);
  if (call.isNil(2)) {
    if (isNumberTag(call.anyCell(1).type)) return call.thread.pushCell(cell);
    if (cell.type !== STRING) return call.push(undefined);
    call.chargeScan(cell.value as string);
    return call.thread.pushCell(parseNumeral(cell.value as string) ?? cellOf());
  }
  const base = call.integer(2);
  if (cell.type !== STRING) call.typeError(1, 'string');
  if (base < 2 || base > 36) call.argumentError(2, 'base out of range');
  call.charge(4 * (cell.value as string).length);
  const value = parseInBase(cell.value as string, base);
  if (value === undefined) call.push(undefined);
  else call.pushInteger(wrap(value));
}

export const BASE: Definitions = {
  _VERSION: 'Lua 5.5',
  assert,
  collectgarbage,
  error,
  load,
  next,
  pairs,
  pcall,
  tonumber,
  xpcall,

  getmetatable(call) {
    const metatable = metatableOf(call.thread, call.anyCell(1));
    const cover = metamethodOf(call.thread, call.cell(1), Event.metatable);
    if (cover.type === NIL) call.push(metatable ?? undefined);
    else call.thread.pushCell(cover);
  },

  setmetatable(call) {
    const table = call.table(1);
    const metatable = call.cell(2);
    if (call.count < 2 || (metatable.type !== NIL && metatable.type !== TABLE))
      call.typeError(2, 'nil or table');
    if (table.metatable && metamethodOf(call.thread, call.cell(1), Event.metatable).type !== NIL) {
      call.fail('cannot change a protected metatable');
    }
    table.metatable = metatable.type === NIL ? null : (metatable.value as Table);
    if (weaknessOf(table)) call.thread.l_G.hasWeakTables = true;
    call.thread.push(TABLE, table);
  },

  ipairs(call) {
    const object = call.anyCell(1);
    call.thread.push(NATIVE, ipairsStep);
    call.thread.pushCell(object);
    call.thread.push(INTEGER, 0);
  },

  rawequal(call) {
    call.pushBoolean(rawEquals(call.thread, call.anyCell(1), call.anyCell(2)));
  },

  rawget(call) {
    const table = call.table(1);
    const key = call.anyCell(2);
    chargeKey(call.thread, table, key);
    if (key.type === NIL) call.push(undefined);
    else table.load(keyOf(key), call.thread.nextCell());
  },

  rawlen(call) {
    const { type, value } = call.cell(1);
    if (type !== TABLE && type !== STRING) call.typeError(1, 'table or string');
    call.pushInteger(type === TABLE ? (value as Table).length() : (value as string).length);
  },

  rawset(call) {
    storeChecked(call.thread, call.table(1), call.anyCell(2), call.anyCell(3));
    call.thread.pushCell(call.cell(1));
  },

  select(call) {
    const { count } = call;
    const selector = call.cell(1);
    if (selector.type === STRING && (selector.value as string)[0] === '#') return call.pushInteger(count - 1);
    const index = call.integer(1);
    const first = index < 0 ? count + index : Math.min(index, count);
    if (first < 1) call.argumentError(1, 'index out of range');
    pushArguments(call, first + 1);
  },

  tostring(call) {
    call.pushBytes(display(call, call.anyCell(1)));
  },

  type(call) {
    call.thread.push(STRING, typeNameOf(call.anyCell(1).type));
  },

  /** Warnings go to a server's error stream, and are off unless a script turns them on. Here they go nowhere. */
  warn(call) {
    for (let index = 1; index <= Math.max(call.count, 1); index++) call.bytes(index);
  },
};

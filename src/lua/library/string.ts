import { partOf } from '../vm/bytes';
import type { Call } from '../vm/call';
import { Tag, typeNameOf } from '../vm/cell';
import { BYTECODE_MARK } from '../vm/compile';
import { MAX_STACK } from '../vm/coroutines';
import { EVENTS, metamethodOf } from '../vm/metamethods';
import type { HostFunction } from '../vm/native';
import { toNumber } from '../vm/numeral';
import { Op } from '../vm/opcodes';
import { arithmetic, eventOf } from '../vm/operators';
import type { Definitions } from './environment';
import { format } from './format';
import { pack, packsize, unpack } from './pack';
import { endOffset, find, gmatch, gsub, match, startOffset } from './search';

function changeCase(letters: RegExp, change: (run: string) => string): HostFunction {
  return (call) => {
    const bytes = call.bytes(1);
    call.chargeScan(bytes);
    // JavaScript would change the case of bytes beyond ASCII too.
    if (!/[\x80-\xff]/.test(bytes)) return call.pushBytes(change(bytes));
    call.charge(bytes.length);
    call.pushBytes(bytes.replace(letters, change));
  };
}

export const STRING: Definitions = {
  find,
  format,
  gmatch,
  gsub,
  match,
  pack,
  packsize,
  unpack,
  len: (call) => call.pushInteger(call.bytes(1).length),
  lower: changeCase(/[A-Z]+/g, (run) => run.toLowerCase()),
  upper: changeCase(/[a-z]+/g, (run) => run.toUpperCase()),

  byte(call) {
    const bytes = call.bytes(1);
    const position = call.optionalInteger(2, 1);
    const start = startOffset(position, bytes.length);
    const end = endOffset(call.optionalInteger(3, position), bytes.length);
    if (end - start > MAX_STACK - call.thread.top) call.fail('stack overflow (string slice too long)');
    call.charge(Math.max(end - start, 0));
    for (let at = start; at < end; at++) call.pushInteger(bytes.charCodeAt(at));
  },

  char(call) {
    let bytes = '';
    for (let index = 1; index <= call.count; index++) {
      const code = call.integer(index);
      if (code < 0 || code > 255) call.argumentError(index, 'value out of range');
      bytes += String.fromCharCode(code);
    }
    call.pushBytes(bytes);
  },

  /** `load` refuses bytecode, so nothing could use more than its signature. */
  dump(call) {
    if (call.cell(1).type !== Tag.CLOSURE) call.argumentError(1, 'Lua function expected');
    call.pushBytes(`${BYTECODE_MARK}Lua\x55`);
  },

  rep(call) {
    const bytes = call.bytes(1);
    const count = call.integer(2);
    const separator = call.isNil(3) ? '' : call.bytes(3);
    const size = (bytes.length + separator.length) * count;
    if (size <= 0) return call.pushBytes('');
    if (size >= 9223372036854775808) call.fail('resulting string too large');
    call.thread.l_G.allocate(size - separator.length);
    call.thread.push(Tag.STRING, (bytes + separator).repeat(count - 1) + bytes);
  },

  reverse(call) {
    const bytes = call.bytes(1);
    call.charge(bytes.length);
    call.pushBytes(bytes.split('').reverse().join(''));
  },

  sub(call) {
    const bytes = call.bytes(1);
    const start = startOffset(call.integer(2), bytes.length);
    call.pushBytes(partOf(bytes, start, endOffset(call.optionalInteger(3, -1), bytes.length)));
  },
};

/** Arithmetic on strings that spell numbers, which Lua 5.5 leaves to the string metatable. */
function coercing(op: Op): HostFunction {
  const event = eventOf(op);
  return (call: Call) => {
    const { thread } = call;
    const operands = [call.cell(1), call.cell(op === Op.Negate ? 1 : 2)];
    for (const { type, value } of operands) if (type === Tag.STRING) call.chargeScan(value as string);
    const [a, b] = operands.map(toNumber);
    if (a && b) return arithmetic(thread, op, a, b, thread.nextCell());
    const method = metamethodOf(thread, operands[1], event);
    if (operands[1].type === Tag.STRING || method.type === Tag.NIL) {
      const [left, right] = operands.map(({ type }) => typeNameOf(type));
      call.fail(`attempt to ${EVENTS[event].key.slice(2)} a '${left}' with a '${right}'`);
    }
    thread.pushCell(call.invoke(method, ...operands));
  };
}

export const STRING_ARITHMETIC: Definitions = Object.fromEntries(
  [Op.Add, Op.Subtract, Op.Multiply, Op.Modulo, Op.Power, Op.Divide, Op.FloorDivide, Op.Negate].map((op) => [
    EVENTS[eventOf(op)].key,
    coercing(op),
  ]),
);

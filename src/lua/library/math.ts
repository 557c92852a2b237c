import type { Call } from '../vm/call';
import { isNumberTag, Tag } from '../vm/cell';
import { add, and, integerOfFloat, MAX_INTEGER, MIN_INTEGER, subtract, unsigned, wrap } from '../vm/integer';
import type { Direct, HostFunction } from '../vm/native';
import { exactOf, integerOf, scaleByPowerOfTwo, splitFloat, toNumber } from '../vm/numeral';
import { lessThan } from '../vm/operators';
import { acos, asin, atan2, cos, exp, ln, log, sin, tan } from '../vm/precise-math';
import { randomFloat, randomUpTo, seedRandom } from '../vm/random';
import { Surcharge } from '../vm/surcharges';
import type { Definitions } from './environment';

const { FLOAT, INTEGER, WIDE } = Tag;

function isInteger(call: Call, index: number): boolean {
  const { type } = call.cell(index);
  return type === INTEGER || type === WIDE;
}

/** Pushes a whole float as an integer, where one can hold it. */
function pushWhole(call: Call, whole: number): void {
  const integer = integerOfFloat(whole);
  if (integer === undefined) call.pushFloat(whole);
  else call.pushInteger(integer);
}

function extreme(wantsLargest: boolean): HostFunction {
  return (call) => {
    let best = call.anyCell(1);
    for (let index = 2, { count } = call; index <= count; index++) {
      const other = call.cell(index);
      if (wantsLargest ? lessThan(call.thread, best, other) : lessThan(call.thread, other, best))
        best = other;
    }
    call.thread.pushCell(best);
  };
}

function random(call: Call): void {
  const words = call.thread.l_G.random;
  const { count } = call;
  if (count === 0) return call.pushFloat(randomFloat(words));
  if (count > 2) call.fail('wrong number of arguments');
  const low = count === 1 ? 1 : call.exactInteger(1);
  const high = call.exactInteger(count);
  if (count === 1 && high === 0) return call.pushInteger(wrap(BigInt(randomUpTo(words, unsigned(-1)))));
  if (low > high) call.argumentError(1, 'interval is empty');
  const span = subtract(high, low);
  call.pushInteger(add(randomUpTo(words, span < 0 ? unsigned(span) : span), low));
}

function randomseed(call: Call): void {
  const words = call.thread.l_G.random;
  // With no argument Lua seeds from the clock. A run must repeat, so the seed is drawn from the old sequence.
  const first = call.count === 0 ? randomUpTo(words, 0xffffffff) : call.exactInteger(1);
  const second = call.isNil(2) ? 0 : call.exactInteger(2);
  call.charge(50);
  seedRandom(words, first, second);
  call.pushInteger(first);
  call.pushInteger(second);
}

function pushPrecise(call: Call, result: number): void {
  call.surcharge(Surcharge.transcendental, 'angles and logarithms');
  call.pushFloat(result);
}

/** A function from a number to a float. */
function ofFloat(fn: (x: number) => number): HostFunction {
  const direct: Direct = {
    parameters: ['number'],
    required: 1,
    result: 'float',
    surcharge: 0,
    run: (_, x: number) => fn(x),
  };
  return Object.assign((call: Call) => call.pushFloat(fn(call.number(1))), { direct });
}

/** The same, for one that takes long. */
function precise(fn: (x: number) => number): HostFunction {
  const direct = { ...ofFloat(fn).direct!, surcharge: Surcharge.transcendental };
  return Object.assign((call: Call) => pushPrecise(call, fn(call.number(1))), { direct });
}

const atan: HostFunction = (call) => pushPrecise(call, atan2(call.number(1), call.optionalNumber(2, 1)));
atan.direct = {
  parameters: ['number', 'number'],
  required: 1,
  result: 'float',
  surcharge: Surcharge.transcendental,
  run: (_, y: number, x = 1) => atan2(y, x),
};

export const MATH: Definitions = {
  huge: Infinity,
  maxinteger: MAX_INTEGER,
  mininteger: MIN_INTEGER,
  pi: Math.PI,

  acos: precise(acos),
  asin: precise(asin),
  atan,
  cos: precise(cos),
  deg: ofFloat((x) => x * (180 / Math.PI)),
  exp: precise(exp),
  max: extreme(true),
  min: extreme(false),
  rad: ofFloat((x) => x * (Math.PI / 180)),
  random,
  randomseed,
  sin: precise(sin),
  sqrt: ofFloat(Math.sqrt),
  tan: precise(tan),
  ult: (call) => call.pushBoolean(unsigned(call.exactInteger(1)) < unsigned(call.exactInteger(2))),

  abs(call) {
    if (!isInteger(call, 1)) return call.pushFloat(Math.abs(call.number(1)));
    const integer = exactOf(call.cell(1));
    call.pushInteger(integer < 0 ? subtract(0, integer) : integer);
  },

  ceil(call) {
    if (isInteger(call, 1)) call.thread.pushCell(call.cell(1));
    else pushWhole(call, Math.ceil(call.number(1)));
  },

  floor(call) {
    if (isInteger(call, 1)) call.thread.pushCell(call.cell(1));
    else pushWhole(call, Math.floor(call.number(1)));
  },

  fmod(call) {
    if (!isInteger(call, 1) || !isInteger(call, 2)) {
      // The reference checks the divisor first, and so blames it when both are bad.
      const divisor = call.number(2);
      return call.pushFloat(call.number(1) % divisor);
    }
    const divisor = call.exactInteger(2);
    if (divisor === 0) call.argumentError(2, 'zero');
    call.pushInteger(wrap(BigInt(call.exactInteger(1)) % BigInt(divisor)));
  },

  frexp(call) {
    const [mantissa, power] = splitFloat(call.number(1));
    call.pushFloat(mantissa);
    call.pushInteger(power);
  },

  /** As in Lua, only the low 32 bits of the power count. */
  ldexp(call) {
    call.pushFloat(scaleByPowerOfTwo(call.number(1), Number(and(call.exactInteger(2), 0xffffffff)) | 0));
  },

  log(call) {
    const x = call.number(1);
    const base = call.optionalNumber(2, undefined);
    pushPrecise(call, base === undefined ? ln(x) : log(x, base));
  },

  modf(call) {
    const x = call.number(1);
    const whole = Math.trunc(x);
    if (isInteger(call, 1)) call.thread.pushCell(call.cell(1));
    else pushWhole(call, whole);
    call.pushFloat(x === whole ? 0 : x - whole);
  },

  tointeger(call) {
    const cell = call.anyCell(1);
    if (cell.type === Tag.STRING) call.chargeScan(cell.value as string);
    const number = toNumber(cell);
    const integer = number && integerOf(number);
    if (integer === undefined) call.push(undefined);
    else call.pushInteger(integer);
  },

  type(call) {
    const { type } = call.anyCell(1);
    call.push(!isNumberTag(type) ? undefined : type === FLOAT ? 'float' : 'integer');
  },
};

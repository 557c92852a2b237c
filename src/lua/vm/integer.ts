// 64-bit integers that wrap around. Each has exactly one form, a number (never -0) while it is safe and a
// BigInt beyond, so `===` and `Map` keys work on them as they are.

export type Integer = number | bigint;

export const MAX_INTEGER = 2n ** 63n - 1n;
export const MIN_INTEGER = -(2n ** 63n);

const TWO_TO_THE_63 = 9223372036854775808;

const { isSafeInteger } = Number;

/** Wraps to 64 bits and gives the result its one form. */
export function wrap(wide: bigint): Integer {
  const wrapped = BigInt.asIntN(64, wide);
  const narrow = Number(wrapped);
  return isSafeInteger(narrow) ? narrow : wrapped;
}

export function unsigned(integer: Integer): bigint {
  return BigInt.asUintN(64, BigInt(integer));
}

/** The integer that equals this float, if there is one. */
export function integerOfFloat(float: number): Integer | undefined {
  if (isSafeInteger(float)) return float + 0;
  return Number.isInteger(float) && float >= -TWO_TO_THE_63 && float < TWO_TO_THE_63
    ? BigInt(float)
    : undefined;
}

export function add(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && isSafeInteger(a + b)) return a + b;
  return wrap(BigInt(a) + BigInt(b));
}

export function subtract(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && isSafeInteger(a - b)) return a - b;
  return wrap(BigInt(a) - BigInt(b));
}

export function multiply(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && isSafeInteger(a * b)) return a * b + 0;
  return wrap(BigInt(a) * BigInt(b));
}

/** The remainder of `floorDivide`, which has the sign of `b`. */
export function modulo(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number') return floatModulo(a, b) + 0;
  const rest = BigInt(a) % BigInt(b);
  return wrap(rest !== 0n && rest < 0 !== b < 0 ? rest + BigInt(b) : rest);
}

export function floatModulo(a: number, b: number): number {
  const rest = a % b;
  return (rest > 0 ? b < 0 : rest < 0 && b > 0) ? rest + b : rest;
}

export function floorDivide(a: Integer, b: Integer): Integer {
  // A quotient of safe integers is never rounded up to a whole number.
  if (typeof a === 'number' && typeof b === 'number') return Math.floor(a / b) + 0;
  return wrap((BigInt(a) - BigInt(modulo(a, b))) / BigInt(b));
}

const TWO_TO_THE_32 = 0x100000000;

/** Makes a bitwise operator of 64 bits, which works on two halves while its operands are safe. */
function bitwise(
  onHalves: (a: number, b: number) => number,
  onWhole: (a: bigint, b: bigint) => bigint,
): (a: Integer, b: Integer) => Integer {
  return (a, b) => {
    if (typeof a === 'number' && typeof b === 'number') {
      const high = onHalves(Math.floor(a / TWO_TO_THE_32), Math.floor(b / TWO_TO_THE_32));
      const result = high * TWO_TO_THE_32 + (onHalves(a, b) >>> 0);
      if (isSafeInteger(result)) return result;
    }
    return wrap(onWhole(BigInt(a), BigInt(b)));
  };
}

export const and = bitwise(
  (a, b) => a & b,
  (a, b) => a & b,
);
export const or = bitwise(
  (a, b) => a | b,
  (a, b) => a | b,
);
export const xor = bitwise(
  (a, b) => a ^ b,
  (a, b) => a ^ b,
);

const POWERS_OF_TWO = Array.from({ length: 64 }, (_, power) => Number(1n << BigInt(power)));

/** Shifts in zeros from either side; a negative count shifts to the right. */
export function shiftLeft(a: Integer, count: Integer): Integer {
  if (typeof count === 'bigint' || Math.abs(count) >= 64) return 0;
  if (typeof a === 'number' && a >= 0) {
    const result = count < 0 ? Math.floor(a / POWERS_OF_TWO[-count]) : a * POWERS_OF_TWO[count];
    if (isSafeInteger(result)) return result;
  }
  return wrap(unsigned(a) << BigInt(count));
}

// The C library that the game uses rounds `^`, `exp`, `sin` and their kin correctly in all but a few cases in a
// thousand. To give the same digits, the files of this folder work to about 68 bits and round once, at the end.
// They use only the arithmetic that is exact on every engine.

/** A number as the sum of two doubles: the nearest to it, and the rest. */
export interface Pair {
  high: number;
  low: number;
}

export function pair(high: number, low = 0): Pair {
  const sum = high + low;
  return { high: sum, low: sumError(high, low, sum) };
}

/** What rounding took from `a + b`. */
function sumError(a: number, b: number, sum: number): number {
  const part = sum - a;
  return a - (sum - part) + (b - part);
}

/** 2²⁷ + 1, which cuts a double into halves whose products are exact. */
const SPLITTER = 134217729;

/** What rounding took from `a * b`. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

export function plus(a: Pair, b: Pair): Pair {
  const sum = a.high + b.high;
  return pair(sum, sumError(a.high, b.high, sum) + a.low + b.low);
}

export function times(a: Pair, b: Pair): Pair {
  const product = a.high * b.high;
  return pair(product, productError(a.high, b.high, product) + a.high * b.low + a.low * b.high);
}

export function over(a: Pair, b: Pair): Pair {
  const quotient = a.high / b.high;
  return pair(quotient, plus(a, times(b, pair(-quotient))).high / b.high);
}

/** Sums xⁿ/n! times the signs in rotation. It is slow, and makes the tables. */
export function series(x: Pair, signs: number[]): Pair {
  let sum = pair(0);
  for (let n = 0, term = pair(1); n < 36; term = over(times(term, x), pair(++n))) {
    sum = plus(sum, times(term, pair(signs[n % signs.length])));
  }
  return sum;
}

/** `x - count * step`, where that is small. */
export function reduce(x: number, count: number, step: Pair): Pair {
  const whole = count * step.high;
  return plus(pair(x - whole, -productError(count, step.high, whole)), pair(-count * step.low));
}

/** `start + slope * offset + rest`, where `rest` is too small for its own rounding to matter. */
export function extend(start: Pair, slope: Pair, offset: Pair, rest: number): Pair {
  const rise = slope.high * offset.high;
  const sum = start.high + rise;
  const errors = sumError(start.high, rise, sum) + productError(slope.high, offset.high, rise);
  return pair(sum, rest + (errors + start.low + slope.high * offset.low + slope.low * offset.high));
}

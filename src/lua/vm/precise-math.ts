// The C library that the game uses rounds `^`, `exp`, `sin` and their kin correctly in all but a few cases in a
// thousand. To give the same digits, these functions work to about 68 bits and round once, at the end.
// They use only the arithmetic that is exact on every engine.
import * as rough from '../../math';
import { exp as roughExp, ln as roughLn, pow as roughPow } from '../../math';
import { scaleByPowerOfTwo, splitFloat } from './numeral';

/** A number as the sum of two doubles: the nearest to it, and the rest. */
export interface Pair {
  high: number;
  low: number;
}

function pair(high: number, low = 0): Pair {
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
function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** The same, where `a` has at most 26 bits. */
function shortProductError(a: number, b: number, product: number): number {
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  return a * bHigh - product + a * (b - bHigh);
}

function plus(a: Pair, b: Pair): Pair {
  const sum = a.high + b.high;
  return pair(sum, sumError(a.high, b.high, sum) + a.low + b.low);
}

function times(a: Pair, b: Pair): Pair {
  const product = a.high * b.high;
  return pair(product, productError(a.high, b.high, product) + a.high * b.low + a.low * b.high);
}

function over(a: Pair, b: Pair): Pair {
  const quotient = a.high / b.high;
  return pair(quotient, plus(a, times(b, pair(-quotient))).high / b.high);
}

/** Sums xⁿ/n! times the signs in rotation. It is slow, and makes the tables. */
function series(x: Pair, signs: number[]): Pair {
  let sum = pair(0);
  for (let n = 0, term = pair(1); n < 36; term = over(times(term, x), pair(++n))) {
    sum = plus(sum, times(term, pair(signs[n % signs.length])));
  }
  return sum;
}

/** `x - count * step`, where that is small. */
function reduce(x: number, count: number, step: Pair): Pair {
  const whole = count * step.high;
  return plus(pair(x - whole, -productError(count, step.high, whole)), pair(-count * step.low));
}

/** `start + slope * offset + rest`, where `rest` is too small for its own rounding to matter. */
function extend(start: Pair, slope: Pair, offset: Pair, rest: number): Pair {
  const rise = slope.high * offset.high;
  const sum = start.high + rise;
  const errors = sumError(start.high, rise, sum) + productError(slope.high, offset.high, rise);
  return pair(sum, rest + (errors + start.low + slope.high * offset.low + slope.low * offset.high));
}

const LN2 = pair(Math.LN2, 2.3190468138462996e-17);

const STEPS = 128;
const STEP = over(LN2, pair(STEPS));

// The tables are filled as they are used, since a short job would spend a hundredth of its time on making them.

/** 2 to the power of each multiple of 1/128 below 1. */
const POWERS = Array<Pair | null>(STEPS).fill(null);

/** Beyond this, a result is too near the end of the doubles for a second part. */
const MAX_EXPONENT = 680;

function exponential(x: Pair): Pair {
  const count = Math.round(x.high / STEP.high);
  const offset = plus(reduce(x.high, count, STEP), pair(x.low));
  const r = offset.high;
  const index = count & (STEPS - 1);
  const start = (POWERS[index] ??= series(times(STEP, pair(index)), [1]));
  const curve = r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r / 720)))) + r * offset.low;
  const { high, low } = extend(start, start, offset, start.high * curve);
  const scale = scaleByPowerOfTwo(1, Math.floor(count / STEPS));
  return { high: high * scale, low: low * scale };
}

/** One step of Newton's method, from the logarithm in doubles. */
function logarithm(x: number): Pair {
  if (x < 1e-200 || x > 1e200) {
    const [mantissa, power] = splitFloat(x);
    return plus(logarithm(mantissa), times(LN2, pair(power)));
  }
  const rough = roughLn(x);
  const back = exponential(pair(rough));
  return pair(rough, (x - back.high - back.low) / x);
}

function hasLogarithm(x: number): boolean {
  return x > 0 && x < Infinity;
}

export function exp(x: number): number {
  return Math.abs(x) < MAX_EXPONENT ? exponential(pair(x)).high : roughExp(x);
}

export function ln(x: number): number {
  return hasLogarithm(x) ? logarithm(x).high : roughLn(x);
}

/** log₁₀ 2 in two parts, the first short enough that its multiples are exact. */
const LOG10_2 = [0.30102999566361177, 3.694239077158931e-13];

export function log(x: number, base: number): number {
  if (!hasLogarithm(x) || (base !== 2 && base !== 10)) return ln(x) / ln(base);
  if (base === 2) return over(logarithm(x), LN2).high;
  // The C library does not round this one correctly, so its steps are followed instead.
  const power = splitFloat(x)[1] - (x >= 1 ? 1 : 0);
  return power * LOG10_2[1] + Math.LOG10E * ln(scaleByPowerOfTwo(x, -power)) + power * LOG10_2[0];
}

/** C's `pow`. */
export function power(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (exponent === 0.5 && base > 0) return Math.sqrt(base);
  if (base === 1 || exponent === 0 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (base === 2 && Number.isInteger(exponent)) return scaleByPowerOfTwo(1, exponent);
  if (base < 0 && Number.isInteger(exponent)) return (exponent % 2 === 0 ? 1 : -1) * power(-base, exponent);
  const product = hasLogarithm(base) ? times(logarithm(base), pair(exponent)) : undefined;
  return product && Math.abs(product.high) < MAX_EXPONENT
    ? exponential(product).high
    : roughPow(base, exponent);
}

const QUARTER = 64;
const ANGLE_STEP = over(pair(Math.PI, 1.2246467991473532e-16), pair(2 * QUARTER));

/** The sine of each step of a whole turn. */
const SINES = Array<Pair | null>(4 * QUARTER).fill(null);

function fillSine(index: number): Pair {
  const mirrored = QUARTER - Math.abs(QUARTER - (index % (2 * QUARTER)));
  if (index === mirrored)
    return (SINES[index] =
      index === QUARTER ? pair(1) : series(times(ANGLE_STEP, pair(index)), [0, 1, 0, -1]));
  return (SINES[index] = times(SINES[mirrored] ?? fillSine(mirrored), pair(index < 2 * QUARTER ? 1 : -1)));
}

/** Within this range of magnitudes, two doubles hold enough of π, and nothing underflows. */
function isOrdinary(x: number): boolean {
  return Math.abs(x) > 1e-9 && Math.abs(x) < 1e9;
}

/** What `sine` last gave. */
const latest: Pair = { high: NaN, low: NaN };

/**
 * The sine of an angle plus so many steps, good until the next call. Pilots take many sines, so `reduce` and `extend`
 * are spelt out here, and it makes no object.
 */
function sine(x: number, shift: number): Pair {
  const count = Math.round(x / ANGLE_STEP.high);
  const whole = count * ANGLE_STEP.high;
  const lost = -productError(count, ANGLE_STEP.high, whole);
  const near = x - whole + lost;
  const tail = -count * ANGLE_STEP.low + 0;
  const nearer = near + tail;
  const left = sumError(near, tail, nearer) + sumError(x - whole, lost, near) + 0;
  const r = nearer + left;
  const rLow = sumError(nearer, left, r);

  const index = (count + shift) & (4 * QUARTER - 1);
  const ahead = (index + QUARTER) & (4 * QUARTER - 1);
  const start = SINES[index] ?? fillSine(index);
  const slope = SINES[ahead] ?? fillSine(ahead);
  const square = r * r;
  const cosineRest = square * (-1 / 2 + square * (1 / 24 + square * (-1 / 720 + square / 40320)));
  const sineRest = r * square * (-1 / 6 + square * (1 / 120 - square / 5040));
  const rest = start.high * (cosineRest - r * rLow) + slope.high * sineRest;

  const rise = slope.high * r;
  const sum = start.high + rise;
  const errors = sumError(start.high, rise, sum) + productError(slope.high, r, rise);
  const low = rest + (errors + start.low + slope.high * rLow + slope.low * r);
  latest.high = sum + low;
  latest.low = sumError(sum, low, latest.high);
  return latest;
}

/** Next to a multiple of π, cancellation leaves a pair no better than the rough result. */
const TINY = 1e-9;

export function sin(x: number): number {
  const result = isOrdinary(x) ? sine(x, 0).high : 0;
  return Math.abs(result) > TINY ? result : rough.sin(x);
}

export function cos(x: number): number {
  const result = isOrdinary(x) ? sine(x, QUARTER).high : 0;
  return Math.abs(result) > TINY ? result : rough.cos(x);
}

export function tan(x: number): number {
  const result = isOrdinary(x) ? over({ ...sine(x, 0) }, sine(x, QUARTER)).high : 0;
  return isOrdinary(result) ? result : rough.tan(x);
}

// The inverses take one step of Newton's method from the result in doubles.

/** Closer to ±1, the slope is too flat for that. */
const STEEP = 0.999999;

export function asin(x: number): number {
  const angle = rough.asin(x);
  if (!isOrdinary(x) || Math.abs(x) > STEEP) return angle;
  const { high, low } = sine(angle, 0);
  return angle + (x - high - low) / Math.sqrt(1 - x * x);
}

export function acos(x: number): number {
  const angle = rough.acos(x);
  if (!isOrdinary(x) || Math.abs(x) > STEEP) return angle;
  const { high, low } = sine(angle, QUARTER);
  return angle - (x - high - low) / Math.sqrt(1 - x * x);
}

/** What the rough result lacks. */
function atan2Correction(angle: number, y: number, x: number): number {
  const { high: s, low: sLow } = sine(angle, 0);
  const { high: c, low: cLow } = sine(angle, QUARTER);
  const a = y * c;
  const b = x * s;
  const across = a - b + (productError(y, c, a) - productError(x, s, b) + y * cLow - x * sLow);
  return across / (x * c + y * s);
}

/** The definition of `atan2`, which as a rule has a quicker way to the same result. */
export function atan2ByNewton(y: number, x: number): number {
  const angle = rough.atan2(y, x);
  return isOrdinary(x) && isOrdinary(y) ? angle + atan2Correction(angle, y, x) : angle;
}

const SLOPES = 128;

/** For each slope from 0 to 1, its angle in each eighth of the upper half plane, anticlockwise, as high and low parts. */
const ANGLES = new Float64Array(8 * (SLOPES + 1));

function fillAngles(index: number): void {
  const first = rough.atan2(index, SLOPES);
  const angle = pair(first, atan2Correction(first, index, SLOPES));
  for (const [octant, steps] of [0, QUARTER, QUARTER, 2 * QUARTER].entries()) {
    const { high, low } = plus(times(ANGLE_STEP, pair(steps)), times(angle, pair(octant & 1 ? -1 : 1)));
    ANGLES.set([high, low], 8 * index + 2 * octant);
  }
}

/** Some eight times what the two ways to an angle can differ by, before either rounds, as a share of the angle. */
const DOUBT = 1 / (1 << 30) / (1 << 30);

/** Pilots take several on every tick. This turns the point back by the nearest angle of the table, and adds what is left. */
export function atan2(y: number, x: number): number {
  if (!isOrdinary(x) || !isOrdinary(y)) return rough.atan2(y, x);
  const least = Math.min(Math.abs(x), Math.abs(y));
  const most = Math.max(Math.abs(x), Math.abs(y));
  const index = (SLOPES * (least / most) + 0.5) | 0;
  const slope = index / SLOPES;

  const rise = slope * most;
  const across = least - rise;
  const gain = slope * least;
  const along = most + gain;
  const alongLow = sumError(most, gain, along) + shortProductError(slope, least, gain);
  const r = across / along;
  const back = r * along;
  const lacking = across - back - productError(r, along, back) - shortProductError(slope, most, rise);
  const square = r * r;
  const rest = (lacking - r * alongLow) / along + r * square * (-1 / 3 + square * (1 / 5 - square / 7));

  const isSteep = Math.abs(y) > Math.abs(x);
  const octant = x > 0 ? (isSteep ? 1 : 0) : isSteep ? 2 : 3;
  const sense = octant & 1 ? -1 : 1;
  if (ANGLES[8 * index + 2] === 0) fillAngles(index);
  const start = ANGLES[8 * index + 2 * octant];
  const sum = start + sense * r;
  const low = sumError(start, sense * r, sum) + ANGLES[8 * index + 2 * octant + 1] + sense * rest;
  const angle = sum + (low + DOUBT * sum);
  if (angle !== sum + (low - DOUBT * sum)) return atan2ByNewton(y, x);
  return y < 0 ? -angle : angle;
}

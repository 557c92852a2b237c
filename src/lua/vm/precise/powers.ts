import { exp as roughExp, ln as roughLn, pow as roughPow } from '../../../math';
import { scaleByPowerOfTwo, splitFloat } from '../numeral';
import { extend, over, type Pair, pair, plus, reduce, series, times } from './pair';

const LN2 = pair(Math.LN2, 2.3190468138462996e-17);

const STEPS = 128;
const STEP = over(LN2, pair(STEPS));

/** 2 to the power of each multiple of 1/128 below 1. */
const POWERS = Array.from({ length: STEPS }, (_, index) => series(times(STEP, pair(index)), [1]));

/** Beyond this, a result is too near the end of the doubles for a second part. */
const MAX_EXPONENT = 680;

function exponential(x: Pair): Pair {
  const count = Math.round(x.high / STEP.high);
  const offset = plus(reduce(x.high, count, STEP), pair(x.low));
  const r = offset.high;
  const start = POWERS[count & (STEPS - 1)];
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

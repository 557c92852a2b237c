import * as rough from '../../../math';
import { extend, over, type Pair, pair, productError, reduce, series, times } from './pair';

const QUARTER = 64;
const STEP = over(pair(Math.PI, 1.2246467991473532e-16), pair(2 * QUARTER));

const FIRST_QUARTER = Array.from({ length: QUARTER + 1 }, (_, index) =>
  index === QUARTER ? pair(1) : series(times(STEP, pair(index)), [0, 1, 0, -1]),
);

/** The sine of each step of a whole turn. */
const SINES = Array.from({ length: 4 * QUARTER }, (_, index) =>
  times(
    FIRST_QUARTER[QUARTER - Math.abs(QUARTER - (index % (2 * QUARTER)))],
    pair(index < 2 * QUARTER ? 1 : -1),
  ),
);

/** Within this range of magnitudes, two doubles hold enough of π, and nothing underflows. */
function isOrdinary(x: number): boolean {
  return Math.abs(x) > 1e-9 && Math.abs(x) < 1e9;
}

/** The sine of an angle plus so many steps. */
function sine(x: number, shift: number): Pair {
  const count = Math.round(x / STEP.high);
  const offset = reduce(x, count, STEP);
  const index = (count + shift) & (4 * QUARTER - 1);
  const start = SINES[index];
  const slope = SINES[(index + QUARTER) & (4 * QUARTER - 1)];
  const r = offset.high;
  const square = r * r;
  const cosineRest = square * (-1 / 2 + square * (1 / 24 + square * (-1 / 720 + square / 40320)));
  const sineRest = r * square * (-1 / 6 + square * (1 / 120 - square / 5040));
  return extend(start, slope, offset, start.high * (cosineRest - r * offset.low) + slope.high * sineRest);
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
  const result = isOrdinary(x) ? over(sine(x, 0), sine(x, QUARTER)).high : 0;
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

export function atan2(y: number, x: number): number {
  const angle = rough.atan2(y, x);
  if (!isOrdinary(x) || !isOrdinary(y)) return angle;
  const s = sine(angle, 0);
  const c = sine(angle, QUARTER);
  const a = y * c.high;
  const b = x * s.high;
  const across = a - b + (productError(y, c.high, a) - productError(x, s.high, b) + y * c.low - x * s.low);
  return angle + across / (x * c.high + y * s.high);
}

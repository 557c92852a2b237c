// The transcendental functions come from stdlib, in plain JavaScript, because those of `Math` differ in
// their last bits between engines. `Math.sqrt` is exact everywhere.
export { default as acos } from '@stdlib/math-base-special-acos';
export { default as asin } from '@stdlib/math-base-special-asin';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cbrt } from '@stdlib/math-base-special-cbrt';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as ln } from '@stdlib/math-base-special-ln';
export { default as pow } from '@stdlib/math-base-special-pow';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as tan } from '@stdlib/math-base-special-tan';

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Limits a value to [-bound, bound]. */
export function limit(value: number, bound: number): number {
  return clamp(value, -bound, bound);
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Steps toward a goal by at most `maxStep`, without overshoot. */
export function approach(value: number, goal: number, maxStep: number): number {
  return Math.abs(goal - value) <= maxStep ? goal : value + Math.sign(goal - value) * maxStep;
}

export function hypot(a: number, b: number): number {
  return Math.sqrt(a * a + b * b);
}

/** Wraps an angle in radians to [-π, π]. */
export function wrapAngle(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/** Halves [low, high] so many times, keeping the place where `isPast` turns true, and gives the middle. */
export function bisect(low: number, high: number, times: number, isPast: (x: number) => boolean): number {
  for (let step = 0; step < times; step++) {
    const middle = (low + high) / 2;
    if (isPast(middle)) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

/** Orders by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

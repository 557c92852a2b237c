import { clamp } from '../../math';

/** 0 at `from`, 1 at `to`, and a smooth S between. `from` may be the greater. */
export function ease(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

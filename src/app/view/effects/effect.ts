import { fractionOf, mix, vector, type WorldVector } from '../../../math';
import { tint } from '../colour';
import type { Moment } from '../moment';
import type { Sketch } from '../sketch/sketch';

/** Part of the world as an onlooker would see it. Unlike an overlay, it is always drawn. */
export type Effect = (moment: Moment, sketch: Sketch) => void;

/** A number in 0..1 that depends on its arguments alone, so that an effect looks the same on every visit. */
export function luck(seed: number, draw: number): number {
  return fractionOf(mix(mix(seed) + draw));
}

/** A point in the cube of side 2 round the origin. */
export function scatter(seed: number, draw: number): WorldVector {
  const first = 3 * draw + 1000;
  return vector(2 * luck(seed, first) - 1, 2 * luck(seed, first + 1) - 1, 2 * luck(seed, first + 2) - 1);
}

/** Smoke gives no light of its own. */
export function smokeColour({ light }: Moment, byDay: number): number {
  return tint(tint(byDay, light.horizon, 0.12), 0x2a3448, 0.72 * light.darkness);
}

/** From white heat at 0 to a dull red at 1. */
export function flameColour(coolness: number): number {
  return coolness < 0.35
    ? tint(0xfff6d8, 0xffa030, coolness / 0.35)
    : tint(0xffa030, 0xa82c10, (coolness - 0.35) / 0.65);
}

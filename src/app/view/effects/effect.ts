import { vector, type WorldVector } from '../../../math';
import { tint } from '../../ui/colour';
import { luck } from '../core/entities';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';

/** Part of the world as an onlooker would see it. Unlike an overlay, it is always drawn. */
export type Effect = (moment: Moment, sketch: Sketch) => void;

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

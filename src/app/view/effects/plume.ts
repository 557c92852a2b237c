import { addScaled, between, distance, TICKS_PER_SECOND, upAt, type WorldVector } from '../../../math';
import { ease } from '../../ui/colour';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';
import { scatter, smokeColour } from './effect';

export interface Plume {
  readonly seed: number;
  readonly colour: number;
  readonly opacity: number;
  readonly lifeS: number;
  /** A puff's radius when new, and how much it gains over its life. */
  readonly radiusM: number;
  readonly spreadM: number;
  readonly riseMps: number;
  /** Ticks between the points at which the source is looked up. */
  readonly everyTicks: number;
  /** Where the source was on a tick, or null if it gave no smoke then. */
  sourceAt(tick: number): WorldVector | null;
}

/** The most puffs between two points of a plume. */
const FILLING = 16;
const LEAST_PX = 2.5;
const CLOSE_M = 60;

/**
 * The smoke left by a moving source. Each puff belongs to a fixed tick, so it stays where it was laid. Gaps
 * are filled as finely as the screen can show, and no finer.
 */
export function drawPlume(moment: Moment, sketch: Sketch, plume: Plume): void {
  const { frame, lens } = moment;
  const { everyTicks, seed } = plume;
  const colour = smokeColour(moment, plume.colour);
  const lifeTicks = plume.lifeS * TICKS_PER_SECOND;
  const radiusAt = (age: number) => plume.radiusM + plume.spreadM * age ** 0.75;
  const first = Math.max(0, Math.ceil((frame.tick - lifeTicks) / everyTicks)) * everyTicks;

  let next = plume.sourceAt(first);
  for (let tick = first; tick < frame.tick; tick += everyTicks) {
    const span = Math.min(everyTicks, frame.tick - tick);
    const from = next;
    const to = (next = plume.sourceAt(tick + span));
    if (!from || !to) continue;

    const pixelM = lens.metresPerPixel(from);
    const widestM = radiusAt((frame.tick - tick) / lifeTicks);
    const lengthM = distance(from, to);
    if (!lens.sees(from, lengthM + plume.riseMps * plume.lifeS + 2 * (widestM + LEAST_PX * pixelM))) continue;

    const gapM = Math.max(0.8 * widestM, 2 * pixelM);
    const wanted = (lengthM * everyTicks) / span / gapM;
    // A power of two, so that puffs are added between the others and none moves.
    const count = Math.min(2 ** Math.ceil(Math.log2(Math.max(wanted, 1))), FILLING);
    const up = upAt(from);
    // Smoke thins near a camera that is close to its subject, which it would otherwise hide.
    const thinning = ease(0, 4 * Math.min(lens.focusM, CLOSE_M), pixelM * lens.focalPx);
    for (let step = 0; step < FILLING && step * everyTicks < span * FILLING; step += FILLING / count) {
      const offset = (step * everyTicks) / FILLING;
      const age = (frame.tick - tick - offset) / lifeTicks;
      const radiusM = radiusAt(age);
      const number = (tick / everyTicks) * FILLING + step;
      const laid = addScaled(between(from, to, offset / span), up, plume.riseMps * plume.lifeS * age);
      sketch.puff(addScaled(laid, scatter(seed, number), 0.3 * (radiusM - plume.radiusM)), {
        radiusM,
        leastPx: LEAST_PX,
        colour,
        opacity: plume.opacity * (0.15 + 0.85 * thinning) * ease(1, 0.15, age),
        glow: 0,
        billow: seed + number,
      });
    }
  }
}

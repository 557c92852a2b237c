import { addScaled, TICKS_PER_SECOND, toWorld } from '../../../math';
import { recent } from '../cast';
import { tint } from '../colour';
import { presenceOf } from '../presence';
import { drawBand, drawPath } from '../sketch/sketch';
import type { Effect } from './effect';
import { ringAbout } from './rings';

const RIPPLE_TICKS = 0.5 * TICKS_PER_SECOND;
const MOST_RIPPLES = 24;
/** Of the bubble, as a share of the model's size. */
const BUBBLE = 0.66;
/** Round a model this large on the screen, a ripple's corners would show. */
const LARGE_PX = 25;

/** A flash on the shield's bubble where a hit lands, and a ripple that spreads from it. It reddens as the shields fail. */
export const shields: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const hits = recent(recording, 'shield', frame.tick, RIPPLE_TICKS);
  for (const { tick, entity, side } of hits.slice(-MOST_RIPPLES)) {
    const victim = frame.entity(entity);
    if (!victim || entity === moment.insideId) continue;
    const age = Math.min(1, (frame.tick - tick) / RIPPLE_TICKS);
    const { position, sizeM, radiusPx } = presenceOf(moment, victim.info, victim, NaN);
    const [axis, radiusM] = [toWorld(victim.orientation, side), BUBBLE * sizeM];
    const sides = radiusPx > LARGE_PX ? 48 : 16;
    const ringAt = (angle: number) =>
      ringAbout(addScaled(position, axis, radiusM * Math.cos(angle)), axis, radiusM * Math.sin(angle), sides);
    const colour = tint(0xff9a6a, 0x66ccff, 2.5 * Math.min(1, ...(victim.facet('ship')?.shields ?? [])));
    const [spread, strength] = [0.45 + 0.85 * Math.sqrt(age), (1 - age) ** 1.5];
    const [centre, middle, rim] = [0, 0.6 * spread, spread].map(ringAt);
    drawBand(sketch, [centre, middle], colour, 0.5 * strength, 0.1 * strength);
    drawBand(sketch, [middle, rim], colour, 0.1 * strength, 0.3 * strength);
    drawPath(sketch, rim, { colour: tint(colour, 0xffffff, 0.4), opacity: 0.8 * strength });
    sketch.puff(centre[0], { radiusM: 0.5 * radiusM, leastPx: 6, colour, opacity: strength ** 2, glow: 1 });
  }
};

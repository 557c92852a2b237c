import { addScaled, TICKS_PER_SECOND, unit, upAt } from '../../../math';
import { recent } from '../cast';
import { tint } from '../colour';
import { ease } from '../easing';
import { drawBand, drawPath } from '../sketch/sketch';
import { type Effect, scatter } from './effect';
import { ringAbout } from './rings';

const LONGEST_S = 12;

/** The front of a dying ship's blast, as far out as it has really spread. The front is a sphere; a ring stands for it. */
export const shockwaves: Effect = ({ recording, frame }, sketch) => {
  for (const wave of recent(recording, 'shockwave', frame.tick, LONGEST_S * TICKS_PER_SECOND)) {
    const frontM = (wave.speedMps * (frame.tick - wave.tick)) / TICKS_PER_SECOND;
    const share = frontM / wave.radiusM;
    if (share >= 1) continue;
    const { position } = wave;
    const axis = unit(addScaled(upAt(position), scatter(wave.entity, 0), 0.45));
    const [wake, behind, front, ahead] = [0.45, 0.9, 1, 1.03].map((size) =>
      ringAbout(position, axis, size * frontM, 64),
    );
    const [colour, strength] = [tint(0xffe2b0, 0x6aa8ff, 1.6 * share), ease(1, 0.35, share)];
    drawBand(sketch, [wake, behind], colour, 0, 0.2 * strength);
    drawBand(sketch, [behind, front], colour, 0.2 * strength, 0.8 * strength);
    drawBand(sketch, [front, ahead], 0xffffff, 0.7 * strength, 0);
    drawPath(sketch, front, { colour: 0xffffff, opacity: 0.7 * strength });
    sketch.puff(position, { radiusM: 0.5 * wave.radiusM, colour, opacity: ease(0.5, 0, share), glow: 1 });
  }
};

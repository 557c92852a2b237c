import { addScaled, TICKS_PER_SECOND, upAt, type WorldVector } from '../../../math';
import { recent } from '../cast';
import { ease } from '../easing';
import { type Effect, luck, scatter } from './effect';
import { drawPlume } from './plume';

const BURN_S = 4;

/** How quickly the air takes a decoy's speed away. */
const DRAG_S = 0.9;

const GLINTS = 8;
const MOST_DECOYS = 24;

/** Flares that arc down trailing smoke, and glittering chaff. */
export const decoys: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const drops = recent(recording, 'decoy', frame.tick, BURN_S * TICKS_PER_SECOND);
  for (const { tick, entity, type } of drops.slice(-MOST_DECOYS)) {
    const pose = recording.poseAt(entity, tick);
    if (!pose) continue;
    const seed = tick * 31 + entity;
    const kick = addScaled(pose.velocity, scatter(seed, 0), 30);
    const placeAt = (when: number): WorldVector => {
      const ageS = (when - tick) / TICKS_PER_SECOND;
      const thrown = addScaled(pose.position, kick, DRAG_S * (1 - Math.exp(-ageS / DRAG_S)));
      return recording.scene.space ? thrown : addScaled(thrown, upAt(thrown), -(8 + 4 * ageS) * ageS);
    };
    const at = placeAt(frame.tick);
    const ageS = (frame.tick - tick) / TICKS_PER_SECOND;
    const strength = ease(BURN_S, 0.6 * BURN_S, ageS);

    if (type === 'chaff') {
      for (let glint = 1; glint <= GLINTS; glint++) {
        const opacity = strength * luck(seed + glint, Math.floor(frame.tick / 3));
        const point = addScaled(at, scatter(seed, glint), 2 + 9 * ageS);
        sketch.puff(point, { radiusM: 0.6, leastPx: 1.6, colour: 0xdce8ff, opacity, glow: 0.8 });
      }
      continue;
    }
    const smoke = { seed, colour: 0xeeeeee, lifeS: 2.2, radiusM: 1.1, spreadM: 4, riseMps: 0, everyTicks: 8 };
    if (!recording.scene.space)
      drawPlume(moment, sketch, {
        ...smoke,
        opacity: 0.45 * strength,
        sourceAt: (when) => (when < tick ? null : placeAt(when)),
      });
    const flicker = 0.8 + 0.4 * luck(seed, Math.floor(frame.tick / 2));
    sketch.puff(at, {
      radiusM: 6 * flicker,
      leastPx: 7,
      colour: 0xff9040,
      opacity: 0.8 * strength,
      glow: 0.75,
    });
    sketch.puff(at, { radiusM: 2.2, leastPx: 3.5, colour: 0xfff8e0, opacity: strength, glow: 0.6 });
  }
};

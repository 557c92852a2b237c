import { addScaled, noseOf } from '../../../math';
import { isAircraft } from '../../playback/entities';
import { tint } from '../colour';
import { type Effect, flameColour, luck } from './effect';
import { drawPlume } from './plume';

const MOST_PLUMES = 12;

/** Smoke that darkens with the damage level, and flame at the worst. */
export const damageSmoke: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const damaged = frame.entities.filter((entity) => !entity.info.ship && entity.value('damageLevel') > 0);
  for (const { info, value, position, orientation } of damaged.slice(0, MOST_PLUMES)) {
    const level = value('damageLevel');
    const { tailM } = moment.extentOf(info);
    drawPlume(moment, sketch, {
      seed: info.id,
      colour: tint(0xb8b8b8, 0x2c2a29, (level - 1) / 1.5),
      opacity: 0.2 + 0.1 * level,
      lifeS: 4,
      radiusM: 1.2 + 0.3 * level,
      spreadM: 8,
      riseMps: isAircraft(info) ? 0 : 7,
      everyTicks: 8,
      sourceAt(tick) {
        const pose =
          recording.valueAt(info.id, 'damageLevel', tick) > 0 ? recording.poseAt(info.id, tick) : null;
        return pose && addScaled(pose.position, noseOf(pose.orientation), -0.6 * tailM);
      },
    });
    if (level < 3 || info.id === moment.insideId) continue;
    const flicker = luck(info.id, Math.floor(frame.tick / 2));
    const at = addScaled(position, noseOf(orientation), -0.7 * tailM);
    sketch.puff(at, {
      radiusM: 2 + flicker,
      leastPx: 4,
      colour: flameColour(0.3 + 0.3 * flicker),
      opacity: 0.9,
      glow: 0.6,
    });
  }
};

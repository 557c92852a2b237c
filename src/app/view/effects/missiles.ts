import { addScaled, noseOf, TICKS_PER_SECOND } from '../../../math';
import type { EntityInfo } from '../../../run';
import type { Moment } from '../moment';
import type { Sketch } from '../sketch/sketch';
import { type Effect, luck } from './effect';
import { drawPlume } from './plume';

const SMOKE_S = 7;

/** In a barrage only the latest have smoke, which bounds the cost of a frame. */
const MOST_PLUMES = 16;

function drawSmoke(moment: Moment, sketch: Sketch, { id }: EntityInfo): void {
  const { recording } = moment;
  drawPlume(moment, sketch, {
    seed: id,
    colour: 0xf4f4f2,
    opacity: 0.5,
    lifeS: SMOKE_S,
    radiusM: 1.3,
    spreadM: 11,
    riseMps: 0,
    everyTicks: 4,
    // A recording that does not tell of the motor gives NaN, and smoke all the way.
    sourceAt: (tick) =>
      recording.valueAt(id, 'afterburner', tick) === 0 ? null : recording.positionAt(id, tick),
  });
}

/** Motors and their smoke, which hangs in the air after the missile is gone. */
export const missiles: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const smoking: EntityInfo[] = [];
  for (const info of recording.entities.values()) {
    const goneTicks = frame.tick - (info.death?.tick ?? Infinity);
    const powered = info.projectileKind === 'missile' || info.projectileKind === 'rocket';
    if (powered && info.spawnTick <= frame.tick && goneTicks < SMOKE_S * TICKS_PER_SECOND) smoking.push(info);
  }
  for (const info of recording.scene.space ? [] : smoking.slice(-MOST_PLUMES))
    drawSmoke(moment, sketch, info);

  for (const { id } of smoking) {
    const missile = frame.entity(id);
    if (!missile || missile.value('afterburner') === 0) continue;
    const behind = (metres: number) => addScaled(missile.position, noseOf(missile.orientation), -metres);
    const flicker = 0.85 + 0.3 * luck(id, Math.floor(frame.tick));
    sketch.puff(behind(2.2), {
      radiusM: 3.4 * flicker,
      leastPx: 7,
      colour: 0xff9a3c,
      opacity: 0.9,
      glow: 0.7,
    });
    sketch.puff(behind(2), { radiusM: 1.4, leastPx: 3.5, colour: 0xfff4d8, opacity: 1, glow: 0.7 });
    sketch.line(behind(1.6), behind(12 * flicker), { colour: 0xffe0a0, widthPx: 2.5 }, 0);
  }
};

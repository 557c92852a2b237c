import { addScaled, between, distance, TICKS_PER_SECOND } from '../../../math';
import { recent } from '../cast';
import { tint } from '../colour';
import type { Moment } from '../moment';
import type { Sketch } from '../sketch/sketch';
import type { Effect } from './effect';

/** A round is instant in the simulation. It is drawn slowly enough to be seen. */
const SPEED_MPS = 2600;
const STREAK_M = 70;
const LONGEST_TICKS = 0.6 * TICKS_PER_SECOND;
const SPARK_TICKS = 12;

function drawLasers({ recording, frame, colourOf }: Moment, sketch: Sketch): void {
  for (const round of recent(recording, 'round', frame.tick, LONGEST_TICKS)) {
    const shooter = recording.entities.get(round.entity);
    if (!shooter?.ship) continue;
    const [ageTicks, lengthM] = [frame.tick - round.tick, distance(round.from, round.to)];
    const colour = colourOf(shooter.faction);
    const tailM = 8 + (SPEED_MPS * ageTicks) / TICKS_PER_SECOND;
    if (tailM < lengthM) {
      const [head, tail] = [tailM + STREAK_M, tailM].map((metres) =>
        between(round.from, round.to, Math.min(metres / lengthM, 1)),
      );
      sketch.line(head, tail, { colour, opacity: 0.55, widthPx: 5 }, 0.1);
      sketch.line(head, tail, { colour: tint(colour, 0xffffff, 0.7), widthPx: 1.8 }, 0.3);
    }
    const victim = round.hit !== null && ageTicks < SPARK_TICKS && frame.entity(round.hit);
    if (!victim) continue;
    const spark = addScaled(round.to, victim.velocity, ageTicks / TICKS_PER_SECOND);
    sketch.puff(spark, {
      radiusM: 2.6,
      leastPx: 5,
      colour: 0xffe8b0,
      opacity: 1 - ageTicks / SPARK_TICKS,
      glow: 0.8,
    });
  }
}

/** With no air to hold its smoke, a store is seen by a glow in its side's colour. A turret's are the largest. */
function drawStores({ recording, frame, colourOf }: Moment, sketch: Sketch): void {
  for (const { info, position, velocity } of frame.entities) {
    const shooter = recording.entities.get(info.parent ?? -1);
    if (!shooter?.ship) continue;
    const colour = colourOf(shooter.faction);
    const radiusM = shooter.turrets.length > 0 ? 13 : info.maxHp > 1 ? 6 : 3;
    sketch.line(position, addScaled(position, velocity, -0.22), { colour, widthPx: 1.5 + radiusM / 5 }, 0);
    sketch.puff(position, { radiusM, leastPx: 4 + radiusM / 2, colour, opacity: 1, glow: 0.9 });
    sketch.puff(position, { radiusM: radiusM / 2, leastPx: 3, colour: 0xffffff, opacity: 1, glow: 0.9 });
  }
}

/** What ships fire. */
export const bolts: Effect = (moment, sketch) => {
  drawLasers(moment, sketch);
  drawStores(moment, sketch);
};

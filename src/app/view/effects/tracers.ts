import { addScaled, between, distance, subtract, TICKS_PER_SECOND } from '../../../math';
import { recent } from '../cast';
import { type Effect, luck, scatter } from './effect';

/** A round is instant in the simulation. It is drawn at about the speed of a real one, to be seen at all. */
const SPEED_MPS = 2000;
const STREAK_M = 55;
const LONGEST_FLIGHT_S = 2.5;
const SPARK_TICKS = 12;
const TRACER = 0xffd070;

/** Gun rounds, with the flash at the muzzle and the sparks where they strike. */
export const tracers: Effect = ({ recording, frame }, sketch) => {
  for (const round of recent(recording, 'round', frame.tick, LONGEST_FLIGHT_S * TICKS_PER_SECOND)) {
    if (recording.entities.get(round.entity)?.ship) continue;
    const ageTicks = frame.tick - round.tick;
    const lengthM = distance(round.from, round.to);
    const tailM =
      (SPEED_MPS * ageTicks) / TICKS_PER_SECOND +
      STREAK_M * luck(round.tick, round.entity) * Math.min(ageTicks, 1);
    // As on a real belt, not every round burns.
    if (tailM < lengthM && luck(round.tick, -round.entity) < 0.6) {
      const [head, tail] = [tailM + STREAK_M, tailM].map((metres) =>
        between(round.from, round.to, Math.min(metres / lengthM, 1)),
      );
      sketch.line(head, tail, { colour: TRACER, widthPx: 2 }, 0.1);
      sketch.puff(head, { radiusM: 1, leastPx: 4, colour: 0xff9a40, opacity: 0.8, glow: 0.7 });
    }

    const shooter = ageTicks < 2 && frame.entity(round.entity);
    if (shooter && lengthM > 0) {
      const muzzle = addScaled(shooter.position, subtract(round.to, round.from), 8 / lengthM);
      sketch.puff(muzzle, {
        radiusM: 1.2 + luck(round.tick, 1),
        leastPx: 4,
        colour: TRACER,
        opacity: 0.9,
        glow: 0.8,
      });
    }
    const victim = round.hit !== null && ageTicks < SPARK_TICKS && frame.entity(round.hit);
    if (victim) {
      const spark = addScaled(victim.position, scatter(round.tick, round.entity), 2 + 0.3 * ageTicks);
      sketch.puff(spark, {
        radiusM: 2.2,
        leastPx: 6,
        colour: 0xffe8b0,
        opacity: 1 - ageTicks / SPARK_TICKS,
        glow: 0.8,
      });
    }
  }
};

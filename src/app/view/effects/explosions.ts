import { addScaled, TICKS_PER_SECOND, upAt, type WorldVector, ZERO } from '../../../math';
import type { WorldEvent } from '../../../sim';
import { isCasualty, recent } from '../cast';
import { tint } from '../colour';
import { ease } from '../easing';
import type { Moment } from '../moment';
import type { Sketch } from '../sketch/sketch';
import { type Effect, flameColour, luck, scatter, smokeColour } from './effect';

export const EXPLOSION_S = 6;
const BILLOWS = 12;
const SPARKS = 16;

interface Explosion {
  readonly seed: number;
  readonly position: WorldVector;
  /** What it is carried along by, until the air stops it. */
  readonly velocity: WorldVector;
  readonly radiusM: number;
  readonly ageS: number;
}

export function drawExplosion(moment: Moment, sketch: Sketch, explosion: Explosion): void {
  const { seed, position, velocity, ageS } = explosion;
  const radiusM = Math.max(explosion.radiusM, 9 * moment.lens.metresPerPixel(position));
  const carried = (slowingS: number, atS: number) =>
    addScaled(position, velocity, slowingS * (1 - Math.exp(-atS / slowingS)));
  const growth = 1 - Math.exp(-ageS * 6) + 0.09 * ageS;
  const up = upAt(position);
  const billows = Array.from({ length: BILLOWS }, (_, i) => {
    const centre = addScaled(carried(0.08 + 0.3 * luck(seed, i), ageS), up, 2 * ageS);
    return addScaled(centre, scatter(seed, i), 0.7 * radiusM * growth);
  });

  const colour = smokeColour(moment, tint(0x2c2826, 0x77726e, ageS / EXPLOSION_S));
  // In a vacuum the smoke is soon gone.
  const opacity = 0.75 * ease(0, 0.2, ageS) * ease(moment.recording.scene.space ? 2 : EXPLOSION_S, 0, ageS);
  billows.forEach((at, i) =>
    sketch.puff(at, {
      radiusM: radiusM * growth * (0.5 + 0.5 * luck(seed, 99 + i)),
      colour,
      opacity,
      glow: 0,
      billow: seed + i,
    }),
  );
  billows.forEach((at, i) => {
    const coolness = ageS / (0.35 + 1.1 * luck(seed, -i));
    if (coolness >= 1) return;
    sketch.puff(at, {
      radiusM: radiusM * (0.15 + 0.45 * growth),
      colour: flameColour(coolness),
      opacity: ease(1, 0.4, coolness),
      glow: 0.1,
      billow: seed - i,
    });
  });

  if (ageS < 0.4)
    sketch.puff(carried(0.4, ageS), {
      radiusM: 2.6 * radiusM,
      colour: 0xffd8a0,
      opacity: (1 - ageS / 0.4) ** 2,
      glow: 1,
    });
  for (let i = 0; i < SPARKS && ageS < 1.5; i++) {
    const flung = (atS: number) =>
      addScaled(carried(0.8, atS), scatter(seed, BILLOWS + i), 4 * radiusM * (1 - Math.exp(-1.6 * atS)));
    const pen = { colour: flameColour(ageS / 2), opacity: ease(1.5, 0.6, ageS), widthPx: 1.6 };
    sketch.line(flung(ageS), flung(Math.max(0, ageS - 0.09)), pen, 0);
  }
}

/** Warheads going off, and craft blowing up. */
export const explosions: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const lifeTicks = EXPLOSION_S * TICKS_PER_SECOND;
  const explode = (
    { tick, entity, position }: WorldEvent<'blast' | 'death'>,
    velocity: WorldVector,
    radiusM: number,
  ) => {
    const ageS = (frame.tick - tick) / TICKS_PER_SECOND;
    drawExplosion(moment, sketch, { seed: tick * 61 + (entity ?? 0), position, velocity, radiusM, ageS });
  };
  for (const blast of recent(recording, 'blast', frame.tick, lifeTicks))
    explode(blast, ZERO, 4 + 0.6 * blast.radiusM);
  for (const death of recent(recording, 'death', frame.tick, lifeTicks)) {
    const info = recording.entities.get(death.entity);
    if (!info || !isCasualty(info)) continue;
    const radiusM = 6 + (info.ship ? 0.45 : 0.65) * moment.extentOf(info).sizeM;
    explode(death, death.cause === 'terrain' ? ZERO : death.velocity, radiusM);
  }
};

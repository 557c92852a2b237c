import { addScaled, noseOf, TICKS_PER_SECOND, upAt, type WorldVector, ZERO } from '../../../math';
import type { WorldEvent } from '../../../sim';
import { isAircraft } from '../../state/recording';
import { ease, tint } from '../../ui/colour';
import {
  casualties,
  type Casualty,
  isCasualty,
  luck,
  recent,
  type WreckPath,
  wreckPath,
} from '../core/entities';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';
import { type Effect, flameColour, scatter, smokeColour } from './effect';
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

const EXPLOSION_S = 6;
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
    // An abandoned aircraft falls whole, and blows up where it lands.
    if (!info || !isCasualty(info) || (death.cause === 'ejected' && isAircraft(info))) continue;
    const radiusM = 6 + (info.ship ? 0.45 : 0.65) * moment.extentOf(info).sizeM;
    explode(death, death.cause === 'terrain' ? ZERO : death.velocity, radiusM);
  }
};

const BURN_S = 90;
const MOST_FIRES = 12;

function drawFire(moment: Moment, sketch: Sketch, victim: Casualty, path: WreckPath, sinceS: number): void {
  const { id, death } = victim;
  const sizeM = Math.min(moment.extentOf(victim).sizeM, 40);
  const strength = ease(BURN_S, 0.7 * BURN_S, sinceS);
  const smoke = { seed: id, colour: 0x2e2b29, opacity: 0.6 * strength, radiusM: 0.24 * sizeM + 1 };
  const between = (fromS: number, toS: number) => (tick: number) => {
    const atS = (tick - death.tick) / TICKS_PER_SECOND;
    return atS >= fromS && atS <= toS ? path.at(atS) : null;
  };
  drawPlume(moment, sketch, {
    ...smoke,
    lifeS: 11,
    spreadM: 22,
    riseMps: 0,
    everyTicks: 10,
    sourceAt: between(0, path.fallS),
  });
  drawPlume(moment, sketch, {
    ...smoke,
    lifeS: 16,
    spreadM: 30,
    riseMps: 11,
    everyTicks: 24,
    sourceAt: between(path.fallS, BURN_S),
  });

  const onlySmokes = death.cause === 'ejected' && sinceS < path.fallS;
  for (let tongue = onlySmokes ? -1 : 4; tongue >= 0; tongue--) {
    const flicker = luck(id + tongue, Math.floor(moment.frame.tick / 3));
    const trailing = path.at(Math.max(0, sinceS - 0.018 * tongue));
    sketch.puff(addScaled(trailing, upAt(trailing), sinceS < path.fallS ? 0 : 0.1 * sizeM * tongue), {
      radiusM: sizeM * (0.28 + 0.12 * flicker),
      leastPx: 5,
      colour: flameColour(0.15 + 0.17 * tongue),
      opacity: strength * (0.95 - 0.12 * tongue),
      glow: 0.3,
      billow: Math.floor(97 * flicker),
    });
  }
  const landedS = sinceS - path.fallS;
  if (path.fallS > 0 && landedS > 0 && landedS < EXPLOSION_S)
    drawExplosion(moment, sketch, {
      seed: id,
      position: path.at(sinceS),
      velocity: ZERO,
      radiusM: 1.6 * sizeM,
      ageS: landedS,
    });
}

/** What is left of the destroyed: aircraft tumble and burn, and hulks stay where they stood. */
export const wrecks: Effect = (moment, sketch) => {
  const { recording, frame } = moment;
  const all = casualties(recording, frame.tick, Infinity);
  all.forEach((info, place) => {
    const sinceS = (frame.tick - info.death.tick) / TICKS_PER_SECOND;
    const burning = sinceS < BURN_S && place >= all.length - MOST_FIRES;
    const path = (burning || !isAircraft(info)) && !frame.entity(info.id) && wreckPath(moment, info);
    if (!path) return;
    if (sinceS < path.fallS || !isAircraft(info)) {
      const [position, orientation] = [path.at(sinceS), path.orientationAt(sinceS)];
      const abandoned = info.death.cause === 'ejected' && isAircraft(info);
      const [colour, condition] = abandoned
        ? ([moment.colourOf(info.faction), 'damaged'] as const)
        : ([0, 'burnt'] as const);
      sketch.figure({ info, position, orientation, scale: 1, colour, wash: 0, condition });
    }
    if (burning && !recording.scene.space) drawFire(moment, sketch, info, path, sinceS);
  });
};

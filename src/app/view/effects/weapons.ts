import {
  addScaled,
  between,
  distance,
  noseOf,
  subtract,
  TICKS_PER_SECOND,
  upAt,
  type WorldVector,
} from '../../../math';
import type { EntityInfo } from '../../../run';
import { ease, tint } from '../../ui/colour';
import { luck, recent } from '../core/entities';
import type { Moment } from '../core/moment';
import type { Sketch } from '../sketch/sketch';
import { type Effect, scatter } from './effect';
import { drawPlume } from './plume';

/** A round is instant in the simulation. It is drawn at about the speed of a real one, to be seen at all. */
const TRACER_SPEED_MPS = 2000;
const TRACER_STREAK_M = 55;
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
      (TRACER_SPEED_MPS * ageTicks) / TICKS_PER_SECOND +
      TRACER_STREAK_M * luck(round.tick, round.entity) * Math.min(ageTicks, 1);
    // As on a real belt, not every round burns.
    if (tailM < lengthM && luck(round.tick, -round.entity) < 0.6) {
      const [head, tail] = [tailM + TRACER_STREAK_M, tailM].map((metres) =>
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

/** A round is instant in the simulation. It is drawn slowly enough to be seen. */
const BOLT_SPEED_MPS = 2600;
const BOLT_STREAK_M = 70;
const LONGEST_TICKS = 0.6 * TICKS_PER_SECOND;

function drawLasers({ recording, frame, colourOf }: Moment, sketch: Sketch): void {
  for (const round of recent(recording, 'round', frame.tick, LONGEST_TICKS)) {
    const shooter = recording.entities.get(round.entity);
    if (!shooter?.ship) continue;
    const [ageTicks, lengthM] = [frame.tick - round.tick, distance(round.from, round.to)];
    const colour = colourOf(shooter.faction);
    const tailM = 8 + (BOLT_SPEED_MPS * ageTicks) / TICKS_PER_SECOND;
    if (tailM < lengthM) {
      const [head, tail] = [tailM + BOLT_STREAK_M, tailM].map((metres) =>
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

import {
  addScaled,
  altitudeOf,
  atAltitude,
  fromAxisAngle,
  G0,
  multiply,
  type Quaternion,
  TICKS_PER_SECOND,
  unit,
  upAt,
  vector,
  type WorldVector,
  ZERO,
} from '../../../math';
import { type Casualty, casualties, flies, nearestPose } from '../cast';
import { ease } from '../easing';
import type { Instant, Moment } from '../moment';
import type { Sketch } from '../sketch/sketch';
import { type Effect, flameColour, luck } from './effect';
import { drawExplosion, EXPLOSION_S } from './explosions';
import { drawPlume } from './plume';

/** How quickly a wreck slows to its terminal speed, which is G0 times this. */
const DRAG_S = 9;
const BURN_S = 90;
const MOST_FIRES = 12;

/** Above this there is nothing to fall through, and a wreck drifts. */
const SPACE_M = 80_000;

export interface WreckPath {
  /** Seconds from the death until it comes to rest. */
  readonly fallS: number;
  at(sinceS: number): WorldVector;
  orientationAt(sinceS: number): Quaternion;
}

/** The simulation removes the dead at once. This is the fall that an onlooker would expect. */
export function wreckPath({ recording, groundM }: Instant, victim: Casualty): WreckPath | null {
  const pose = nearestPose(recording, victim, victim.death.tick);
  if (!pose) return null;
  const up = upAt(pose.position);
  const gravity = altitudeOf(pose.position) < SPACE_M ? G0 : 0;
  const falling = (sinceS: number) => {
    const coastS = DRAG_S * (1 - Math.exp(-sinceS / DRAG_S));
    return addScaled(
      addScaled(pose.position, pose.velocity, coastS),
      up,
      -gravity * DRAG_S * (sinceS - coastS),
    );
  };

  let [airborneS, fallS] = [0, flies(victim) && victim.death.cause !== 'terrain' ? BURN_S : 0];
  while (fallS - airborneS > 0.02) {
    const middleS = (airborneS + fallS) / 2;
    const point = falling(middleS);
    if (altitudeOf(point) > groundM(point)) airborneS = middleS;
    else fallS = middleS;
  }
  const end = falling(fallS);
  const rest = atAltitude(end, groundM(end));
  const tumbleRadS = victim.ship ? 20 / Math.max(victim.ship.lengthM, 8) : 2.6;
  const axis = unit(vector(1, 0.5 * luck(victim.id, 0), 0.3));
  return {
    fallS,
    at: (sinceS) => (sinceS < fallS ? falling(sinceS) : rest),
    orientationAt: (sinceS) =>
      multiply(pose.orientation, fromAxisAngle(axis, tumbleRadS * Math.min(sinceS, fallS))),
  };
}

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

  for (let tongue = 4; tongue >= 0; tongue--) {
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
    const path = (burning || !flies(info)) && !frame.entity(info.id) && wreckPath(moment, info);
    if (!path) return;
    if (sinceS < path.fallS || !flies(info)) {
      const [position, orientation] = [path.at(sinceS), path.orientationAt(sinceS)];
      sketch.figure({ info, position, orientation, scale: 1, colour: 0, wash: 0, condition: 'burnt' });
    }
    if (burning && !recording.scene.space) drawFire(moment, sketch, info, path, sinceS);
  });
};

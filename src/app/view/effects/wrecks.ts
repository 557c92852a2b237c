import { addScaled, TICKS_PER_SECOND, upAt, ZERO } from '../../../math';
import { isAircraft } from '../../playback/entities';
import { type Casualty, casualties } from '../cast';
import { ease } from '../easing';
import type { Moment } from '../moment';
import type { Sketch } from '../sketch/sketch';
import { type WreckPath, wreckPath } from '../wreck-path';
import { type Effect, flameColour, luck } from './effect';
import { drawExplosion, EXPLOSION_S } from './explosions';
import { drawPlume } from './plume';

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
    const path = (burning || !isAircraft(info)) && !frame.entity(info.id) && wreckPath(moment, info);
    if (!path) return;
    if (sinceS < path.fallS || !isAircraft(info)) {
      const [position, orientation] = [path.at(sinceS), path.orientationAt(sinceS)];
      sketch.figure({ info, position, orientation, scale: 1, colour: 0, wash: 0, condition: 'burnt' });
    }
    if (burning && !recording.scene.space) drawFire(moment, sketch, info, path, sinceS);
  });
};

import { addScaled, between, limit, subtract, TICKS_PER_SECOND, unit, type WorldVector } from '../../../math';
import type { EntityInfo } from '../../../run';
import { type Casualty, nearestPose } from '../cast';
import { ease } from '../easing';
import type { Shot } from '../lens';
import type { Instant } from '../moment';
import { wreckPath } from '../wreck-path';
import type { Adjustment, Camera } from './camera';
import { axesAt, courseOf, type Gaze, gazeAlong, leanToward, lookAt, steadied } from './framing';
import { orbit } from './orbit';
import { type Beat, beatAt } from './storyboard';

/** Ways to watch a craft that has no enemy near, taken in turn: from its course, with a slow drift. */
const CRUISING: readonly (Gaze & { readonly range: number; readonly drift: number })[] = [
  { yaw: 0.6, pitch: -0.22, range: 1, drift: -0.3 },
  { yaw: -2.3, pitch: -0.14, range: 0.9, drift: 0.45 },
  { yaw: -0.5, pitch: -0.5, range: 7, drift: 0.25 },
  { yaw: 1.5, pitch: -0.1, range: 1.1, drift: -0.4 },
];

/** Composes each kind of beat. */
class Crew {
  constructor(
    private readonly instant: Instant,
    private readonly adjustment: Adjustment,
  ) {}

  shoot(beat: Beat): Shot | null {
    const at = this.positionOf(beat.hero);
    if (!at) return null;
    switch (beat.kind) {
      case 'kill':
        return this.kill(beat.hero, at);
      case 'launch':
        return this.launch(beat.hero, beat.store, at);
      case 'duel':
        return this.duel(beat.hero, beat.foe, at, beat.count);
      case 'cruise': {
        const { yaw, pitch, range, drift } = CRUISING[beat.count % CRUISING.length];
        const course = this.gaze(courseOf(this.instant, beat.hero), at);
        const gaze = { yaw: course.yaw + yaw + drift * beat.progress, pitch };
        return this.look(at, gaze, range * this.rangeFor(beat.hero));
      }
    }
  }

  /** Over the hero's shoulder toward its foe, from each side in turn. */
  private duel(hero: EntityInfo, foe: EntityInfo, at: WorldVector, count: number): Shot {
    const line = steadied(this.instant.frame.tick, 75, (tick) => {
      const [from, to] = [this.positionOf(hero, tick), this.positionOf(foe, tick)];
      return from && to && unit(subtract(to, from));
    });
    const { yaw, pitch } = this.gaze(line, at);
    const gaze = { yaw: yaw + (count % 2 ? -0.36 : 0.36), pitch: limit(0.75 * pitch, 0.9) - 0.27 };
    return this.lean(this.look(at, gaze, this.rangeFor(hero)), line, 0.42);
  }

  /** Beside the wing as the store leaves, then turning to watch it go. */
  private launch(hero: EntityInfo, store: EntityInfo, at: WorldVector): Shot {
    const { yaw, pitch } = this.gaze(courseOf(this.instant, hero), at);
    const shot = this.look(at, { yaw: yaw - 0.5, pitch: 0.8 * pitch - 0.13 }, 0.85 * this.rangeFor(hero));
    const away = this.instant.frame.tick > store.spawnTick ? this.positionOf(store) : null;
    return away ? this.lean(shot, subtract(away, shot.eye), 0.5) : shot;
  }

  /** Ahead of the victim looking back at its attacker, then falling behind the wreck. */
  private kill(victim: Casualty, at: WorldVector): Shot {
    const { recording, frame } = this.instant;
    const killer = recording.entities.get(victim.death.by ?? -1);
    const end = this.positionOf(victim, victim.death.tick) ?? at;
    const source = killer && this.positionOf(killer, victim.death.tick - TICKS_PER_SECOND);
    const approach = source
      ? subtract(source, end)
      : nearestPose(recording, victim, victim.death.tick)?.velocity;
    const { yaw, pitch } = this.gaze(approach ?? this.instant.compass.north, end);

    const sinceS = (frame.tick - victim.death.tick) / TICKS_PER_SECOND;
    const wreck = sinceS > 0 ? wreckPath(this.instant, victim)?.at(sinceS) : null;
    const target = wreck ? between(wreck, end, 0.12 * ease(0, 1.5, sinceS)) : at;
    const rangeM = this.rangeFor(victim) * (1.5 + 1.6 * ease(-0.7, 0.5, sinceS) + 4 * ease(0, 3.5, sinceS));
    const gaze = { yaw: yaw + 0.4 + 0.06 * sinceS, pitch: limit(0.5 * pitch, 0.3) - 0.2 };
    const shot = this.look(target, gaze, rangeM);
    return this.lean(shot, addScaled(shot.forward, shot.up, 0.06), 1);
  }

  private positionOf(info: EntityInfo, tick = this.instant.frame.tick): WorldVector | null {
    return nearestPose(this.instant.recording, info, tick)?.position ?? null;
  }

  private rangeFor(info: EntityInfo): number {
    return 9 + 2.3 * this.instant.extentOf(info).sizeM;
  }

  private gaze(direction: WorldVector, at: WorldVector): Gaze {
    return gazeAlong(direction, axesAt(at, this.instant.compass));
  }

  private look(target: WorldVector, gaze: Gaze, rangeM: number): Shot {
    return lookAt(this.instant, target, gaze, rangeM, this.adjustment);
  }

  /** Once the user has swung the camera round, it stays on its subject. */
  private lean(shot: Shot, direction: WorldVector, share: number): Shot {
    const { yaw, pitch } = this.adjustment;
    return leanToward(shot, direction, share * ease(0.8, 0, Math.hypot(yaw, pitch)));
  }
}

export const director: Camera = {
  name: 'Director',
  hint: 'follows the action',
  zoom: [-1, 10],
  take(instant, adjustment) {
    const beat = beatAt(instant);
    const shot = beat && new Crew(instant, adjustment).shoot(beat);
    return beat && shot ? { ...shot, subjectId: beat.hero.id } : orbit.take(instant, adjustment);
  },
};

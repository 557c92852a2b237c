import {
  addScaled,
  between,
  distance,
  limit,
  subtract,
  TICKS_PER_SECOND,
  unit,
  type WorldVector,
} from '../../../math';
import type { EntityInfo } from '../../../run';
import { isAircraft } from '../../state/recording';
import { ease } from '../../ui/colour';
import { casualties, type Casualty, foeOf, isCraft, nearestPose, recent, wreckPath } from '../core/entities';
import type { Shot } from '../core/lens';
import type { Instant } from '../core/moment';
import type { Adjustment, Camera } from './camera';
import { axesAt, courseOf, type Gaze, gazeAlong, leanToward, lookAt, steadied } from './framing';
import { orbit } from './index';

// What the director shows at each tick. It reads ahead in the recording, so it is there before the hit.

export type Beat =
  | { readonly kind: 'kill'; readonly hero: Casualty }
  | { readonly kind: 'launch'; readonly hero: EntityInfo; readonly store: EntityInfo }
  | { readonly kind: 'duel'; readonly hero: EntityInfo; readonly foe: EntityInfo; readonly count: number }
  | { readonly kind: 'cruise'; readonly hero: EntityInfo; readonly count: number; readonly progress: number };

const BEFORE_KILL = 2.5 * TICKS_PER_SECOND;
const AFTER_KILL = 3.5 * TICKS_PER_SECOND;
const BEFORE_LAUNCH = 0.8 * TICKS_PER_SECOND;
const AFTER_LAUNCH = 2.4 * TICKS_PER_SECOND;
const BEAT_TICKS = 8 * TICKS_PER_SECOND;

/** A cut that would last less than this is not made. */
const SHORTEST = 1.5 * TICKS_PER_SECOND;

/** An enemy farther off than this is not yet part of the story. */
const DUEL_RANGE_M = 25_000;

/** Each kill is seen through; one that falls during another's is passed over. */
function killAt({ recording, frame }: Instant): Casualty | null {
  let until = -Infinity;
  for (const victim of casualties(recording, frame.tick + BEFORE_KILL + SHORTEST, Infinity)) {
    if (victim.death.tick < until) continue;
    const start = victim.death.tick - BEFORE_KILL;
    const follows = start - until < SHORTEST;
    until = victim.death.tick + AFTER_KILL;
    if (frame.tick < until) return follows || frame.tick >= start ? victim : null;
  }
  return null;
}

/** The selected craft while it lives, then whoever destroyed it, or else the first that flies. */
function heroOf({ recording, frame, selectedId }: Instant): EntityInfo | null {
  const seen = new Set<number>();
  for (
    let id = selectedId;
    id !== null && !seen.has(id);
    id = recording.entities.get(id)?.death?.by ?? null
  ) {
    const entity = frame.entity(id);
    if (entity) return entity.info;
    seen.add(id);
  }
  const craft = frame.entities.map(({ info }) => info).filter(isCraft);
  return craft.find(isAircraft) ?? craft[0] ?? null;
}

function launchAt({ recording, frame }: Instant, hero: EntityInfo): Beat | null {
  const whole = BEFORE_LAUNCH + AFTER_LAUNCH;
  let previous = -Infinity;
  for (const event of recent(
    recording,
    'launch',
    frame.tick + BEFORE_LAUNCH,
    BEFORE_LAUNCH + 2 * whole + SHORTEST,
  )) {
    if (event.entity !== hero.id) continue;
    const opensSalvo = event.tick - previous > whole + SHORTEST;
    previous = event.tick;
    const store = recording.entities.get(event.projectile);
    if (store && opensSalvo && frame.tick < event.tick + AFTER_LAUNCH) return { kind: 'launch', hero, store };
  }
  return null;
}

export function beatAt(instant: Instant): Beat | null {
  const victim = killAt(instant);
  if (victim) return { kind: 'kill', hero: victim };
  const hero = heroOf(instant);
  if (!hero) return null;
  const launch = launchAt(instant, hero);
  if (launch) return launch;

  // The foe is chosen as a beat opens, so that the camera does not dither between two.
  const { recording, frame } = instant;
  const count = Math.floor(frame.tick / BEAT_TICKS);
  for (const opening of [recording.frameAt(count * BEAT_TICKS), frame]) {
    const self = opening?.entity(hero.id);
    const foe = opening && self && foeOf(opening, self);
    if (!self || (foe && !frame.entity(foe.info.id))) continue;
    if (foe && distance(foe.position, self.position) < DUEL_RANGE_M)
      return { kind: 'duel', hero, foe: foe.info, count };
    break;
  }
  return { kind: 'cruise', hero, count, progress: frame.tick / BEAT_TICKS - count };
}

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

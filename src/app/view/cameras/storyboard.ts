// What the director shows at each tick. It reads ahead in the recording, so it is there before the hit.
import { distance, TICKS_PER_SECOND } from '../../../math';
import type { EntityInfo } from '../../../run';
import { isAircraft } from '../../playback/entities';
import { type Casualty, casualties, foeOf, isCraft, recent } from '../cast';
import type { Instant } from '../moment';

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

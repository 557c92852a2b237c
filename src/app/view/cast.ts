// Questions about who is who in a recording, and what has just happened.
import { distance, TICKS_PER_SECOND } from '../../math';
import type { EntityFrame, EntityInfo, Frame, Pose, Recording } from '../../run';
import type { Death, EventKind, WorldEvent } from '../../sim';
import { isAircraft } from '../playback/entities';
import { countUpTo, eventsOf } from '../playback/events';

export type Casualty = EntityInfo & { readonly death: Death };

/** Anything that is an actor in its own right, unlike a missile or a parachute. */
export function isCraft({ category }: EntityInfo): boolean {
  return category !== 'projectile' && category !== 'effect';
}

/** Whether it is destroyed at some point of the recording, as opposed to taken away. */
export function isCasualty(info: EntityInfo): info is Casualty {
  return isCraft(info) && info.death !== null && !['removed', 'departed', 'spent'].includes(info.death.cause);
}

/** The craft destroyed within so many seconds before a tick. */
export function casualties(recording: Recording, tick: number, withinS: number): Casualty[] {
  const found: Casualty[] = [];
  for (const info of recording.entities.values()) {
    if (isCasualty(info) && info.death.tick <= tick && tick - info.death.tick < withinS * TICKS_PER_SECOND)
      found.push(info);
  }
  return found.sort((a, b) => a.death.tick - b.death.tick);
}

/** The events of one kind within so many ticks before a tick. Both ends count. */
export function recent<Kind extends EventKind>(
  recording: Recording,
  kind: Kind,
  tick: number,
  withinTicks: number,
): WorldEvent<Kind>[] {
  const events = eventsOf(recording, kind);
  return events.slice(countUpTo(events, Math.ceil(tick - withinTicks) - 1), countUpTo(events, tick));
}

/** Where an entity is at a tick or, outside its life, where it first or last was. */
export function nearestPose(recording: Recording, info: EntityInfo, tick: number): Pose | null {
  const { stride } = recording;
  const first = Math.ceil(info.spawnTick / stride) * stride;
  const within = Math.min(Math.max(tick, first), info.death?.tick ?? Infinity, recording.lastTick);
  // What is made or removed in the middle of a tick is missing from that tick's frame.
  return (
    recording.poseAt(info.id, within) ??
    recording.poseAt(info.id, within + (within === first ? stride : -stride))
  );
}

export function areHostile(frame: Frame, faction: number, other: number): boolean {
  return (
    frame.facet('sides')?.[faction]?.hostileTo.includes(other) ?? (faction !== other && faction * other > 0)
  );
}

/** A surface unit must be this many times nearer than an aircraft to matter more. */
const SURFACE_HANDICAP = 6;

/** The nearest hostile craft. */
export function foeOf(frame: Frame, self: EntityFrame): EntityFrame | null {
  let foe: EntityFrame | null = null;
  let least = Infinity;
  for (const other of frame.entities) {
    const apart = distance(self.position, other.position) * (isAircraft(other.info) ? 1 : SURFACE_HANDICAP);
    if (
      apart < least &&
      other.info.id !== self.info.id &&
      isCraft(other.info) &&
      areHostile(frame, self.info.faction, other.info.faction)
    )
      [foe, least] = [other, apart];
  }
  return foe;
}

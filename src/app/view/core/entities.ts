// Questions about who is who in a recording, and what has just happened.
import {
  addScaled,
  altitudeOf,
  atAltitude,
  distance,
  fractionOf,
  fromAxisAngle,
  G0,
  mix,
  multiply,
  type Quaternion,
  TICKS_PER_SECOND,
  unit,
  upAt,
  vector,
  type WorldVector,
} from '../../../math';
import type { EntityFrame, EntityInfo, Frame, Pose, Recording } from '../../../run';
import type { Death, EventKind, WorldEvent } from '../../../sim';
import { countUpTo, eventsOf, isAircraft } from '../../state/recording';
import { ease } from '../../ui/colour';
import type { Extent, Instant, Moment } from './moment';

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

// How large an entity is drawn. Far away it is drawn larger than life, so that its attitude can still be read.

const AIRCRAFT_PX = 34;
const SURFACE_PX = 18;
const PROJECTILE_PX = 9;

export interface Presence extends Extent {
  readonly position: WorldVector;
  readonly scale: number;
  /** How far its own colours give way to its side's. */
  readonly wash: number;
  readonly radiusPx: number;
}

/** `heightM` is above the ground or a deck, or NaN. The extent that is returned is as drawn. */
export function presenceOf(moment: Moment, info: EntityInfo, { position }: Pose, heightM: number): Presence {
  const { sizeM, spanM, tailM, bellyM } = moment.extentOf(info);
  const leastPx = isAircraft(info)
    ? AIRCRAFT_PX
    : info.category === 'projectile'
      ? PROJECTILE_PX
      : SURFACE_PX;
  const truePx = sizeM / moment.lens.metresPerPixel(position);
  // A soft floor: a craft keeps shrinking a little as it draws away, which tells the eye its range.
  const scale = Math.max(1, (leastPx / truePx) * (0.75 + 0.25 * ease(0, 3, truePx)));
  // The simulation rests a craft's centre on the ground, and distant ground is drawn coarsely. A ship floats.
  const standing = isAircraft(info) ? heightM < 100 : isCraft(info);
  const belowM = info.category === 'naval_vehicle' ? 0 : bellyM * scale;
  const overM = standing ? altitudeOf(position) - moment.groundM(position) : Infinity;
  const raiseM = belowM - (isAircraft(info) && heightM < overM ? heightM : overM);
  return {
    position: raiseM > 0 ? addScaled(position, upAt(position), raiseM) : position,
    scale,
    wash: 0.9 * ease(0.75 * leastPx, 0.25 * leastPx, truePx),
    radiusPx: (truePx * scale) / 2,
    sizeM: sizeM * scale,
    spanM: spanM * scale,
    tailM: tailM * scale,
    bellyM: bellyM * scale,
  };
}

/** How quickly a wreck slows to its terminal speed, which is G0 times this. */
const DRAG_S = 9;
const LONGEST_FALL_S = 90;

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

  let [airborneS, fallS] = [0, isAircraft(victim) && victim.death.cause !== 'terrain' ? LONGEST_FALL_S : 0];
  while (fallS - airborneS > 0.02) {
    const middleS = (airborneS + fallS) / 2;
    const point = falling(middleS);
    if (altitudeOf(point) > groundM(point)) airborneS = middleS;
    else fallS = middleS;
  }
  const end = falling(fallS);
  const rest = atAltitude(end, groundM(end));
  const aircraftRadS = victim.death.cause === 'ejected' ? 0.7 : 2.6;
  const tumbleRadS = victim.ship ? 20 / Math.max(victim.ship.lengthM, 8) : aircraftRadS;
  const axis = unit(vector(1, 0.5 * luck(victim.id, 0), 0.3));
  return {
    fallS,
    at: (sinceS) => (sinceS < fallS ? falling(sinceS) : rest),
    orientationAt: (sinceS) =>
      multiply(pose.orientation, fromAxisAngle(axis, tumbleRadS * Math.min(sinceS, fallS))),
  };
}

/** A number in 0..1 that depends on its arguments alone, so that an effect looks the same on every visit. */
export function luck(seed: number, draw: number): number {
  return fractionOf(mix(mix(seed) + draw));
}

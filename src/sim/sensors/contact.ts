import { distance, TICK_S } from '../../math';
import type { SensorDef, SensorType } from '../../pack';
import type { Contact, TargetTracks, Track, TrackState } from '../world/sensor-state';
import { describeObstacle, lockObstacle, searchObstacle } from './lobe';
import type { Sight } from './sight';
import { LOST, nextTrack, RANK } from './track';
import { durationText } from './wording';

const TYPES: readonly SensorType[] = ['visual', 'ir', 'radar', 'laser'];
const TYPE_BIT: Readonly<Record<SensorType, number>> = { visual: 1, ir: 2, radar: 4, laser: 8 };
/** Every subset of the types, by its bits, so that contacts share the lists. */
const TYPE_LISTS = Array.from({ length: 16 }, (_, bits) =>
  Object.freeze(TYPES.filter((type) => bits & TYPE_BIT[type])),
);

/** 0 while the target is in view, unless it is `sinceCheck`, as the rule `cyclingContactAge` has it. */
export function contactAgeS(contact: Contact, tick: number, sinceCheck = false): number {
  return contact.state === 'coasting' || sinceCheck ? (tick - contact.lastSeenTick) * TICK_S : 0;
}

/** Makes one contact of the tracks on a target, by sensor slot. Null if all are lost. */
function mergeTracks(
  sensors: readonly SensorDef[],
  tracks: readonly Track[],
  { world, target }: Sight,
  before: Contact | null,
): Contact | null {
  let state: TrackState = 'lost';
  let firstSeenTick = Infinity;
  let typeBits = 0;
  for (let slot = 0; slot < tracks.length; slot++) {
    const track = tracks[slot];
    if (track.state === 'lost') continue;
    if (RANK[track.state] > RANK[state]) state = track.state;
    firstSeenTick = Math.min(firstSeenTick, track.firstSeenTick);
    typeBits |= TYPE_BIT[sensors[slot].type];
  }
  if (state === 'lost') return null;

  const remembered = state === 'coasting' ? before : null;
  return {
    id: target.id,
    index: target.index,
    state,
    position: (remembered ?? target).position,
    velocity: (remembered ?? target).velocity,
    firstSeenTick,
    lastSeenTick: remembered ? remembered.lastSeenTick : world.tick,
    reacted: before?.reacted ?? false,
    faction: target.faction,
    category: target.def.category,
    sensorTypes: TYPE_LISTS[typeBits],
  };
}

/** Why a contact has just gone from one state to another: the account of the sensor that decided it. */
function reasonForChange(
  sensors: readonly SensorDef[],
  sight: Sight,
  before: { readonly state: TrackState; readonly tracks: readonly Track[] },
  after: { readonly state: TrackState; readonly tracks: readonly Track[] },
): string {
  const gained = RANK[after.state] > RANK[before.state];
  const { state, tracks } = gained ? after : before;
  const sensor = sensors[tracks.findIndex((track) => track.state === state)];
  if (gained && state === 'locked') return `${sensor.name}: locked on inside the track lobe`;
  if (gained && state === 'detected')
    return `${sensor.name}: ${before.state === 'lost' ? 'found' : 'back'} in the search lobe`;

  const hidden = searchObstacle(sensor, sight);
  const lobe = hidden ? sensor.search : sensor.track!;
  const why = describeObstacle(hidden ?? lockObstacle(sensor, lobe, sight)!, sensor, lobe, sight);
  const ranOut =
    before.state === 'coasting' ? `, and its hold of ${durationText(sensor.lockHoldS)} ran out` : '';
  return `${sensor.name}: ${why}${ranOut}`;
}

/** The reason that a contact has just been lost. */
export type Loss = string;

/** Tries every sensor on one target. Null if nothing held it and nothing has found it. */
export function look(
  sensors: readonly SensorDef[],
  sight: Sight,
  earlier: TargetTracks | null,
  elapsedS: number,
): TargetTracks | Loss | null {
  let tracks = earlier && earlier.tracks;
  for (let slot = 0; slot < sensors.length; slot++) {
    const was = tracks ? tracks[slot] : LOST;
    const track = nextTrack(was, sensors[slot], slot, sight, elapsedS);
    if (track !== was) tracks = (tracks ?? sensors.map(() => LOST)).with(slot, track);
  }
  if (!tracks) return null;

  const contact = mergeTracks(sensors, tracks, sight, earlier && earlier.contact);
  const before = earlier ? earlier.contact.state : 'lost';
  const after = contact ? contact.state : 'lost';
  const news =
    after === before
      ? null
      : reasonForChange(
          sensors,
          sight,
          { state: before, tracks: earlier?.tracks ?? [] },
          { state: after, tracks },
        );
  if (!contact) return news;
  return {
    tracks,
    contact,
    rank: RANK[after],
    rangeM: distance(contact.position, sight.observer.position),
    listed: earlier !== null && earlier.listed,
    news,
    clearLine: sight.clearLine,
  };
}

import { TICK_S, type WorldVector } from '../../math';
import type { Category, SensorDef, SensorType } from '../../pack';
import type { ContactState } from '../events';
import { describeObstacle, lockObstacle, searchObstacle } from './lobe';
import type { Sight } from './sight';
import { RANK, type Track, type TrackState } from './track';
import { durationText } from './wording';

/** All that an observer's sensors together know of one target. */
export interface Contact {
  /** The target's entity id and index. */
  readonly id: number;
  readonly index: number;
  readonly state: ContactState;
  /** As of `lastSeenTick`; never extrapolated. */
  readonly position: WorldVector;
  readonly velocity: WorldVector;
  readonly firstSeenTick: number;
  readonly lastSeenTick: number;
  /** False until the pilot's reaction delay is over. */
  readonly reacted: boolean;
  readonly faction: number;
  readonly category: Category;
  /** Those that hold it, ordered as in `TYPES`. */
  readonly sensorTypes: readonly SensorType[];
}

const TYPES: readonly SensorType[] = ['visual', 'ir', 'radar', 'laser'];
const TYPE_BIT: Readonly<Record<SensorType, number>> = { visual: 1, ir: 2, radar: 4, laser: 8 };
/** Every subset of the types, by its bits, so that contacts share the lists. */
const TYPE_LISTS = Array.from({ length: 16 }, (_, bits) =>
  Object.freeze(TYPES.filter((type) => bits & TYPE_BIT[type])),
);

/** 0 while the target is in view. */
export function contactAgeS(contact: Contact, tick: number): number {
  return contact.state === 'coasting' ? (tick - contact.lastSeenTick) * TICK_S : 0;
}

/** Makes one contact of the tracks on a target, by sensor slot. Null if all are lost. */
export function mergeTracks(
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
export function reasonForChange(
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

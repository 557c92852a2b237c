import { TICK_S } from '../../math';
import type { SensorDef } from '../../pack';
import type { Entity } from '../world/entity';
import type { Contact, Hold, TrackFile } from '../world/sensor-state';
import { describeObstacle, lockObstacle, searchObstacle } from './lobe';
import type { Sight } from './sight';
import { Flag, positionIn, velocityIn } from './track-file';
import { durationText } from './wording';

/** 0 while the target is in view, unless it is `sinceCheck`, as the rule `cyclingContactAge` has it. */
export function contactAgeS(contact: Contact, tick: number, sinceCheck = false): number {
  return contact.state === 'coasting' || sinceCheck ? (tick - contact.lastSeenTick) * TICK_S : 0;
}

/** What a controller is told of a target that is held. */
export function contactOf(file: TrackFile, row: number, target: Entity, tick: number): Contact {
  const { state, firstSeenTick, sensorTypes, lastSeen: seen } = file.holds[row];
  return {
    id: target.id,
    index: target.index,
    state: state as Contact['state'],
    position: seen ? positionIn(seen, target.index) : target.position,
    velocity: seen ? velocityIn(seen, target.index) : target.velocity,
    firstSeenTick,
    lastSeenTick: seen ? seen.tick : tick,
    reacted: (file.flags[row] & Flag.REACTED) !== 0,
    faction: target.faction,
    category: target.def.category,
    sensorTypes,
  };
}

/** Why a contact has just gone from one state to another: the account of the sensor that decided it. */
export function reasonForChange(
  sensors: readonly SensorDef[],
  sight: Sight,
  before: Hold,
  after: Hold,
): string {
  const gained = after.rank > before.rank;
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

import { passes } from '../../math';
import type { LobeDef, SensorDef } from '../../pack';
import type { ContactState } from '../events';
import { isNight } from '../mission/weather';
import { detectionChance, sensorDie } from './chance';
import { lockObstacle, openAirObstacle } from './lobe';
import type { Sight } from './sight';

export type TrackState = ContactState | 'lost';

/** One sensor's hold on one target. Dice only win a track or a lock; geometry keeps them. */
export interface Track {
  readonly state: TrackState;
  readonly firstSeenTick: number;
  /** What is left of a coast. */
  readonly coastS: number;
}

export const LOST: Track = Object.freeze({ state: 'lost', firstSeenTick: 0, coastS: 0 });

/** Higher is better. */
export const RANK: Readonly<Record<TrackState, number>> = { lost: 0, coasting: 1, detected: 2, locked: 3 };

/** A coast this short is over; sums of tenths of a second do not come to exactly 0. */
const SPENT_S = 1e-4;

export function inView(state: TrackState): boolean {
  return state === 'detected' || state === 'locked';
}

/** The track after a check that did not see its target, `elapsedS` after the check before. */
export function coast(track: Track, holdS: number, elapsedS: number): Track {
  if (track.state === 'lost') return track;
  const coastS = track.state === 'coasting' ? track.coastS - elapsedS : holdS;
  return coastS <= SPENT_S ? LOST : { state: 'coasting', firstSeenTick: track.firstSeenTick, coastS };
}

export function chanceOf(sensor: SensorDef, lobe: LobeDef, { world, observer }: Sight): number {
  const { cloud, fogDensity } = world.weather;
  const sky = { cloud, fogDensity, night: !world.stage.mission.space && isNight(world.weather) };
  return detectionChance(sensor.type, lobe.pod, observer.skill, sky);
}

function wins(sensor: SensorDef, slot: number, lobe: LobeDef, sight: Sight): boolean {
  const { world, observer, target } = sight;
  const which = lobe === sensor.search ? 0 : 1;
  const roll = sensorDie(world.stage.salt, observer.index, target.index, world.tick, slot, which);
  return passes(roll, chanceOf(sensor, lobe, sight));
}

/** The track after one check by the sensor in this slot. A track that is unchanged is the same object. */
export function nextTrack(
  track: Track,
  sensor: SensorDef,
  slot: number,
  sight: Sight,
  elapsedS: number,
): Track {
  const isNew = track.state === 'lost';
  if (openAirObstacle(sensor, sight)) return coast(track, sensor.lockHoldS, elapsedS);
  if (isNew && !wins(sensor, slot, sensor.search, sight)) return track;
  if (sight.masked) return coast(track, sensor.lockHoldS, elapsedS);

  const locked =
    sensor.track !== null &&
    !lockObstacle(sensor, sensor.track, sight) &&
    (track.state === 'locked' || wins(sensor, slot, sensor.track, sight));
  const state = locked ? 'locked' : 'detected';
  if (state === track.state) return track;
  return { state, firstSeenTick: isNew ? sight.world.tick : track.firstSeenTick, coastS: 0 };
}

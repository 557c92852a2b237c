import { clamp, mix, passes } from '../../math';
import type { LobeDef, SensorDef, SensorType } from '../../pack';
import type { Track, TrackState } from '../world/sensor-state';
import { isNight } from '../world/weather';
import { gameTick } from '../world/world';
import { lockObstacle, openAirObstacle } from './lobe';
import { searchBit, trackBit, UNSURE } from './scan';
import type { Sight } from './sight';

export const LOST: Track = Object.freeze({ state: 'lost', firstSeenTick: 0, coastS: 0 });

/** Higher is better. */
export function rankOf(state: TrackState): number {
  return state === 'detected' ? 2 : state === 'lost' ? 0 : state === 'locked' ? 3 : 1;
}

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
  const roll = sensorDie(world.stage.salt, observer.index, target.index, gameTick(world), slot, which);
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
  const { lobes } = sight;
  const isOutside = lobes === UNSURE ? openAirObstacle(sensor, sight) : !(lobes & searchBit(slot));
  if (isOutside) return coast(track, sensor.lockHoldS, elapsedS);
  if (isNew && !wins(sensor, slot, sensor.search, sight)) return track;
  if (sight.masked) return coast(track, sensor.lockHoldS, elapsedS);

  const locked =
    sensor.track !== null &&
    (lobes === UNSURE ? !lockObstacle(sensor, sensor.track, sight) : (lobes & trackBit(slot)) !== 0) &&
    (track.state === 'locked' || wins(sensor, slot, sensor.track, sight));
  const state = locked ? 'locked' : 'detected';
  if (state === track.state) return track;
  return { state, firstSeenTick: isNew ? sight.world.tick : track.firstSeenTick, coastS: 0 };
}

/** The state of the sky, the same all over the world. */
export interface Visibility {
  readonly cloud: number;
  readonly fogDensity: number;
  readonly night: boolean;
}

/** What full cloud and full fog take from each type of sensor, and what the night leaves it. */
const HINDRANCE: Record<SensorType, { cloud: number; fog: number; night: number }> = {
  visual: { cloud: 0.7, fog: 0.8, night: 0.25 },
  ir: { cloud: 0.4, fog: 0.5, night: 1 },
  radar: { cloud: 0.15, fog: 0.1, night: 1 },
  laser: { cloud: 0.7, fog: 0.8, night: 1 },
};

/** The chance, on one check, that a lobe with this `pod` wins a target inside it. */
export function detectionChance(type: SensorType, pod: number, skill: number, sky: Visibility): number {
  const { cloud, fog, night } = HINDRANCE[type];
  const clarity = (1 - cloud * sky.cloud) * (1 - fog * sky.fogDensity) * (sky.night ? night : 1);
  return clamp(pod * (0.5 + skill) * clamp(clarity, 0.05, 1), 0, 1);
}

/** The pair is given by index, not id. Lobe 0 is the search lobe, and 1 the track lobe. */
export function sensorDie(
  salt: number,
  observer: number,
  target: number,
  tick: number,
  slot: number,
  lobe: 0 | 1,
): number {
  return mix(
    Math.imul(observer, 0x9e3779b1) +
      Math.imul(target, 0x85ebca77) +
      Math.imul(tick, 0xc2b2ae3d) +
      Math.imul(slot, 0x165667b1) +
      Math.imul(lobe, 0x9e3779b9) +
      salt,
  );
}

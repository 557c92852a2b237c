import { clamp, mix } from '../../math';
import type { SensorType } from '../../pack';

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

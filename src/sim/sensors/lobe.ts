import { clamp } from '../../math';
import type { LobeDef, SensorDef, SensorType, Signatures } from '../../pack';
import type { Sight } from './sight';
import { angleText, distanceText } from './wording';

/** What keeps a target out of a lobe. */
export type Obstacle = 'silent' | 'too-far' | 'too-near' | 'off-lobe' | 'masked' | 'jammed';

export const SENSOR_TYPES: readonly SensorType[] = ['visual', 'ir', 'radar', 'laser'];

/** Nearer than this a target has no direction. */
const COINCIDENT_M = 0.001;

/** Whether a sensor works by radiating, and so gives its owner away. */
export function radiates(sensor: SensorDef): boolean {
  return sensor.type === 'radar' || sensor.type === 'laser';
}

/** How much farther than a baseline fighter these signatures show to a type of sensor. */
export function loudness(type: SensorType, signatures: Signatures): number {
  if (type === 'radar') return Math.sqrt(signatures.rcs);
  return type === 'visual' ? signatures.visual : type === 'ir' ? signatures.ir : signatures.laser;
}

/** A lobe's range against a baseline fighter. */
export function baseReachM(sensor: SensorDef, lobe: LobeDef, radarFraction: number): number {
  return sensor.type === 'radar' ? lobe.maxRangeM * radarFraction : lobe.maxRangeM;
}

export function reachM(sensor: SensorDef, lobe: LobeDef, { observer, target }: Sight): number {
  return baseReachM(sensor, lobe, observer.radarFraction) * loudness(sensor.type, target.def.signatures);
}

/** How near a radar must be to lock on to a target that jams. */
export function burnThroughM(sensor: SensorDef, track: LobeDef, sight: Sight): number {
  return reachM(sensor, track, sight) * clamp(0.2 + sensor.eccm, 0, 1);
}

/** Range and angles alone. */
export function lobeObstacle(sensor: SensorDef, lobe: LobeDef, sight: Sight): Obstacle | null {
  if (sight.rangeM > reachM(sensor, lobe, sight)) return 'too-far';
  if (sight.rangeM < lobe.minRangeM) return 'too-near';
  if (sensor.omnidirectional) return null;
  if (sight.rangeM < COINCIDENT_M) return 'too-near';
  return sight.isWithin(lobe) ? null : 'off-lobe';
}

/** All that hides a target from the search lobe but the terrain, which is dear to ask about. */
export function openAirObstacle(sensor: SensorDef, sight: Sight): Obstacle | null {
  return radiates(sensor) && !sight.observer.emitting ? 'silent' : lobeObstacle(sensor, sensor.search, sight);
}

export function searchObstacle(sensor: SensorDef, sight: Sight): Obstacle | null {
  return openAirObstacle(sensor, sight) ?? (sight.masked ? 'masked' : null);
}

/** What denies a lock on a target that the search lobe holds. */
export function lockObstacle(sensor: SensorDef, track: LobeDef, sight: Sight): Obstacle | null {
  const jams = sensor.type === 'radar' && sight.observer.jammable && sight.target.controls.jamming;
  return (
    lobeObstacle(sensor, track, sight) ??
    (jams && sight.rangeM > burnThroughM(sensor, track, sight) ? 'jammed' : null)
  );
}

/** An obstacle as a clause about the target, such as "3.2° right of the track lobe (±30°)". */
export function describeObstacle(obstacle: Obstacle, sensor: SensorDef, lobe: LobeDef, sight: Sight): string {
  const name = lobe === sensor.search ? 'search lobe' : 'track lobe';
  switch (obstacle) {
    case 'silent':
      return 'unseen, since the sensor is not emitting';
    case 'masked':
      return 'masked by terrain';
    case 'too-near':
      return `inside the minimum range of the ${name} (${distanceText(lobe.minRangeM)})`;
    case 'too-far': {
      const reach = reachM(sensor, lobe, sight);
      return `${distanceText(sight.rangeM - reach)} beyond the reach of the ${name} (${distanceText(reach)})`;
    }
    case 'jammed':
      return `jamming, which denies a lock beyond ${distanceText(burnThroughM(sensor, lobe, sight))}`;
    case 'off-lobe': {
      const { azimuth, elevation } = sight.angles;
      const [wide, high] = [Math.abs(azimuth) - lobe.azHalfRad, Math.abs(elevation) - lobe.elHalfRad];
      return wide >= high
        ? `${angleText(wide)} ${azimuth > 0 ? 'right' : 'left'} of the ${name} (±${angleText(lobe.azHalfRad)})`
        : `${angleText(high)} ${elevation > 0 ? 'above' : 'below'} the ${name} (±${angleText(lobe.elHalfRad)})`;
    }
  }
}

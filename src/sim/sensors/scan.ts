// A crowd has millions of pairs, and on most checks most of them stay as they were. This tells which, from flat arrays
// and a few products, so that only the rest need a `Sight`. Where it is not sure, it says so.
import { cos, noseOf, rightWingOf, roofOf, sin } from '../../math';
import type { LobeDef, SensorDef } from '../../pack';
import { MAX_ENTITIES } from '../world/spawn';
import { baseReachM, radiates, SENSOR_TYPES } from './lobe';
import type { Observer } from './sight';
import type { Survey } from './survey';
import { VALUES_PER_ENTITY } from './track-file';

export const NO_LOBES = 0;
/** Stands in place of the bits of lobes. It has them all, so adding one leaves it as it is. */
export const UNSURE = -1;

/** In radians. It is more than the width of a lobe's edge, and than all rounding here. */
const MARGIN = 1e-5;
/** Nearer than this, a direction is too rough. */
const LEAST_RANGE_M = 1;
/** Each takes two of a small integer's bits. */
const MAX_SENSORS = 15;
const TYPE_COUNT = SENSOR_TYPES.length;

export function searchBit(slot: number): number {
  return 1 << (2 * slot);
}

export function trackBit(slot: number): number {
  return 2 << (2 * slot);
}

/** A lobe, with the sines and cosines of its half angles. */
export interface CoarseLobe {
  readonly sensor: SensorDef;
  readonly def: LobeDef;
  readonly bit: number;
  /** The bit of the search lobe, if this is a track lobe. */
  readonly within: number;
  /** The place of the sensor's type in `SENSOR_TYPES`. */
  readonly type: number;
  readonly minRangeM: number;
  readonly azimuthSin: number;
  readonly azimuthCos: number;
  readonly elevationSin: number;
  readonly elevationCos: number;
}

/** Each sensor's search lobe, and then its track lobe. Null if there are too many. */
export function coarseLobesOf(sensors: readonly SensorDef[]): CoarseLobe[] | null {
  if (sensors.length > MAX_SENSORS) return null;
  return sensors.flatMap((sensor, slot) => {
    const lobeOf = (def: LobeDef, bit: number, within: number): CoarseLobe => {
      const azimuth = sensor.omnidirectional ? Math.PI : Math.min(def.azHalfRad, Math.PI);
      const elevation = sensor.omnidirectional ? Math.PI / 2 : Math.min(def.elHalfRad, Math.PI / 2);
      // prettier-ignore
      return {
        sensor, def, bit, within, type: SENSOR_TYPES.indexOf(sensor.type), minRangeM: def.minRangeM,
        azimuthSin: sin(azimuth), azimuthCos: cos(azimuth), elevationSin: sin(elevation), elevationCos: cos(elevation),
      };
    };
    const search = lobeOf(sensor.search, searchBit(slot), 0);
    return sensor.track ? [search, lobeOf(sensor.track, trackBit(slot), search.bit)] : [search];
  });
}

/** What the latest `scan` found, by entity index. */
export const SCAN = {
  /** The bits of the lobes that it is in, whatever terrain lies between; or `UNSURE`. */
  lobes: new Int32Array(MAX_ENTITIES),
  /** Exact. */
  rangesM: new Float64Array(MAX_ENTITIES),
} as const;

// Where each is from the observer, by place in the scan: along its nose, off to either side, up or down, and in the plane
// of its wings.
const [aheadM, asideM, aboveM, levelM] = [0, 1, 2, 3].map(() => new Float64Array(2 * MAX_ENTITIES));

/** Looks at the entities with these indices, of which there may be each twice. */
export function scan(
  lobes: readonly CoarseLobe[] | null,
  observer: Observer,
  survey: Survey,
  indices: readonly number[],
): void {
  locate(observer, survey, indices, lobes === null);
  for (const lobe of lobes ?? []) {
    if (observer.emitting || !radiates(lobe.sensor))
      tryLobe(lobe, baseReachM(lobe.sensor, lobe.def, observer.radarFraction), survey, indices);
  }
}

function locate(
  { position, orientation }: Observer,
  { positions, isJamming }: Survey,
  indices: readonly number[],
  isBlind: boolean,
): void {
  const { values } = positions;
  const { x: ownX, y: ownY, z: ownZ } = position;
  const { x: noseX, y: noseY, z: noseZ } = noseOf(orientation);
  const { x: roofX, y: roofY, z: roofZ } = roofOf(orientation);
  const { x: wingX, y: wingY, z: wingZ } = rightWingOf(orientation);
  for (let place = 0; place < indices.length; place++) {
    const index = indices[place];
    const x = values[VALUES_PER_ENTITY * index] - ownX;
    const y = values[VALUES_PER_ENTITY * index + 1] - ownY;
    const z = values[VALUES_PER_ENTITY * index + 2] - ownZ;
    const rangeM = (SCAN.rangesM[index] = Math.sqrt(x * x + y * y + z * z));
    const ahead = (aheadM[place] = x * noseX + y * noseY + z * noseZ);
    const aside = (asideM[place] = Math.abs(x * wingX + y * wingY + z * wingZ));
    aboveM[place] = Math.abs(x * roofX + y * roofY + z * roofZ);
    levelM[place] = Math.sqrt(ahead * ahead + aside * aside);
    SCAN.lobes[index] = isBlind || rangeM < LEAST_RANGE_M || isJamming[index] ? UNSURE : NO_LOBES;
  }
}

function tryLobe(lobe: CoarseLobe, baseM: number, { loudness }: Survey, indices: readonly number[]): void {
  const { bit, within, type, minRangeM, azimuthSin, azimuthCos, elevationSin, elevationCos } = lobe;
  for (let place = 0; place < indices.length; place++) {
    const index = indices[place];
    if ((SCAN.lobes[index] & within) !== within) continue;
    const rangeM = SCAN.rangesM[index];
    if (rangeM > baseM * loudness[TYPE_COUNT * index + type] || rangeM < minRangeM) continue;
    // How far inside the sides of the lobe it is, and how far inside the top and the bottom.
    const besideM = aheadM[place] * azimuthSin - asideM[place] * azimuthCos;
    const belowM = levelM[place] * elevationSin - aboveM[place] * elevationCos;
    const marginM = MARGIN * rangeM;
    if (besideM < -marginM || belowM < -marginM) continue;
    SCAN.lobes[index] |= besideM > marginM && belowM > marginM ? bit : UNSURE;
  }
}

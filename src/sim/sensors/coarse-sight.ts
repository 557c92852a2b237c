// A crowd has millions of pairs, and on most checks most of them stay as they were. This tells which, from flat arrays
// and a few products, so that only the rest need a `Sight`. Where it is not sure, it says so.
import { cos, dot, noseOf, rightWingOf, roofOf, sin, type WorldVector } from '../../math';
import type { LobeDef, SensorDef } from '../../pack';
import { VALUES_PER_ENTITY } from './track-file';
import { baseReachM, radiates, SENSOR_TYPES } from './lobe';
import type { Observer } from './sight';
import type { Survey } from './survey';

/** What `lobesHolding` gives in place of bits. */
export const UNSURE = -1;

/** In radians. It is more than the width of a lobe's edge, and than all rounding here. */
const MARGIN = 1e-5;
/** Nearer than this, a direction is too rough. */
const LEAST_RANGE_M = 1;
/** Each takes two of a small integer's bits. */
const MAX_SENSORS = 15;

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

/** By lobe, for one `CoarseSight` at a time. */
const baseReachesM = new Float64Array(2 * MAX_SENSORS);

export class CoarseSight {
  /** To the latest target. It is exact. */
  rangeM = NaN;
  private readonly from: WorldVector;
  private readonly nose: WorldVector;
  private readonly roof: WorldVector;
  private readonly wing: WorldVector;

  constructor(
    private readonly lobes: readonly CoarseLobe[] | null,
    { position, orientation, emitting, radarFraction }: Observer,
    private readonly survey: Survey,
  ) {
    this.from = position;
    this.nose = noseOf(orientation);
    this.roof = roofOf(orientation);
    this.wing = rightWingOf(orientation);
    lobes?.forEach(({ sensor, def }, place) => {
      baseReachesM[place] = emitting || !radiates(sensor) ? baseReachM(sensor, def, radarFraction) : 0;
    });
  }

  /** The bits of the lobes that the entity with this index is in, whatever terrain lies between. */
  lobesHolding(index: number): number {
    const { lobes, from, survey } = this;
    const { values } = survey.positions;
    const at = VALUES_PER_ENTITY * index;
    const line = { x: values[at] - from.x, y: values[at + 1] - from.y, z: values[at + 2] - from.z };
    const rangeM = (this.rangeM = Math.sqrt(dot(line, line)));
    if (lobes === null || rangeM < LEAST_RANGE_M || survey.isJamming[index]) return UNSURE;
    const ahead = dot(line, this.nose);
    const aside = Math.abs(dot(line, this.wing));
    const above = Math.abs(dot(line, this.roof));
    const level = Math.sqrt(ahead * ahead + aside * aside);
    const marginM = MARGIN * rangeM;

    let bits = 0;
    for (let place = 0; place < lobes.length; place++) {
      const lobe = lobes[place];
      const reachM = baseReachesM[place] * survey.loudness[SENSOR_TYPES.length * index + lobe.type];
      if ((bits & lobe.within) !== lobe.within || rangeM > reachM || rangeM < lobe.minRangeM) continue;
      // How far inside the sides of the lobe it is, and how far inside the top and the bottom.
      const besideM = ahead * lobe.azimuthSin - aside * lobe.azimuthCos;
      const belowM = level * lobe.elevationSin - above * lobe.elevationCos;
      if (besideM > marginM && belowM > marginM) bits |= lobe.bit;
      else if (besideM >= -marginM && belowM >= -marginM) return UNSURE;
    }
    return bits;
  }
}

import { exp, G0, pow } from '../../math';

/** The standard atmosphere at one altitude. */
export interface Air {
  readonly densityKgM3: number;
  readonly soundMps: number;
}

export const SEA_LEVEL_DENSITY_KG_M3 = 1.225;

/** Of dry air, J/(kg·K). */
const GAS_CONSTANT = 287.05;
const HEAT_CAPACITY_RATIO = 1.4;
const TOP_OF_AIR_M = 86_000;

interface Layer {
  readonly baseM: number;
  readonly kelvinPerM: number;
  readonly baseKelvin: number;
  readonly basePascals: number;
}

function kelvinIn(layer: Layer, altitudeM: number): number {
  return layer.baseKelvin + layer.kelvinPerM * (altitudeM - layer.baseM);
}

function pascalsIn(layer: Layer, altitudeM: number): number {
  const { baseM, kelvinPerM, baseKelvin, basePascals } = layer;
  return kelvinPerM === 0
    ? basePascals * exp((-G0 * (altitudeM - baseM)) / (GAS_CONSTANT * baseKelvin))
    : basePascals * pow(kelvinIn(layer, altitudeM) / baseKelvin, -G0 / (kelvinPerM * GAS_CONSTANT));
}

/** Each layer starts with the temperature and pressure at which the one below ends. */
const LAYERS: Layer[] = [{ baseM: 0, kelvinPerM: -0.0065, baseKelvin: 288.15, basePascals: 101_325 }];
for (const [baseM, kelvinPerM] of [
  [11_000, 0],
  [20_000, 0.001],
  [32_000, 0.0028],
  [47_000, 0],
  [51_000, -0.0028],
  [71_000, -0.002],
]) {
  const below = LAYERS[LAYERS.length - 1];
  LAYERS.push({
    baseM,
    kelvinPerM,
    baseKelvin: kelvinIn(below, baseM),
    basePascals: pascalsIn(below, baseM),
  });
}

/** Below sea level the air is that of sea level. */
export function airAt(altitudeM: number): Air {
  const h = Math.min(Math.max(altitudeM, 0), TOP_OF_AIR_M);
  let index = 0;
  while (index + 1 < LAYERS.length && h > LAYERS[index + 1].baseM) index++;
  const kelvin = kelvinIn(LAYERS[index], h);
  return {
    densityKgM3: h === TOP_OF_AIR_M ? 0 : pascalsIn(LAYERS[index], h) / (GAS_CONSTANT * kelvin),
    soundMps: Math.sqrt(HEAT_CAPACITY_RATIO * GAS_CONSTANT * kelvin),
  };
}

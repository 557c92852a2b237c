import type { Landscape } from './erosion';
import { AIRFIELD_ELEVATION_M, plain, SUMMIT_M } from './geography';
import { ramp, rolling, scatter } from './noise';

/** ESA WorldCover classes. */
const COVER = {
  forest: 10,
  shrub: 20,
  grass: 30,
  crops: 40,
  town: 50,
  rock: 60,
  snow: 70,
  water: 80,
  moss: 100,
};

/** East, north and radius, in metres. */
const TOWNS = [
  [2900, -2300, 1000],
  [-4300, -1700, 600],
  [-2300, 4300, 450],
];

export interface Ground {
  readonly heightM: number;
  readonly cover: number;
}

/** The finished island at any point, in metres east and north of the anchor. */
export function groundOf({ heights, catchments }: Landscape): (east: number, north: number) => Ground {
  // The highest ground is pressed down most, so that many peaks come near the summit.
  const highest = heights.values.reduce((a, b) => Math.max(a, b));
  const heightAt = (east: number, north: number): number =>
    (SUMMIT_M * Math.tanh((1.5 * heights.at(east, north)) / highest)) / Math.tanh(1.5);
  return (east, north) => {
    const eroded = heightAt(east, north);
    if (eroded <= 0) return { heightM: 0, cover: COVER.water };
    const rise = (dx: number, dy: number): number =>
      (heightAt(east + dx, north + dy) - heightAt(east - dx, north - dy)) / 120;
    const northward = rise(0, 60);
    const slope = Math.hypot(rise(60, 0), northward);
    const crags = 22 * ramp(slope, 0.3, 0.9) * ramp(eroded, 0, 200) * rolling(east, north, 170, 2, 20);
    const airfield = ramp(Math.hypot(east / 1.7, north), 2400, 1100);
    const heightM = Math.max(1, (eroded + crags) * (1 - airfield) + AIRFIELD_ELEVATION_M * airfield);
    const site = { east, north, heightM, slope, northward, catchmentKm2: catchments.at(east, north) };
    return { heightM: Math.round(heightM), cover: coverOf(site) };
  };
}

type Site = Record<'east' | 'north' | 'heightM' | 'slope' | 'northward' | 'catchmentKm2', number>;

function coverOf({ east, north, heightM, slope, northward, catchmentKm2 }: Site): number {
  const patches = rolling(east, north, 1500, 4, 21);
  // Ground that falls away to the north is shaded, so its snow and its tree line come lower.
  const climateM = heightM + 260 * patches - 260 * northward;
  if (climateM + 120 * ramp(catchmentKm2, 0.02, 0.2) > 1720) return slope > 0.92 ? COVER.rock : COVER.snow;
  if (climateM > 1400 || slope > 0.9) return COVER.rock;
  if (climateM > 1180) return COVER.moss;
  if (climateM > 980) return patches > 0 ? COVER.grass : COVER.shrub;
  if (Math.abs(east) < 2300 && Math.abs(north) < 550) return COVER.grass;
  if (TOWNS.some(([x, y, radius]) => Math.hypot(east - x, north - y) < radius * (1 + 1.2 * patches)))
    return COVER.town;
  if (slope < 0.07 && plain(east, north) + patches > 0.45) return fieldAt(east, north);
  return slope + heightM / 2500 + 0.6 * rolling(east, north, 2600, 4, 22) > 0.2 ? COVER.forest : COVER.grass;
}

/** A patchwork of farms, set askew to the runway. */
function fieldAt(east: number, north: number): number {
  const strip = Math.floor((0.92 * north - 0.39 * east) / 330);
  const plot = Math.floor((0.92 * east + 0.39 * north) / 480 + scatter(strip));
  const luck = scatter(strip * 4099 + plot);
  return luck < 0.5 ? COVER.crops : luck < 0.92 ? COVER.grass : COVER.forest;
}

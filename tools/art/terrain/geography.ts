// The plan of the island, in metres east and north of the anchor. Erosion does the rest.
import { ramp, rolling } from './noise';

export const ANCHOR = { latDeg: 46.5, lonDeg: 152 };
/** The square that is modelled. Its rim is open sea. */
export const EXTENT = { westM: -76_800, southM: -56_000, sideM: 153_600 };
export const SUMMIT_M = 2850;
export const AIRFIELD_ELEVATION_M = 20;

type Point = readonly [east: number, north: number];

/** East, north and the two radii, in kilometres. */
const ISLANDS = [
  [0, 31, 64, 36],
  [-22, 0, 11, 9],
  [24, 2, 10, 9],
  [-11, -12.5, 4.2, 2.6],
  [-5.5, -8.5, 1.3, 1],
  [17, -21, 5.5, 3.4],
  [-33, -23, 9, 5.5],
  [43, -14, 7, 4],
  [-4, -36, 4, 2.5],
];

/** Broad valleys to fly along, from their mouths inland, in kilometres. */
const VALLEYS: readonly (readonly Point[])[] = [
  [
    [-2, 3],
    [-3, 9],
    [0.5, 14],
    [-1.5, 20],
    [3, 26],
    [2, 33],
    [7, 41],
    [5, 52],
    [9, 66],
  ],
  [
    [7, 2],
    [12, 8],
    [18, 11],
    [23, 18],
    [32, 21],
    [42, 19],
  ],
  [
    [-8, 1],
    [-14, 7],
    [-21, 10],
    [-25, 18],
    [-35, 23],
  ],
];

/** Roughly the distance to the coast: positive on land. */
export function inlandM(east: number, north: number): number {
  const wildness = 0.25 + 0.75 * ramp(Math.hypot(east, north), 3000, 14_000);
  let deepest = -Infinity;
  for (const [x, y, wide, tall] of ISLANDS) {
    const inside = (1 - Math.hypot((east / 1000 - x) / wide, (north / 1000 - y) / tall)) * tall * 1000;
    deepest = Math.max(deepest, inside);
  }
  if (deepest < -6000) return deepest;
  const bays =
    7000 * rolling(east, north, 15_000, 2, 1) * ramp(Math.hypot(east, north + 8000), 15_000, 30_000);
  return deepest + wildness * (bays * ramp(deepest, -6000, -2000) + 1900 * rolling(east, north, 3800, 5, 2));
}

/** 1 on the coastal plain around the airfield, falling to 0 in the hills. */
export function plain(east: number, north: number): number {
  const reach = Math.hypot(east / 10_500, (north + 500) / 6000) + 0.2 * rolling(east, north, 5000, 2, 3);
  return ramp(reach, 1.15, 0.72);
}

/** How hard the land is pushed up, from 0 to about 1. Slopes grow in proportion. */
export function uplift(east: number, north: number): number {
  const spine = 26_000 + 9000 * rolling(east, 0, 45_000, 1, 4);
  const range = ramp(Math.abs(north - spine), 36_000, 3000) * ramp(Math.abs(east), 80_000, 20_000);
  const massifs = 1 + 0.9 * rolling(east, north, 13_000, 2, 5);
  const valley = ramp(valleyDistanceM(east, north), 450, 1900);
  // The hills keep low along the runway's line, under the approaches.
  const approach = 1 - 0.6 * ramp(Math.abs(north), 5000, 1500) * ramp(Math.abs(east), 30_000, 16_000);
  return (
    0.012 + (0.27 + 0.73 * range) * massifs * approach * (0.03 + 0.97 * valley) * (1 - plain(east, north))
  );
}

function valleyDistanceM(east: number, north: number): number {
  const x = (east + 1300 * rolling(east, north, 5000, 1, 6)) / 1000;
  const y = (north + 1300 * rolling(east, north, 5000, 1, 7)) / 1000;
  let nearest = Infinity;
  for (const valley of VALLEYS) {
    for (let at = 1; at < valley.length; at++) {
      const [ax, ay] = valley[at - 1];
      const [dx, dy] = [valley[at][0] - ax, valley[at][1] - ay];
      const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
      nearest = Math.min(nearest, (x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2);
    }
  }
  return 1000 * Math.sqrt(nearest);
}

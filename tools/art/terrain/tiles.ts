import { EARTH_RADIUS_M, fromMap, toMap, upAt } from '../../../src/math';
import { type TileKey, TILE_SIZE } from '../../../src/pack';
import { fromFace, toFace } from '../../../src/sim/terrain/cube';
import { erode } from './erosion';
import { ANCHOR, EXTENT } from './geography';
import { groundOf } from './ground';
import { greyPng } from './png';

const SEA_LEVEL_SAMPLE = 32_768;

/** Detail is spent where the missions are. Each level covers a square about a point north of the anchor. */
const LEVELS = [
  ...[6, 7, 8, 9].map((level) => ({
    level,
    northM: EXTENT.southM + EXTENT.sideM / 2,
    reachM: EXTENT.sideM / 2,
  })),
  { level: 10, northM: 10_000, reachM: 32_000 },
  { level: 11, northM: 9000, reachM: 11_000 },
];

/** Every height and cover tile, by its path in the pack. */
export function* terrainFiles(): Generator<[path: string, bytes: Uint8Array]> {
  const ground = groundOf(erode());
  for (const area of LEVELS) {
    for (const { face, level, i, j } of tilesOver(area)) {
      const heights = new Uint16Array(TILE_SIZE * TILE_SIZE);
      const covers = new Uint16Array(TILE_SIZE * TILE_SIZE);
      for (let at = 0; at < heights.length; at++) {
        const u = (i + (at % TILE_SIZE) / (TILE_SIZE - 1)) / 2 ** level;
        const v = (j + Math.floor(at / TILE_SIZE) / (TILE_SIZE - 1)) / 2 ** level;
        const { x, y, z } = fromFace({ face, u, v });
        const { eastM, northM } = toMap(ANCHOR, {
          x: x * EARTH_RADIUS_M,
          y: (y - 1) * EARTH_RADIUS_M,
          z: z * EARTH_RADIUS_M,
        });
        const { heightM, cover } = ground(eastM, northM);
        heights[at] = SEA_LEVEL_SAMPLE + heightM;
        covers[at] = cover;
      }
      // Open sea needs no detail: a coarser tile shows through.
      if (level > 8 && heights.every((sample) => sample === SEA_LEVEL_SAMPLE)) continue;
      const stem = `terrain/world/f${face}/l${level}/tile_${i}_${j}`;
      yield [`${stem}.png`, greyPng(heights, TILE_SIZE)];
      yield [`${stem}_lc.png`, greyPng(covers, TILE_SIZE)];
    }
  }
}

function tilesOver({ level, northM, reachM }: (typeof LEVELS)[number]): Iterable<TileKey> {
  const tiles = new Map<string, TileKey>();
  for (let east = -reachM; east <= reachM; east += 500) {
    for (let north = northM - reachM; north <= northM + reachM; north += 500) {
      const { x, y, z } = upAt(fromMap(ANCHOR, { eastM: east, northM: north, altitudeM: 0 }));
      const { face, u, v } = toFace(x, y, z);
      const [i, j] = [Math.floor(u * 2 ** level), Math.floor(v * 2 ** level)];
      tiles.set(`${face}/${i}/${j}`, { face, level, i, j });
    }
  }
  return tiles.values();
}

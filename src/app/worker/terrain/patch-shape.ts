// What the worker and the page agree on about a patch of ground.
import { EARTH_RADIUS_M, scale, type WorldVector } from '../../../math';
import type { TileKey } from '../../../pack';

/** Cells along the edge of a patch's mesh. */
export const CELLS = 32;

/** Vertices along the edge. The outermost ring hangs down as a skirt, which hides cracks between levels. */
export const VERTICES = CELLS + 3;

/** One square of the terrain's quadtree, ready to draw. */
export interface Patch {
  readonly key: TileKey;
  readonly centre: WorldVector;
  /** Relative to `centre`, row by row. */
  readonly positions: Float32Array;
  /** Above sea level, for each vertex. */
  readonly heights: Float32Array;
  readonly lowestM: number;
  readonly highestM: number;
  /** Texels along the patch's edge. The outermost lie on it. */
  readonly texels: number;
  /**
   * Two squares in one texture, so that a patch binds only one. The first is the ground's colour, with the share
   * of forest in alpha. The second is its relief: the normal less the local up, from -1..1 to 0..255, with alpha
   * from 0 for snow to 255 for water.
   */
  readonly image: Uint8Array;
}

/** The most that a patch of this level can measure along an edge. */
export function patchSizeM(level: number): number {
  return (EARTH_RADIUS_M * Math.PI) / 2 / 2 ** level;
}

/** The world point at an altitude, in a unit direction from the planet's centre. */
export function lift(direction: WorldVector, altitudeM: number): WorldVector {
  const { x, y, z } = scale(direction, EARTH_RADIUS_M + altitudeM);
  return { x, y: y - EARTH_RADIUS_M, z };
}

export interface TheaterDef {
  readonly id: string;
  readonly name: string;
  /** `minLonDeg` above `maxLonDeg` crosses the antimeridian. */
  readonly bounds: {
    readonly minLatDeg: number;
    readonly minLonDeg: number;
    readonly maxLatDeg: number;
    readonly maxLonDeg: number;
  };
  readonly layer: string;
  readonly terrain: string;
}

/** One square of the cube-sphere's quadtree: 0 ≤ i, j < 2^level. */
export interface TileKey {
  readonly face: number;
  readonly level: number;
  readonly i: number;
  readonly j: number;
}

/** Samples along a tile's edge. Neighbours share their edge row or column. */
export const TILE_SIZE = 129;

/** Both grids are indexed `row * TILE_SIZE + column`, where the column follows i and the row j. */
export interface Tile {
  /** Metres above the sphere. */
  readonly heights: Int16Array;
  /** ESA WorldCover classes, or null if the tile has no cover file. */
  readonly cover: Uint8Array | null;
}

// The ground as the packs' tiles give it, before any runway levels it.
import {
  asin,
  atan2,
  clamp,
  cos,
  degrees,
  dot,
  EARTH_RADIUS_M,
  fromGeodetic,
  lerp,
  limit,
  upAt,
  type WorldVector,
} from '../../math';
import { type Catalog, HOME, type TheaterDef, type Tile, TILE_SIZE, type TileKey } from '../../pack';
import { fromFace, toFace } from './cube';

export interface GroundSample {
  /** Above sea level. */
  readonly heightM: number;
  /** An ESA WorldCover class, or 0 where none is known. */
  readonly cover: number;
  /** False where no tile says anything, and the ground is a plain. */
  readonly mapped: boolean;
}

export type TileSource = Pick<Catalog, 'tile' | 'hasTile' | 'tileLevels' | 'theaters'>;

/** The tile that serves one square of the quadtree. It may be larger than the square. */
interface Patch {
  readonly key: TileKey;
  readonly tile: Tile;
  /** The theatres whose edge runs through or beside it. */
  readonly clippedTo: readonly TheaterDef[];
}

/** What surrounds the built-in airfield where no tile does. */
const HOME_PLAIN: GroundSample = { heightM: HOME.altitudeM, cover: 0, mapped: false };
const HOME_UP = upAt(fromGeodetic({ latDeg: HOME.latDeg, lonDeg: HOME.lonDeg, altitudeM: 0 }));
const HOME_PLAIN_COSINE = cos(100_000 / EARTH_RADIUS_M);
const SEA_LEVEL: GroundSample = { heightM: 0, cover: 0, mapped: false };

/** Tiles hold real heights only this far beyond their theatre, and filler after that. */
const THEATRE_MARGIN_DEG = 0.1;
/** Coarser tiles cover the globe, and belong to no theatre. */
const FIRST_THEATRE_LEVEL = 6;
const REMEMBERED_SQUARES = 512;

/** The distance between a tile's samples, at the middle of a face. */
export function sampleSpacingM(level: number): number {
  return (EARTH_RADIUS_M * Math.PI) / 2 / (1 << level) / (TILE_SIZE - 1);
}

function plainAt(direction: WorldVector): GroundSample {
  return dot(direction, HOME_UP) >= HOME_PLAIN_COSINE ? HOME_PLAIN : SEA_LEVEL;
}

/** Degrees of latitude or longitude outside the nearest theatre, whichever is more. Negative inside. */
function outsideDeg(theatres: readonly TheaterDef[], { x, y, z }: WorldVector): number {
  const latDeg = degrees(asin(limit(y, 1)));
  const lonDeg = degrees(atan2(x, z));
  let least = Infinity;
  for (const { bounds } of theatres) {
    const halfWidth = ((bounds.maxLonDeg - bounds.minLonDeg + 360) % 360) / 2;
    const offCentre = Math.abs(((lonDeg - bounds.minLonDeg - halfWidth + 900) % 360) - 180);
    least = Math.min(
      least,
      Math.max(bounds.minLatDeg - latDeg, latDeg - bounds.maxLatDeg, offCentre - halfWidth),
    );
  }
  return least;
}

function theatresThatClip(theatres: readonly TheaterDef[], { face, level, i, j }: TileKey): TheaterDef[] {
  if (level < FIRST_THEATRE_LEVEL) return [];
  const count = 1 << level;
  const corners = [0, 1, 2, 3].map((n) =>
    fromFace({ face, u: (i + (n & 1)) / count, v: (j + (n >> 1)) / count }),
  );
  const reachDeg = 2 * (90 / count) + THEATRE_MARGIN_DEG;
  const distances = (theatre: TheaterDef) => corners.map((corner) => outsideDeg([theatre], corner));
  if (theatres.some((theatre) => Math.max(...distances(theatre)) <= 0)) return [];
  return theatres.filter((theatre) => Math.min(...distances(theatre)) < reachDeg);
}

/** What it remembers only saves time: no answer depends on what was asked before. */
export class Relief {
  private readonly squares = new Map<number, Patch | null>();
  private latestSquare = -1;
  private latestPatch: Patch | null = null;

  constructor(private readonly source: TileSource) {}

  /** In a unit direction from the planet's centre, from the deepest tile no deeper than `maxLevel`. */
  sample(direction: WorldVector, maxLevel: number): GroundSample {
    const levels = this.source.tileLevels;
    if (levels.length === 0) return plainAt(direction);
    const { face, u, v } = toFace(direction.x, direction.y, direction.z);
    const patch = this.patchAt(face, u, v, clamp(maxLevel, levels[levels.length - 1], levels[0]));
    if (!patch) return plainAt(direction);

    const { key, tile, clippedTo } = patch;
    const last = TILE_SIZE - 1;
    const column = last * (u * (1 << key.level) - key.i);
    const row = last * (v * (1 << key.level) - key.j);
    const left = Math.min(Math.floor(column), last - 1);
    const top = Math.min(Math.floor(row), last - 1);
    const { heights } = tile;
    const at = top * TILE_SIZE + left;
    const heightM = lerp(
      lerp(heights[at], heights[at + 1], column - left),
      lerp(heights[at + TILE_SIZE], heights[at + TILE_SIZE + 1], column - left),
      row - top,
    );
    const cover = tile.cover ? tile.cover[Math.round(row) * TILE_SIZE + Math.round(column)] : 0;
    const fade = clippedTo.length === 0 ? 0 : outsideDeg(clippedTo, direction) / THEATRE_MARGIN_DEG;
    if (fade >= 1) return plainAt(direction);
    return {
      heightM: fade > 0 ? lerp(heightM, plainAt(direction).heightM, fade) : heightM,
      cover,
      mapped: true,
    };
  }

  private patchAt(face: number, u: number, v: number, level: number): Patch | null {
    const count = 1 << level;
    const i = Math.min(Math.floor(u * count), count - 1);
    const j = Math.min(Math.floor(v * count), count - 1);
    // Faces are below 8, so adding 8 sets a top bit whose place tells the level, and no two squares share a number.
    const square = ((8 + face) * count + i) * count + j;
    if (square === this.latestSquare) return this.latestPatch;
    let patch = this.squares.get(square);
    if (patch === undefined) {
      patch = this.findPatch({ face, level, i, j });
      if (this.squares.size >= REMEMBERED_SQUARES) this.squares.clear();
      this.squares.set(square, patch);
    }
    this.latestSquare = square;
    return (this.latestPatch = patch);
  }

  private findPatch({ face, level, i, j }: TileKey): Patch | null {
    for (const coarser of this.source.tileLevels) {
      if (coarser > level) continue;
      const key = { face, level: coarser, i: i >> (level - coarser), j: j >> (level - coarser) };
      const tile = this.source.hasTile(key) ? this.source.tile(key) : null;
      if (tile) return { key, tile, clippedTo: theatresThatClip(this.source.theaters, key) };
    }
    return null;
  }
}

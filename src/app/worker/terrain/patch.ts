import {
  clamp,
  cross,
  fromGeodetic,
  subtract,
  toGeodetic,
  unit,
  upAt,
  type WorldVector,
} from '../../../math';
import { type Catalog, type TheaterDef, TILE_SIZE, type TileKey } from '../../../pack';
import type { Terrain } from '../../../sim';
import { fromFace } from '../../../sim/terrain/cube';
import { ease, tint } from '../../ui/colour';
import { CELLS, lift, type Patch, patchSizeM, VERTICES } from './patch-shape';
import { perlin } from './perlin';

const FOREST = 10;
const SNOW = 70;
export const WATER = 80;

/** By ESA WorldCover class. For forest, snow and water it is the ground beneath, which shows at their edges. */
const COVER_COLOURS: Readonly<Record<number, number>> = {
  [FOREST]: 0x66784a,
  20: 0x92885e, // shrubs
  30: 0x82925a, // grass
  40: 0x9ca066, // crops
  50: 0x96928e, // built up
  60: 0xae9878, // bare
  [SNOW]: 0x8e8a88,
  [WATER]: 0xb8b08c,
  90: 0x5f7d5e, // wetland
  95: 0x4a6b4a, // mangroves
  100: 0x939a7c, // moss
};

const ROCK = 0x807870;

/** Broad noise in about -1..1, without the octaves too fine for samples this far apart. */
function mottle(xM: number, yM: number, spacingM: number): number {
  const octave = (waveM: number) => (spacingM < waveM / 2 ? perlin(xM / waveM, yM / waveM) : 0);
  return 0.55 * octave(31_000) + 0.45 * octave(7_300) + 0.3 * octave(1_900);
}

/** Ground of no known cover is a dry plain, greener in places. */
function coverColour(cover: number, mottling: number): number {
  const colour = COVER_COLOURS[cover];
  if (colour === undefined) return tint(0x74845a, 0xaca078, ease(-0.6, 0.6, mottling));
  return tint(colour, mottling > 0 ? 0xc4ac80 : 0x56624a, 0.3 * Math.abs(mottling));
}

/** Steep ground shows its rock. `steepness` is the sine of the slope. */
function weathered(colour: number, steepness: number): number {
  return tint(colour, ROCK, 0.75 * ease(0.3, 0.62, steepness));
}

/** The ground in a unit direction from the planet's centre, from tiles no deeper than `level`. */
export type Survey = (direction: WorldVector, level: number) => { heightM: number; cover: number };

/** How far apart the samples are of the deepest tile that serves a square; 0 if there is none. */
export function sampleSpacingM(
  tiles: Pick<Catalog, 'tileLevels' | 'hasTile'>,
  { face, level, i, j }: TileKey,
): number {
  const deepest = tiles.tileLevels.find(
    (at) => at <= level && tiles.hasTile({ face, level: at, i: i >> (level - at), j: j >> (level - at) }),
  );
  return deepest === undefined ? 0 : patchSizeM(deepest) / (TILE_SIZE - 1);
}

/** How far a sea is carried on beyond its theatre: past the horizon of anyone flying there. */
const OFFING_DEG = 6;

/** The simulation's own ground, except that a sea which meets its theatre's edge does not end there. */
export function surveyOf(terrain: Pick<Terrain, 'sample'>, theaters: readonly TheaterDef[]): Survey {
  return (direction, level) => {
    const ground = terrain.sample(direction, level);
    if (ground.mapped || ground.heightM !== 0 || theaters.length === 0) return ground;
    const place = toGeodetic(lift(direction, 0));
    for (const { bounds } of theaters) {
      const halfWidthDeg = ((bounds.maxLonDeg - bounds.minLonDeg + 360) % 360) / 2;
      const middleDeg = bounds.minLonDeg + halfWidthDeg;
      const eastDeg = ((place.lonDeg - middleDeg + 900) % 360) - 180;
      const latDeg = clamp(place.latDeg, bounds.minLatDeg, bounds.maxLatDeg);
      if (Math.max(Math.abs(latDeg - place.latDeg), Math.abs(eastDeg) - halfWidthDeg) > OFFING_DEG) continue;
      const lonDeg = middleDeg + clamp(eastDeg, -halfWidthDeg, halfWidthDeg);
      const edge = terrain.sample(upAt(fromGeodetic({ latDeg, lonDeg, altitudeM: 0 })), 0);
      if (edge.cover === WATER) return { heightM: 0, cover: WATER };
    }
    return ground;
  };
}

/** From this level on, a patch holds so few tile samples that a coarser image serves. */
const CLOSE_LEVEL = 13;

/** In texels. It bounds the margin that is sampled round a patch. */
const MOST_BLUR = 8;

/** The mean over a square of `2 radius + 1` cells. Within `radius` of the border it is not meaningful. */
function blur(field: Float32Array, side: number, radius: number): Float32Array {
  if (radius === 0) return field;
  const pass = (source: Float32Array, step: number) => {
    const result = new Float32Array(source.length);
    for (let at = radius * step; at < source.length - radius * step; at++) {
      let sum = 0;
      for (let offset = -radius; offset <= radius; offset++) sum += source[at + offset * step];
      result[at] = sum / (2 * radius + 1);
    }
    return result;
  };
  return pass(pass(field, 1), side);
}

/** Samples a patch and a margin round it, so that its shading meets its neighbours'. */
function sampleGrid(survey: Survey, { face, level, i, j }: TileKey, steps: number, margin: number) {
  const side = steps + 1 + 2 * margin;
  const [heights, water, forest, red, green, blue] = Array.from(
    { length: 6 },
    () => new Float32Array(side * side),
  );
  const directions: WorldVector[] = [];
  const spacingM = patchSizeM(level) / steps;
  for (let at = 0; at < side * side; at++) {
    const u = (i + ((at % side) - margin) / steps) / 2 ** level;
    const v = (j + (Math.floor(at / side) - margin) / steps) / 2 ** level;
    const direction = fromFace({ face, u, v });
    const { heightM, cover } = survey(direction, level);
    const colour = coverColour(cover, mottle(u * patchSizeM(0), v * patchSizeM(0), spacingM));
    directions.push(direction);
    heights[at] = heightM;
    water[at] = Number(cover === WATER) - Number(cover === SNOW);
    forest[at] = Number(cover === FOREST);
    red[at] = colour >> 16;
    green[at] = (colour >> 8) & 255;
    blue[at] = colour & 255;
  }
  const indexOf = (column: number, row: number) => (row + margin) * side + column + margin;
  return { steps, side, spacingM, indexOf, directions, heights, covers: [water, forest, red, green, blue] };
}

type Grid = ReturnType<typeof sampleGrid>;

function buildMesh({ steps, indexOf, directions, heights: sampled }: Grid, level: number) {
  const middle = indexOf(steps / 2, steps / 2);
  const centre = lift(directions[middle], sampled[middle]);
  const positions = new Float32Array(3 * VERTICES * VERTICES);
  const heights = new Float32Array(VERTICES * VERTICES);
  const skirtM = Math.min(patchSizeM(level) / 24, 3000);
  for (let vertex = 0; vertex < heights.length; vertex++) {
    const [column, row] = [(vertex % VERTICES) - 1, Math.floor(vertex / VERTICES) - 1];
    const hangs = Math.min(column, row) < 0 || Math.max(column, row) > CELLS;
    const at = indexOf((clamp(column, 0, CELLS) * steps) / CELLS, (clamp(row, 0, CELLS) * steps) / CELLS);
    const { x, y, z } = subtract(lift(directions[at], sampled[at] - (hangs ? skirtM : 0)), centre);
    positions.set([x, y, z], 3 * vertex);
    heights[vertex] = sampled[at];
  }
  return { centre, positions, heights, lowestM: Math.min(...heights), highestM: Math.max(...heights) };
}

function buildImage(grid: Grid, radius: number) {
  const { side, directions } = grid;
  const texels = grid.steps + 1;
  const reach = Math.max(radius, 1);
  const heights = blur(grid.heights, side, radius);
  const [water, forest, red, green, blue] = grid.covers.map((field) => blur(field, side, radius));
  const points = directions.map((direction, at) => lift(direction, heights[at]));
  const halfBytes = 4 * texels * texels;
  const image = new Uint8Array(2 * halfBytes);
  const [colours, relief] = [0, halfBytes].map((at) => new Uint8ClampedArray(image.buffer, at, halfBytes));
  for (let texel = 0; texel < texels * texels; texel++) {
    const at = grid.indexOf(texel % texels, Math.floor(texel / texels));
    const [left, right, below, above] = [at - reach, at + reach, at - reach * side, at + reach * side];
    const normal = unit(cross(subtract(points[right], points[left]), subtract(points[above], points[below])));
    const { x, y, z } = subtract(normal, directions[at]);
    const colour = weathered((red[at] << 16) | (green[at] << 8) | blue[at], Math.sqrt(x * x + y * y + z * z));
    // Ridges are lighter and hollows darker, which shows the relief even under a high sun or cloud.
    const bulgeM = heights[at] - (heights[left] + heights[right] + heights[below] + heights[above]) / 4;
    const shade = 1 + clamp((1.6 * bulgeM) / (reach * grid.spacingM), -0.16, 0.12);
    const out = 4 * texel;
    colours[out] = (colour >> 16) * shade;
    colours[out + 1] = ((colour >> 8) & 255) * shade;
    colours[out + 2] = (colour & 255) * shade;
    colours[out + 3] = 255 * forest[at];
    relief[out] = 128 + 127 * x;
    relief[out + 1] = 128 + 127 * y;
    relief[out + 2] = 128 + 127 * z;
    relief[out + 3] = 127.5 * (1 + water[at]);
  }
  return { texels, image };
}

/** `sampleM` is the spacing of the tiles' samples there. Blurring over it hides their grid in the shading. */
export function buildPatch(survey: Survey, key: TileKey, sampleM: number): Patch {
  const steps = key.level >= CLOSE_LEVEL ? CELLS : 2 * CELLS;
  const radius = Math.min(Math.floor((0.4 * sampleM * steps) / patchSizeM(key.level) + 0.35), MOST_BLUR);
  const grid = sampleGrid(survey, key, steps, radius + Math.max(radius, 1));
  return { key, ...buildMesh(grid, key.level), ...buildImage(grid, radius) };
}

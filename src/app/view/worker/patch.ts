import { clamp, cross, subtract, unit, type WorldVector } from '../../../math';
import type { TileKey } from '../../../pack';
import { fromFace } from '../../../sim/terrain/cube';
import { coverColour, FOREST, mottle, SNOW, WATER, weathered } from './land-colour';
import { CELLS, lift, type Patch, patchSizeM, VERTICES } from './patch-shape';
import type { Survey } from './survey';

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

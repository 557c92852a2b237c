import { altitudeOf, clamp, distance, EARTH_RADIUS_M, upAt, type WorldVector } from '../../../math';
import type { TileKey } from '../../../pack';
import { fromFace, toFace } from '../../../sim/terrain/cube';
import { CELLS, lift, type Patch, patchSizeM, VERTICES } from '../../worker/terrain/patch-shape';
import type { Lens } from '../core/lens';

/** Cells of about 19 m: fine enough to show the ground levelled round a runway. */
const DEEPEST_LEVEL = 14;

/** Patches larger than this are not worth building as stand-ins for their children. */
const STAND_IN_LEVEL = 6;

/** The share of the detail that is kept ready for ground out of view. */
const UNSEEN_DETAIL = 0.55;

/** Children are fetched a little before they are needed. */
const FORESIGHT = 1.1;

/** The focal length, as a share of the screen, up to which `detail` serves. A longer lens magnifies what it sees. */
const USUAL_FOCAL = 1.15;

/** Mountains of this height are drawn until they sink below the horizon. */
const PEAKS_M = 2500;

function horizonRangeM(altitudeM: number): number {
  return Math.sqrt(altitudeM * (2 * EARTH_RADIUS_M + altitudeM));
}

/** How far off the ground can be seen. */
export function sightRangeM(eye: WorldVector): number {
  return horizonRangeM(Math.max(altitudeOf(eye), 0)) + horizonRangeM(PEAKS_M);
}

export function nameOf({ face, level, i, j }: TileKey): number {
  return ((face * 16 + level) * (1 << DEEPEST_LEVEL) + i) * (1 << DEEPEST_LEVEL) + j;
}

export interface Choice {
  /** They cover the visible ground once, as far as loaded patches can. */
  readonly shown: Patch[];
  /** All loaded patches that are in use, shown or not. */
  readonly needed: Patch[];
  /** The most urgent first. */
  readonly missing: TileKey[];
}

/**
 * Chooses the patches to draw. One is split when the eye is within `detail` times its size. Those out of
 * view are fetched too, last and coarsely, so that turning the camera finds them ready.
 */
export function choosePatches(
  lens: Lens,
  detail: number,
  loaded: (name: number) => Patch | undefined,
): Choice {
  const sightM = sightRangeM(lens.eye);
  const altitudeM = altitudeOf(lens.eye);
  const zoom = Math.max(1, lens.focalPx / Math.min(lens.widthPx, lens.heightPx) / USUAL_FOCAL);
  const shown: Patch[] = [];
  const needed: Patch[] = [];
  const missing: { key: TileKey; delay: number }[] = [];

  /** False if it leaves a hole in the view. `nearest` is the deepest loaded ancestor. */
  function cover(key: TileKey, nearest: Patch | undefined, draw: boolean): boolean {
    const { face, level, i, j } = key;
    const patch = loaded(nameOf(key));
    const { lowestM = 0, highestM = 0 } = patch ?? nearest ?? {};
    const sizeM = patchSizeM(level);
    const direction = patch
      ? upAt(patch.centre)
      : fromFace({ face, u: (i + 0.5) / (1 << level), v: (j + 0.5) / (1 << level) });
    const centre = lift(direction, (lowestM + highestM) / 2);
    const radiusM = Math.hypot(0.78 * sizeM, (highestM - lowestM) / 2);
    const rangeM = distance(centre, lens.eye);
    if (rangeM - radiusM > sightM) return true;

    const framed = lens.sees(centre, radiusM);
    const visible = draw && framed;
    // Toward the horizon, haze hides the detail.
    const hazeShare = 1 - 0.4 * Math.min((2 * Math.max(rangeM - altitudeM, 0)) / sightM, 1);
    const nearness =
      level < DEEPEST_LEVEL ? (detail * (framed ? zoom : UNSEEN_DETAIL) * hazeShare * sizeM) / rangeM : 0;
    if (patch) needed.push(patch);
    else if (nearness < 1 || level >= STAND_IN_LEVEL)
      missing.push({ key, delay: level + (visible ? 0 : 100) + rangeM / sightM });

    const before = shown.length;
    let whole = nearness >= 1;
    if (nearness * FORESIGHT >= 1 && (patch || level < STAND_IN_LEVEL + 2)) {
      for (let child = 0; child < 4; child++) {
        const childKey = { face, level: level + 1, i: 2 * i + (child & 1), j: 2 * j + (child >> 1) };
        whole = cover(childKey, patch ?? nearest, visible && nearness >= 1) && whole;
      }
    } else whole = false;
    if (whole || !visible) return true;
    if (patch) shown.splice(before, Infinity, patch);
    return patch !== undefined;
  }

  for (let face = 0; face < 6; face++) cover({ face, level: 0, i: 0, j: 0 }, undefined, true);
  return { shown, needed, missing: missing.sort((a, b) => a.delay - b.delay).map(({ key }) => key) };
}

/** The height of the ground below a point, by the deepest loaded patch; 0 before there is one. */
export function groundHeightM(point: WorldVector, loaded: (name: number) => Patch | undefined): number {
  const { x, y, z } = upAt(point);
  const { face, u, v } = toFace(x, y, z);
  for (let level = DEEPEST_LEVEL; level >= 0; level--) {
    const count = 1 << level;
    const i = Math.min(Math.floor(u * count), count - 1);
    const j = Math.min(Math.floor(v * count), count - 1);
    const heights = loaded(nameOf({ face, level, i, j }))?.heights;
    if (!heights) continue;
    const column = clamp((u * count - i) * CELLS, 0, CELLS);
    const row = clamp((v * count - j) * CELLS, 0, CELLS);
    const at = (Math.floor(row) + 1) * VERTICES + Math.floor(column) + 1;
    const [s, t] = [column % 1, row % 1];
    const across = (from: number) => heights[from] * (1 - s) + heights[from + 1] * s;
    return across(at) * (1 - t) + across(at + VERTICES) * t;
  }
  return 0;
}

import { describe, expect, it } from 'vitest';
import { basePack } from '../../../../test/outside';
import { libraryWith, loadBasePack } from '../../../../test/scenario';
import { add, addScaled, altitudeOf, distance, fromGeodetic, horizonAt, upAt, vector } from '../../../math';
import { terrainOf } from '../../../sim';
import { fromFace, toFace } from '../../../sim/terrain/cube';
import { buildPatch, sampleSpacingM, surveyOf, WATER } from '../../worker/terrain/patch';
import { CELLS, lift, VERTICES } from '../../worker/terrain/patch-shape';
import { Lens } from '../core/lens';
import { groundAt } from '../picking';
import { choosePatches, groundHeightM, nameOf } from './quadtree';

const catalog = libraryWith().catalog('starter');
const terrain = terrainOf(catalog);
const build = (key) => buildPatch(surveyOf(terrain, catalog.theaters), key, sampleSpacingM(catalog, key));
const at = (latDeg, lonDeg, altitudeM = 0) => fromGeodetic({ latDeg, lonDeg, altitudeM });
const MOUNTAINS = at(46.62, 152.07);

function keyAt(point, level) {
  const { x, y, z } = upAt(point);
  const { face, u, v } = toFace(x, y, z);
  return { face, level, i: Math.floor(u * 2 ** level), j: Math.floor(v * 2 ** level) };
}

/** Columns and rows -1 and `CELLS + 1` are the skirt. */
function vertex({ centre, positions }, column, row) {
  const first = 3 * ((row + 1) * VERTICES + column + 1);
  return add(centre, vector(...positions.subarray(first, first + 3)));
}

describe('patches', () => {
  it('lie on the ground that the simulation flies over', () => {
    const patch = build(keyAt(MOUNTAINS, 12));
    expect(patch.highestM - patch.lowestM).toBeGreaterThan(300);
    for (let step = 1; step < CELLS; step += 3) {
      const point = vertex(patch, step, CELLS - step);
      expect(terrain.heightAbove(point)).toBeCloseTo(0, 1);
      expect(groundHeightM(point, (name) => (name === nameOf(patch.key) ? patch : undefined))).toBeCloseTo(
        altitudeOf(point),
        1,
      );
    }
  });

  it.each([8, 11, 14])('of level %i meet their neighbours in shape and in shading', (level) => {
    const key = keyAt(MOUNTAINS, level);
    const [left, right] = [key, { ...key, i: key.i + 1 }].map(build);
    for (let row = 0; row <= CELLS; row++)
      expect(distance(vertex(left, CELLS, row), vertex(right, 0, row))).toBeLessThan(0.01);
    const texel = (patch, column, row) =>
      [patch.image, patch.image.subarray(patch.image.length / 2)].flatMap((image) => [
        ...image.subarray(4 * (row * patch.texels + column)).subarray(0, 4),
      ]);
    for (let row = 0; row < left.texels; row++)
      expect(texel(left, left.texels - 1, row)).toEqual(texel(right, 0, row));
  });

  it.each([9, 11, 13])('of level %i hide the crack beside a finer neighbour with their skirts', (level) => {
    const key = keyAt(MOUNTAINS, level);
    const [coarse, fine] = [key, { face: key.face, level: level + 1, i: 2 * key.i + 2, j: 2 * key.j }].map(
      build,
    );
    for (let row = 0; row <= CELLS; row++) {
      const edge = (column) =>
        (altitudeOf(vertex(coarse, column, Math.floor(row / 2))) +
          altitudeOf(vertex(coarse, column, Math.ceil(row / 2)))) /
        2;
      expect(altitudeOf(vertex(fine, -1, row))).toBeLessThan(edge(CELLS));
      expect(edge(CELLS + 1)).toBeLessThan(altitudeOf(vertex(fine, 0, row)));
    }
  });

  it('carry a theatre’s sea on to the horizon, but not round the planet', () => {
    const cover = (point) => surveyOf(terrain, catalog.theaters)(upAt(point), 8).cover;
    expect(cover(at(43, 152))).toBe(WATER);
    expect(cover(at(10, 152))).toBe(0);
  });

  it.skipIf(!basePack.present)('blur the base pack by the spacing of its deepest tiles', () => {
    const pack = loadBasePack();
    expect(sampleSpacingM(libraryWith(pack).catalog(pack.id), keyAt(at(36.3, -115.03), 13))).toBeCloseTo(
      305,
      -1,
    );
  });
});

describe('the choice of patches', () => {
  const flat = (key) => {
    const [u, v] = [key.i, key.j].map((along) => (along + 0.5) / 2 ** key.level);
    return { key, centre: lift(fromFace({ face: key.face, u, v }), 0), lowestM: 0, highestM: 0 };
  };

  it.each([
    ['over mountains', at(46.62, 152.07, 3000)],
    ['on the ground at the pole', at(90, 0, 3)],
    ['at a corner of the cube', at(35.26, 45, 9000)],
    ['from orbit', at(10, 20, 400_000)],
  ])('covers what is in view exactly once, %s', (_, eye) => {
    const { north, up } = horizonAt(eye);
    const lens = new Lens(
      { eye, forward: addScaled(north, up, -0.4), up, field: 0.84, focusM: 50 },
      1000,
      600,
    );
    const loaded = new Map();
    const choose = () => choosePatches(lens, 2.3, (name) => loaded.get(name));
    for (let { missing } = choose(); missing.length > 0; { missing } = choose())
      for (const key of missing) loaded.set(nameOf(key), flat(key));

    const { shown } = choose();
    expect(shown.length).toBeLessThan(160);
    expect(loaded.size).toBeLessThan(600);
    const points = Array.from({ length: 200 }, (_, n) =>
      groundAt({ lens, groundM: () => 0 }, { x: (n * 137.3) % 1000, y: 3 * n }),
    ).filter(Boolean);
    expect(points.length).toBeGreaterThan(80);
    for (const point of points)
      expect(shown.filter(({ key }) => nameOf(keyAt(point, key.level)) === nameOf(key))).toHaveLength(1);
  });
});

import { expect, it } from 'vitest';
import { loadBundledPacks } from '../../src/cli/io/disk';
import { fromMap } from '../../src/math';
import { checkTerrain, createLibrary, TILE_SIZE } from '../../src/pack';
import { terrainOf } from '../../src/sim/terrain/terrain';

const library = createLibrary(loadBundledPacks());
const catalog = library.catalog('starter');
const terrain = terrainOf(catalog);
const haven = catalog.airports.find(({ id }) => id === 'starter:haven')!;
const heightAt = (eastM, northM) => terrain.heightAt(fromMap(haven, { eastM, northM, altitudeM: 0 }));

it('has sound tiles that meet their neighbours exactly', () => {
  const starter = library.pack('starter')!;
  expect(checkTerrain(starter)).toEqual([]);
  const seams = starter.files.paths.flatMap((path) => {
    const [face, level, i, j] = /f(\d)\/l(11)\/tile_(\d+)_(\d+)\.png/.exec(path)?.slice(1).map(Number) ?? [];
    const next = level && catalog.tile({ face, level, i, j: j + 1 });
    return next
      ? [[catalog.tile({ face, level, i, j })!.heights.slice(-TILE_SIZE), next.heights.slice(0, TILE_SIZE)]]
      : [];
  });
  expect(seams.length).toBeGreaterThan(20);
  for (const [last, first] of seams) expect(last).toEqual(first);
}, 30_000);

it('keeps the ground under a 3° approach to either end of the runway', () => {
  for (let outM = 600; outM <= 12_000; outM += 100) {
    const pathM = haven.elevationM! + outM * Math.tan((3 * Math.PI) / 180);
    expect(Math.max(heightAt(-1500 - outM, 0), heightAt(1500 + outM, 0))).toBeLessThan(pathM - 25);
  }
});

it('has sea to the south, and a low valley between high ridges to the north', () => {
  const across = Array.from({ length: 200 }, (_, step) => heightAt(step * 100 - 10_000, 18_000));
  expect(heightAt(0, -10_000)).toBe(0);
  expect(Math.min(...across)).toBeLessThan(200);
  expect(Math.max(...across)).toBeGreaterThan(2000);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { basePack } from '../../../test/outside';
import { worldOf } from '../../../test/world';
import { atAltitude, between, distance, fromGeodetic, fromMap, upAt, type WorldVector } from '../../math';
import { BUILTIN_AIRFIELD, HOME, type TheaterDef, TILE_SIZE, type TileKey } from '../../pack';
import { fromFace, toFace } from './cube';
import { Terrain } from './terrain';

const at = (latDeg: number, lonDeg: number, altitudeM = 0) => fromGeodetic({ latDeg, lonDeg, altitudeM });
const nearHome = (eastM: number, northM: number, altitudeM = 0) =>
  fromMap(HOME, { eastM, northM, altitudeM });

/** Every tile of the listed levels exists, and is as high as `heightOf` says. */
function madeUp(tileLevels: number[], heightOf: (key: TileKey) => number | null, rest: object = {}) {
  return new Terrain({
    tileLevels,
    hasTile: (key) => heightOf(key) !== null,
    tile: (key) => ({ heights: new Int16Array(TILE_SIZE * TILE_SIZE).fill(heightOf(key)!), cover: null }),
    theaters: [],
    airports: [],
    ...rest,
  });
}

test('a place on a face gives back its direction', () => {
  const angle = (bound: number) => fc.double({ min: -bound, max: bound, noNaN: true });
  fc.assert(
    fc.property(angle(90), angle(180), (latDeg, lonDeg) => {
      const up = upAt(at(latDeg, lonDeg));
      return distance(fromFace(toFace(up.x, up.y, up.z)), up) < 1e-12;
    }),
    { seed: 1 },
  );
});

test('without tiles the ground is at sea level, but for a plain round home', () => {
  const terrain = madeUp([], () => null);
  expect([99_000, 101_000].map((northM) => terrain.heightAt(nearHome(0, northM)))).toEqual([569.6, 0]);
  expect(terrain.sample(upAt(at(90, 0)))).toEqual({ heightM: 0, cover: 0, mapped: false });
});

test('the deepest tile serves, or the deepest that was asked for', () => {
  const terrain = madeUp([9, 7, 5], ({ level, face }) => (level === 9 && face === 2 ? null : level));
  expect([terrain.heightAt(at(0, 0)), terrain.heightAt(at(90, 0))]).toEqual([9, 7]);
  expect([12, 8, 5, 0].map((level) => terrain.sample(upAt(at(0, 0)), level).heightM)).toEqual([9, 7, 5, 5]);
});

test("filler beyond a theatre's edge fades out, across the antimeridian too", () => {
  const bounds = { minLatDeg: 10, maxLatDeg: 12, minLonDeg: 179, maxLonDeg: -179 };
  const terrain = madeUp([7], () => 1000, { theaters: [{ bounds } as TheaterDef] });
  const heights = [at(11, 180), at(11, -179.01), at(11, -178.95), at(12.2, 180)].map((p) =>
    terrain.heightAt(p),
  );
  expect(heights.map(Math.round)).toEqual([1000, 1000, 500, 0]);
});

describe('a runway', () => {
  const terrain = madeUp([0], () => 770, { airports: [BUILTIN_AIRFIELD] });

  test.each([
    [0, 0, 569.6, 'paved'],
    [-1349, 0, 569.6, 'paved'],
    [0, 52, 569.6, 'paved'],
    [0, 52.5 * 1.5, 669.8, 'unknown'],
    [1350 * 1.25, 0, 600.9, 'unknown'],
    [0, 106, 770, 'unknown'],
  ])('at %d m east, %d m north makes the ground %d m and %s', (eastM, northM, heightM, surface) => {
    expect(terrain.heightAt(nearHome(eastM, northM))).toBeCloseTo(heightM, 0);
    expect(terrain.surfaceAt(nearHome(eastM, northM))).toBe(surface);
  });

  test('has its threshold half its length before the airport', () => {
    expect(distance(terrain.airports[0].runways[0].threshold, nearHome(-1250, 0, 569.6))).toBeLessThan(0.3);
  });

  test('takes its elevation from the terrain if it names none', () => {
    const airports = [{ ...BUILTIN_AIRFIELD, elevationM: null }];
    expect(madeUp([0], () => 40, { airports }).airports[0].elevationM).toBe(40);
  });
});

describe('a line of sight', () => {
  const plain = madeUp([], () => null);

  test('joins two units on the ground', () => {
    expect(plain.lineOfSight(nearHome(0, 0, 569.6), nearHome(3000, 0, 569.6))).toBe(true);
  });

  test('has as much to spare as its lowest point', () => {
    expect(plain.clearanceM(nearHome(0, 0, 1569.6), nearHome(3000, 0, 869.6))).toBeCloseTo(299);
  });

  test('ends at the horizon', () => {
    // Two points 100 m up see each other to 2 · √(2 R · 99) = 71 km.
    const sees = (northM: number) => plain.lineOfSight(nearHome(0, 0, 669.6), nearHome(0, northM, 669.6));
    expect([sees(70_000), sees(72_000)]).toEqual([true, false]);
  });
});

describe.skipIf(!basePack.present)('the base pack', () => {
  const { terrain } = worldOf({ withBasePack: true }).stage;

  test.each([
    [36.3, -115.03, 56, 239, 102.86, 3.12, 664.7, 60, 'rock'],
    [36.8, -115.935, 54, 241, 29.35, 10.77, 938.1, 60, 'rock'],
    [36.75, -115.2, 56, 240, 40.96, 57.22, 1911.2, 30, 'grass'],
    [36.2716, -115.6425, 55, 239, 7.85, 44.19, 2557.1, 20, 'grass'],
  ])('at %d, %d', (latDeg, lonDeg, i, j, column, row, heightM, cover, surface) => {
    const up = upAt(at(latDeg, lonDeg));
    const { face, u, v } = toFace(up.x, up.y, up.z);
    expect(face).toBe(1);
    expect(128 * (256 * u - i)).toBeCloseTo(column, 1);
    expect(128 * (256 * v - j)).toBeCloseTo(row, 1);
    expect(terrain.sample(up)).toEqual({ heightM: expect.closeTo(heightM, 1), cover, mapped: true });
    expect(terrain.surfaceAt(at(latDeg, lonDeg))).toBe(surface);
  });

  test('the airfield cuts the ground at home from 575.2 m to its own elevation', () => {
    const { catalog } = worldOf({ withBasePack: true }).stage;
    expect(new Terrain({ ...catalog, airports: [] }).heightAt(nearHome(0, 0))).toBeCloseTo(575.2, 1);
    expect(terrain.heightAt(nearHome(0, 0))).toBeCloseTo(569.6, 6);
  });

  test("low sight lines agree with the game's walk, whose steps are never longer than the margin", () => {
    function walk(a: WorldVector, b: WorldVector) {
      const lengthM = distance(a, b);
      for (let walkedM = 0, marginM; walkedM < lengthM; walkedM += Math.min(Math.max(0.9 * marginM, 1), 1000))
        if ((marginM = terrain.heightAbove(between(a, b, walkedM / lengthM)) - 1) < 0) return false;
      return true;
    }
    const metres = fc.integer({ min: -3000, max: 3000 });
    const lines = fc.sample(fc.tuple(metres, metres, metres, metres, fc.nat(40), fc.nat(20)), {
      seed: 1,
      numRuns: 1000,
    });
    const verdicts = lines.map(([east, north, toEast, toNorth, heightM, northKm]) => {
      const [a, b] = [nearHome(east, north + 1000 * northKm), nearHome(toEast, toNorth + 1000 * northKm)];
      const ends = [
        atAltitude(a, terrain.heightAt(a) + 2),
        atAltitude(b, terrain.heightAt(b) + 2 + heightM),
      ] as const;
      expect(terrain.lineOfSight(...ends)).toBe(walk(...ends));
      return walk(...ends);
    });
    expect(new Set(verdicts).size).toBe(2);
  });

  test('a mountain hides what is behind it, but not what is above it', () => {
    const across = (altitudeM: number) =>
      terrain.lineOfSight(at(36.27, -115.3, altitudeM), at(36.27, -116, altitudeM));
    expect([across(2000), across(4500)]).toEqual([false, true]);
  });
});

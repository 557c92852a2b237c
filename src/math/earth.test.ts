import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as math from '.';

const HOME = { latDeg: 36.24917, lonDeg: -114.99611 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const place = fc.record({
  latDeg: between(-89, 89),
  lonDeg: between(-179, 179),
  altitudeM: between(0, 30_000),
});
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1 });

describe('the round Earth', () => {
  it.each([
    [0, 569.6, 0, [-4657094.44, -2603503.86, -2171253.87]],
    [10000, 3000, 20000, [-4652343.28, -2585948.7, -2158000.15]],
  ])('places [%d, %d, %d] from home', (eastM, altitudeM, northM, [x, y, z]) => {
    expect(math.distance(math.fromMap(HOME, { eastM, northM, altitudeM }), { x, y, z })).toBeLessThan(0.01);
  });

  it('has east along +X and north along -Z at the pole', () => {
    const { east, north } = math.horizonAt({ x: 0, y: 1000, z: 0 });
    expect(math.distance(east, { x: 1, y: 0, z: 0 }) + math.distance(north, { x: 0, y: 0, z: -1 })).toBe(0);
  });

  it('reads back a map point', () => {
    holds(between(-2e5, 2e5), between(-2e5, 2e5), (eastM, northM) => {
      const back = math.toMap(HOME, math.fromMap(HOME, { eastM, northM, altitudeM: 500 }));
      expect(Math.hypot(back.eastM - eastM, back.northM - northM, back.altitudeM - 500)).toBeLessThan(1e-4);
    });
  });

  it('reads back an attitude, anywhere', () => {
    holds(
      place,
      between(-3.1, 3.1),
      between(-1.5, 1.5),
      between(-3.1, 3.1),
      (where, heading, pitch, bank) => {
        const position = math.fromGeodetic(where);
        const back = math.attitudeOf(math.fromAttitude({ heading, pitch, bank }, position), position);
        expect(Math.hypot(back.heading - heading, back.pitch - pitch, back.bank - bank)).toBeLessThan(1e-9);
      },
    );
  });

  it('lays the nose along any direction', () => {
    holds(place, (where) => {
      const direction = math.upAt(math.fromGeodetic(where));
      expect(math.distance(math.noseOf(math.pointing(direction)), direction)).toBeLessThan(1e-5);
    });
  });
});

describe('dice', () => {
  it("leave the game's own rolls alone on seed 0, and only then", () => {
    expect(math.saltOf(0)).toBe(0);
    expect(new Set(Array.from({ length: 1000 }, (_, seed) => math.saltOf(seed))).size).toBe(1000);
  });

  it('give noise that is even over [-1, 1)', () => {
    const draws = Array.from({ length: 20_000 }, (_, tick) => math.noise(0, 3, tick, 1));
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(mean(draws)).toBeCloseTo(0, 1);
    expect(mean(draws.map((draw) => draw * draw))).toBeCloseTo(1 / 3, 1);
  });
});

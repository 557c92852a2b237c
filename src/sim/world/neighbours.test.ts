import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, fromGeodetic, fromMap } from '../../math';
import { neighboursAmong } from './neighbours';

const anywhere = fc
  .record({
    latDeg: fc.double({ min: -90, max: 90, noNaN: true }),
    lonDeg: fc.double({ min: -180, max: 180, noNaN: true }),
    altitudeM: fc.integer({ min: 0, max: 20_000 }),
  })
  .map(fromGeodetic);

test('it misses nothing within the radius, anywhere on the planet, and keeps the order', () => {
  const law = fc.property(
    fc.array(anywhere, { minLength: 13, maxLength: 60 }),
    fc.nat(1.3e7),
    (points, radiusM) => {
      const entities = points.map((position) => ({ position }));
      const centre = points.at(-1);
      const isInside = ({ position }) => distance(position, centre) <= radiusM;
      expect(neighboursAmong(entities)(centre, radiusM).filter(isInside)).toEqual(entities.filter(isInside));
    },
  );
  fc.assert(law, { seed: 1 });
});

test('it offers only the neighbours, however many others there are', () => {
  const entities = Array.from({ length: 1600 }, (_, n) => ({
    position: fromMap(
      { latDeg: 10, lonDeg: 20 },
      { eastM: 1000 * (n % 40), northM: 1000 * Math.floor(n / 40), altitudeM: 0 },
    ),
  }));
  expect(neighboursAmong(entities)(entities[820].position, 1500)).toHaveLength(9);
});

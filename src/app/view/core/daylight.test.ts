import { expect, it } from 'vitest';
import { dot, fromGeodetic, horizonAt } from '../../../math';
import { daylightAt } from './daylight';

it.each([36, -50, 90])('at latitude %i, has the sun up for the hours that sensors count as day', (latDeg) => {
  const origin = { latDeg, lonDeg: -115, altitudeM: 0 };
  const { up, east } = horizonAt(fromGeodetic(origin));
  const light = (hour) => daylightAt(origin, { hour, cloud: 0, fog: 0 });
  for (const hour of [6, 9, 12, 19]) expect(dot(light(hour).sun, up)).toBeGreaterThan(0);
  for (const hour of [0, 4, 21, 24]) {
    expect(light(hour).darkness).toBe(1);
    expect(dot(light(hour).lamp, up)).toBeGreaterThan(0.2);
  }
  expect([8, 17].map((hour) => Math.sign(dot(light(hour).sun, east)))).toEqual([1, -1]);
});

import { expect, test } from 'vitest';
import { worldOf } from '../../../test/world';
import { dot, fromMap, horizonAt } from '../../math';
import { HOME } from '../../pack';
import { advanceWeather, isNight, setWeather, type Weather, windAt } from './weather';

const weatherOf = (mission: object, seed = 0) => worldOf({ mission: { ...mission }, seed }).weather;

function watch<Value>(weather: Weather, seconds: number, read: () => Value): Value[] {
  return Array.from({ length: seconds * 60 }, (_, tick) => (advanceWeather(weather, tick + 1, 0), read()));
}

test('five presets follow one another: after 120 s, then every 120 to 300 s', () => {
  const weather = weatherOf({});
  const presets = watch(weather, 1400, () => weather.preset);
  const changes = presets.flatMap((preset, tick) =>
    preset !== (presets[tick - 1] ?? 'clear') ? [tick + 1] : [],
  );
  expect(changes.slice(0, 5).map((tick) => presets[tick])).toEqual([
    'partly_cloudy',
    'overcast',
    'rain',
    'storm',
    'clear',
  ]);
  expect(changes[0]).toBe(120 * 60);
  const spells = changes.slice(1).map((tick, place) => (tick - changes[place]) / 60);
  expect(Math.min(...spells)).toBeGreaterThanOrEqual(120);
  expect(Math.max(...spells)).toBeLessThanOrEqual(300);
  expect(new Set(spells).size).toBe(spells.length);
});

test('snow stays, and a preset that is set lasts 120 s', () => {
  const weather = weatherOf({ weather: { preset: 'snow' } });
  expect(watch(weather, 400, () => weather.preset).at(-1)).toBe('snow');
  setWeather(weather, 'rain', 600);
  expect(weather).toMatchObject({
    gustMps: 7,
    turbulenceMps2: 2.5,
    cloud: 0.85,
    fogDensity: 0.0003,
    changeTick: 7800,
  });
});

test('the wind blows from its heading, and gusts about its mean', () => {
  const weather = weatherOf({ weather: { preset: 'snow' }, wind: { heading: 270, speed: 10 } });
  const point = fromMap(HOME, { eastM: 0, northM: 0, altitudeM: 3000 });
  const world = { ...worldOf(), weather };
  const eastward = watch(weather, 80, () => dot(windAt(world, point), horizonAt(point).east));
  expect(Math.min(...eastward)).toBeCloseTo(5);
  expect(Math.max(...eastward)).toBeCloseTo(15);
  expect(weatherOf({}, 1).gustRadS).not.toBe(weather.gustRadS);
});

test('the day runs ten times as fast by default, and wraps at midnight', () => {
  const weather = weatherOf({ time: { hour: 23, minute: 54 } });
  expect(watch(weather, 72, () => weather.hour).at(-1)).toBeCloseTo(0.1);
  expect([5.99, 6, 19.99, 20].map((hour) => isNight({ hour }))).toEqual([true, false, false, true]);
});

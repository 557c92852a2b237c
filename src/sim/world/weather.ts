import {
  addScaled,
  cos,
  horizonAt,
  lerp,
  noise,
  scale,
  sin,
  TICK_S,
  TICKS_PER_SECOND,
  vector,
  type WorldVector,
} from '../../math';
import type { MissionDef, WeatherPreset } from '../../pack';
import type { World } from './world';

/** World-wide values: there are no clouds to fly into, and the wind is the same at every altitude. */
export interface Conditions {
  gustMps: number;
  turbulenceMps2: number;
  /** 0..1. */
  cloud: number;
  /** Per metre. */
  fogDensity: number;
  fogStartM: number;
}

export interface Weather extends Conditions {
  preset: WeatherPreset;
  /** Mean solar time at the anchor, in [0, 24). */
  hour: number;
  readonly timeScale: number;
  /** The bearing that the wind blows from. */
  readonly windHeadingRad: number;
  /** Its sine and cosine. */
  readonly windFromEast: number;
  readonly windFromNorth: number;
  readonly meanWindMps: number;
  /** With the gust of this tick. It is negative while a gust outweighs the mean. */
  windMps: number;
  readonly gustRadS: number;
  /** When the preset gives way to the next. */
  changeTick: number;
}

export const CONDITIONS: Readonly<Record<WeatherPreset, Readonly<Conditions>>> = {
  clear: { gustMps: 0.5, turbulenceMps2: 0, cloud: 0, fogDensity: 0, fogStartM: 50_000 },
  partly_cloudy: { gustMps: 2, turbulenceMps2: 0.3, cloud: 0.35, fogDensity: 0, fogStartM: 50_000 },
  overcast: { gustMps: 4, turbulenceMps2: 0.8, cloud: 0.75, fogDensity: 0.0001, fogStartM: 40_000 },
  rain: { gustMps: 7, turbulenceMps2: 2.5, cloud: 0.85, fogDensity: 0.0003, fogStartM: 10_000 },
  storm: { gustMps: 12, turbulenceMps2: 6, cloud: 0.95, fogDensity: 0.0008, fogStartM: 3000 },
  snow: { gustMps: 5, turbulenceMps2: 1.5, cloud: 0.85, fogDensity: 0.0002, fogStartM: 20_000 },
  blizzard: { gustMps: 10, turbulenceMps2: 4, cloud: 0.95, fogDensity: 0.0006, fogStartM: 5000 },
};

/** These follow one another by themselves. Snow and blizzard stay. */
const CYCLE: readonly WeatherPreset[] = ['clear', 'partly_cloudy', 'overcast', 'rain', 'storm'];
const SHORTEST_SPELL_S = 120;
const LONGEST_SPELL_S = 300;

/** Streams of `noise`. */
const GUST_STREAM = 210;
const SPELL_STREAM = 211;

function drawBetween(least: number, most: number, salt: number, tick: number, stream: number): number {
  return lerp(least, most, (noise(salt, 0, tick, stream) + 1) / 2);
}

export function createWeather({ weather: preset, time, timeScale, wind }: MissionDef, salt: number): Weather {
  // After a spread, engines keep an object with so many more keys as a slow dictionary.
  const { gustMps, turbulenceMps2, cloud, fogDensity, fogStartM } = CONDITIONS[preset];
  return {
    gustMps,
    turbulenceMps2,
    cloud,
    fogDensity,
    fogStartM,
    preset,
    hour: time.hour + time.minute / 60,
    timeScale,
    windHeadingRad: wind.headingRad,
    windFromEast: sin(wind.headingRad),
    windFromNorth: cos(wind.headingRad),
    meanWindMps: wind.speedMps,
    windMps: wind.speedMps,
    gustRadS: drawBetween(0.08, 0.2, salt, 0, GUST_STREAM),
    changeTick: SHORTEST_SPELL_S * TICKS_PER_SECOND,
  };
}

export function setWeather(
  weather: Weather,
  preset: WeatherPreset,
  tick: number,
  spellS = SHORTEST_SPELL_S,
): void {
  Object.assign(weather, CONDITIONS[preset]);
  weather.preset = preset;
  weather.changeTick = tick + Math.round(spellS * TICKS_PER_SECOND);
}

/** Brings the weather and the day's clock to the start of this tick, from the one before. */
export function advanceWeather(weather: Weather, tick: number, salt: number): void {
  weather.hour = (weather.hour + (weather.timeScale * TICK_S) / 3600) % 24;
  if (tick >= weather.changeTick && CYCLE.includes(weather.preset)) {
    const next = CYCLE[(CYCLE.indexOf(weather.preset) + 1) % CYCLE.length];
    setWeather(weather, next, tick, drawBetween(SHORTEST_SPELL_S, LONGEST_SPELL_S, salt, tick, SPELL_STREAM));
  }
  weather.windMps = weather.meanWindMps + weather.gustMps * sin(weather.gustRadS * tick * TICK_S);
}

/** The velocity of the air. */
export function windAt({ stage, weather }: World, point: WorldVector): WorldVector {
  const { windFromEast, windFromNorth, windMps } = weather;
  if (stage.rules.worldPlaneWind) return scale(vector(windFromEast, 0, windFromNorth), -windMps);
  const { east, north } = horizonAt(point);
  return scale(addScaled(scale(east, windFromEast), north, windFromNorth), -windMps);
}

/** There is no twilight. */
export function isNight({ hour }: Pick<Weather, 'hour'>): boolean {
  return hour < 6 || hour >= 20;
}

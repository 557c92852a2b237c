import {
  addScaled,
  clamp,
  degrees,
  dot,
  fromGeodetic,
  type Geodetic,
  horizonAt,
  lerp,
  radians,
  scale,
  unit,
  type WorldVector,
} from '../../../math';
import { ease, tint } from '../../ui/colour';

export interface Weather {
  readonly hour: number;
  /** 0..1. */
  readonly cloud: number;
  /** The game's fog density: 0 in clear air, 0.0008 in a storm. */
  readonly fog: number;
}

interface Palette {
  readonly zenith: number;
  readonly horizon: number;
  /** The sky round the sun. */
  readonly glow: number;
  readonly direct: number;
  readonly ambient: number;
}

export interface Daylight extends Palette {
  readonly sun: WorldVector;
  /** Where direct light comes from: the sun or, after dusk, the moon. */
  readonly lamp: WorldVector;
  /** 0 by day, 1 at night. */
  readonly darkness: number;
  readonly cloud: number;
  /** The share of light lost in a metre at sea level. */
  readonly haze: number;
}

/** For recordings that say nothing of the weather. */
export const FAIR_WEATHER: Weather = { hour: 15.5, cloud: 0.15, fog: 0 };

/** By the sun's elevation in degrees. Night is far brighter than life, so that the ground still reads. */
const PALETTES: readonly (readonly [number, Palette])[] = [
  [-12, { zenith: 0x040814, horizon: 0x16233c, glow: 0x16233c, direct: 0x4a5c80, ambient: 0x283452 }],
  [-4, { zenith: 0x101c40, horizon: 0x565a80, glow: 0xc8704c, direct: 0x000000, ambient: 0x68709c }],
  [2, { zenith: 0x24447e, horizon: 0xc0a4a4, glow: 0xffa050, direct: 0xe88c48, ambient: 0x666c98 }],
  [13, { zenith: 0x24589e, horizon: 0xc8ccd4, glow: 0xffd8a0, direct: 0xe8bc80, ambient: 0x687ca4 }],
  [35, { zenith: 0x2462b4, horizon: 0xbcd4ea, glow: 0xf0f0e8, direct: 0xe0ceaa, ambient: 0x627290 }],
];

/** Hours and the sun's hour angle. The evening is long because sensors count it as day until 20:00. */
const HOUR_ANGLES_DEG = [
  [0, -180],
  [6, -88],
  [12, 0],
  [19.5, 90],
  [20.5, 106],
  [24, 180],
] as const;

/** Light from any higher would flatten the relief. */
const HIGHEST_LAMP_DEG = 33;

const CLEAR_HAZE = 1 / 30_000;

/** The two rows of a sorted table on either side of a key, and the fraction of the way between them. */
function bracket<T>(table: readonly (readonly [number, T])[], key: number): [T, T, number] {
  const upper = table.findIndex(([at], i) => i > 0 && (at >= key || i === table.length - 1));
  const [[low, from], [high, to]] = [table[upper - 1], table[upper]];
  return [from, to, clamp((key - low) / (high - low), 0, 1)];
}

/** A sky that shows the hour wherever the mission is, so latitude is kept between 20° and 45°. */
export function daylightAt(origin: Geodetic, { hour, cloud, fog }: Weather): Daylight {
  const { east, north, up } = horizonAt(fromGeodetic(origin));
  const latitude = radians((origin.latDeg < 0 ? -1 : 1) * clamp(Math.abs(origin.latDeg), 20, 45));
  const noon = addScaled(scale(up, Math.cos(latitude)), north, -Math.sin(latitude));
  const hourAngle = radians(lerp(...bracket<number>(HOUR_ANGLES_DEG, hour)));
  const sun = addScaled(scale(noon, Math.cos(hourAngle)), east, -Math.sin(hourAngle));
  const moon = unit(addScaled(noon, east, 1.6));
  const elevationDeg = degrees(Math.asin(clamp(dot(sun, up), -1, 1)));

  const excess = dot(sun, up) - Math.cos(radians(elevationDeg)) * Math.tan(radians(HIGHEST_LAMP_DEG));
  const lowered = unit(addScaled(sun, up, -Math.max(excess, 0)));

  const [from, to, fraction] = bracket(PALETTES, elevationDeg);
  const clear = (part: keyof Palette) => tint(from[part], to[part], fraction);
  const gloom = ease(0.4, 1, cloud);
  const grey = tint(0x141a26, tint(0xb8c0c8, 0x78828e, gloom), ease(-10, 14, elevationDeg));
  return {
    sun,
    lamp: elevationDeg < -4 ? moon : lowered,
    darkness: ease(2, -10, elevationDeg),
    cloud,
    // True fog would hide the fight, so it is only suggested.
    haze: CLEAR_HAZE * (1 + gloom) + fog * 0.2,
    zenith: tint(clear('zenith'), tint(grey, 0, 0.3), gloom),
    horizon: tint(clear('horizon'), grey, gloom),
    glow: tint(clear('glow'), grey, gloom),
    direct: tint(clear('direct'), 0, 0.7 * gloom),
    ambient: tint(clear('ambient'), grey, 0.5 * gloom),
  };
}

/** In space the hour places the sun, but never out of sight: there is no night and no haze. */
export function starlightAt(origin: Geodetic, { hour }: Weather): Daylight {
  const day = daylightAt(origin, { hour: clamp(hour, 7, 18.5), cloud: 0, fog: 0 });
  return { ...day, haze: 0, zenith: 0x101a34, horizon: 0x5c8cd8, direct: 0xf0e4d0, ambient: 0x4c5878 };
}

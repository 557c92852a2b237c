import { tint } from '../colour';
import { ease } from '../easing';
import { perlin } from '../scenery/perlin';

export const FOREST = 10;
export const SNOW = 70;
export const WATER = 80;

/** By ESA WorldCover class. For forest, snow and water it is the ground beneath, which shows at their edges. */
const COVER_COLOURS: Readonly<Record<number, number>> = {
  [FOREST]: 0x66784a,
  20: 0x92885e, // shrubs
  30: 0x82925a, // grass
  40: 0x9ca066, // crops
  50: 0x96928e, // built up
  60: 0xae9878, // bare
  [SNOW]: 0x8e8a88,
  [WATER]: 0xb8b08c,
  90: 0x5f7d5e, // wetland
  95: 0x4a6b4a, // mangroves
  100: 0x939a7c, // moss
};

const ROCK = 0x807870;

/** Broad noise in about -1..1, without the octaves too fine for samples this far apart. */
export function mottle(xM: number, yM: number, spacingM: number): number {
  const octave = (waveM: number) => (spacingM < waveM / 2 ? perlin(xM / waveM, yM / waveM) : 0);
  return 0.55 * octave(31_000) + 0.45 * octave(7_300) + 0.3 * octave(1_900);
}

/** Ground of no known cover is a dry plain, greener in places. */
export function coverColour(cover: number, mottling: number): number {
  const colour = COVER_COLOURS[cover];
  if (colour === undefined) return tint(0x74845a, 0xaca078, ease(-0.6, 0.6, mottling));
  return tint(colour, mottling > 0 ? 0xc4ac80 : 0x56624a, 0.3 * Math.abs(mottling));
}

/** Steep ground shows its rock. `steepness` is the sine of the slope. */
export function weathered(colour: number, steepness: number): number {
  return tint(colour, ROCK, 0.75 * ease(0.3, 0.62, steepness));
}

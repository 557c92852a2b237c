// The ground under a flight, as a shaded map.
import { encode } from 'jpeg-js';
import { clamp, type MapPoint } from '../../src/math';
import type { Survey } from './tracks';
import { HEIGHT, WIDTH, type Window } from './window';

const QUALITY = 72;
const WATER = 80;
const DEEPEST_LEVEL = 20;

/** By ESA WorldCover class, dark enough for the trails to stand out. */
const COVER: Readonly<Record<number, readonly number[]>> = {
  10: [52, 78, 56],
  20: [98, 98, 72],
  30: [84, 104, 70],
  40: [104, 112, 74],
  50: [110, 108, 106],
  60: [118, 108, 96],
  70: [186, 194, 204],
  [WATER]: [22, 46, 70],
};
const UNMAPPED = [
  [70, 82, 62],
  [77, 90, 67],
];
const SQUARE_M = 1000;

/** Ground that no tile covers is flat and blank, so squares give it a scale. */
function chequerAt({ eastM, northM }: MapPoint): number[] {
  return UNMAPPED[(Math.floor(eastM / SQUARE_M) + Math.floor(northM / SQUARE_M)) & 1];
}

function lightAt(hour: number): number[] {
  if (hour < 5 || hour > 19) return [0.42, 0.52, 0.78];
  return hour < 8 || hour > 16 ? [1.08, 0.95, 0.86] : [1, 1, 1];
}

/** A JPEG, lit from the north-west as maps are. */
export function reliefOf({ chart, terrain, hour }: Survey, window: Window): Uint8Array {
  const side = WIDTH + 1;
  const ground = Array.from({ length: side * (HEIGHT + 1) }, (_, at) => {
    const point = window.pointAt(at % side, Math.floor(at / side));
    const { heightM, cover, mapped } = terrain.sample(chart.directionOf(point), DEEPEST_LEVEL);
    return { heightM, colour: (mapped && COVER[cover]) || chequerAt(point) };
  });
  const light = lightAt(hour);
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const corners = [0, 1, side, side + 1].map((offset) => ground[y * side + x + offset]);
      const towardLight = (corners[3].heightM - corners[0].heightM) / window.metresPerPixel;
      const shade = clamp(1 + 0.75 * towardLight, 0.45, 1.45);
      for (let channel = 0; channel < 3; channel++) {
        const colour = corners.reduce((sum, { colour }) => sum + colour[channel], 0) / corners.length;
        data[4 * (y * WIDTH + x) + channel] = colour * shade * light[channel];
      }
    }
  }
  return encode({ data, width: WIDTH, height: HEIGHT }, QUALITY).data;
}

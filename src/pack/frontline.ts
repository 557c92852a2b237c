// A frontline: a grey picture of who holds each cell of a theater, with north at the top.
import type { LatLon } from '../math';
import { readGreyPng } from './assets';
import type { TheaterDef } from './defs';
import type { PackFiles } from './files/files';
import { PACK_LIMITS, PastLimit } from './files/problem';
import type { CampaignDef, CampaignTheater } from './formats/campaign';
import type { Situation } from './formats/template';

type Grid = CampaignTheater['grid'];

/** Throws a `PackError` unless it is an 8-bit grey PNG with one pixel for each cell. */
export function readFrontline(files: PackFiles, path: string, { cols, rows }: Grid): ArrayLike<number> {
  if (cols * rows > PACK_LIMITS.frontlineCells)
    throw new PastLimit('The frontline has more cells than the limit of 2,048 × 2,048.');
  return readGreyPng(files, path, { noun: 'frontline', width: cols, height: rows, depths: [8] });
}

function holderOf(pixel: number): 'nobody' | 'A' | 'B' | 'contested' {
  if (pixel === 0) return 'nobody';
  if (pixel === 255) return 'contested';
  return pixel < 128 ? 'A' : 'B';
}

/** The centres of the first enemy or contested cell and of the first friendly one, row by row from the north-west. */
export function placesOn(
  cells: ArrayLike<number>,
  { cols, rows }: Grid,
  { minLatDeg, maxLatDeg, minLonDeg, maxLonDeg }: TheaterDef['bounds'],
  own: CampaignDef['pilotSide'],
): Pick<Situation, 'target' | 'ingress'> {
  const widthDeg = maxLonDeg - minLonDeg + (minLonDeg > maxLonDeg ? 360 : 0);
  function first(wanted: (holder: string) => boolean): LatLon | null {
    for (let cell = 0; cell < cells.length; cell++) {
      if (!wanted(holderOf(cells[cell]))) continue;
      const lonDeg = minLonDeg + (((cell % cols) + 0.5) / cols) * widthDeg;
      const latDeg = maxLatDeg - ((Math.floor(cell / cols) + 0.5) / rows) * (maxLatDeg - minLatDeg);
      return { latDeg, lonDeg: lonDeg > 180 ? lonDeg - 360 : lonDeg };
    }
    return null;
  }
  return {
    target: first((holder) => holder !== own && holder !== 'nobody'),
    ingress: first((holder) => holder === own),
  };
}

import type { RunwaySurface } from '../../pack';

/** What wheels roll on. */
export type Surface =
  | 'paved'
  | 'deck'
  | 'gravel'
  | 'urban'
  | 'rock'
  | 'snow'
  | 'grass'
  | 'forest'
  | 'wetland'
  | 'water'
  | 'unknown';

/** By ESA WorldCover class. */
const COVER: Partial<Record<number, Surface>> = {
  10: 'forest',
  20: 'grass',
  30: 'grass',
  40: 'grass',
  50: 'urban',
  60: 'rock',
  70: 'snow',
  80: 'water',
  90: 'wetland',
  95: 'wetland',
  100: 'grass',
};

export function surfaceOfCover(cover: number): Surface {
  return COVER[cover] ?? 'unknown';
}

export function surfaceOfRunway(surface: RunwaySurface): Surface {
  return surface === 'concrete' || surface === 'asphalt' ? 'paved' : surface;
}

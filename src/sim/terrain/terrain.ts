import {
  addScaled,
  altitudeOf,
  clamp,
  distance,
  fromGeodetic,
  lerp,
  subtract,
  unit,
  upAt,
  type WorldVector,
} from '../../math';
import type { Catalog, RunwaySurface } from '../../pack';
import { type GroundSample, Relief, sampleSpacingM, type TileSource } from './relief';
import { type Airport, flatteningOf, placeAirport, type Runway } from './runway';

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

function surfaceOfCover(cover: number): Surface {
  return COVER[cover] ?? 'unknown';
}

function surfaceOfRunway(surface: RunwaySurface): Surface {
  return surface === 'concrete' || surface === 'asphalt' ? 'paved' : surface;
}

/** A sight line must clear the ground by this much. */
const CLEARANCE_M = 1;
/** Each end of a sight line is raised to this height, or a ground unit would mask itself. */
const EYE_HEIGHT_M = 2;
const LONGEST_STEP_M = 1000;
/** The narrowest feature that a runway makes in the ground. */
const LONGEST_STRIDE_M = 50;

/** The ground of a run: the packs' tiles, levelled under each runway. Points are read straight down. */
export class Terrain {
  readonly airports: readonly Airport[];
  private readonly runways: readonly Runway[];
  private readonly relief: Relief;
  /** Short enough that no ridge fits within it. */
  private readonly strideM: number;

  constructor(catalog: TileSource & Pick<Catalog, 'airports'>) {
    this.relief = new Relief(catalog);
    this.airports = catalog.airports.map((def) => {
      const up = upAt(fromGeodetic({ latDeg: def.latDeg, lonDeg: def.lonDeg, altitudeM: 0 }));
      return placeAirport(def, def.elevationM ?? this.relief.sample(up, Infinity).heightM);
    });
    this.runways = this.airports.flatMap((airport) => airport.runways);
    this.strideM = Math.min(LONGEST_STRIDE_M, sampleSpacingM(catalog.tileLevels[0] ?? 0) / 2);
    Object.freeze(this);
  }

  /**
   * The ground in a unit direction from the planet's centre. A mesh that is seen from afar passes a
   * `maxLevel`, so that no deeper tile is decoded for it.
   */
  sample(direction: WorldVector, maxLevel = Infinity): GroundSample {
    const raw = this.relief.sample(direction, maxLevel);
    let most = 0;
    let elevationM = 0;
    for (const runway of this.runways) {
      const weight = flatteningOf(runway, direction);
      if (!(weight > most)) continue;
      most = weight;
      elevationM = runway.elevationM;
    }
    if (most === 0) return raw;
    return { heightM: lerp(raw.heightM, elevationM, most), cover: raw.cover, mapped: raw.mapped };
  }

  /** The elevation of the ground below a point, above sea level. */
  heightAt(point: WorldVector): number {
    return this.sample(upAt(point)).heightM;
  }

  /** Negative inside the ground. */
  heightAbove(point: WorldVector): number {
    return altitudeOf(point) - this.heightAt(point);
  }

  /** The point on the ground below or above this one. */
  groundAt(point: WorldVector): WorldVector {
    return addScaled(point, upAt(point), -this.heightAbove(point));
  }

  surfaceAt(point: WorldVector): Surface {
    const direction = upAt(point);
    const runway = this.runways.find((candidate) => flatteningOf(candidate, direction) === 1);
    return runway
      ? surfaceOfRunway(runway.surface)
      : surfaceOfCover(this.relief.sample(direction, Infinity).cover);
  }

  /** False if ground, or the curve of the planet, lies between two points. */
  lineOfSight(a: WorldVector, b: WorldVector): boolean {
    return this.clearanceM(a, b) >= 0;
  }

  /** The least height that a walk along the sight line found to spare. Negative if the line is blocked. */
  clearanceM(a: WorldVector, b: WorldVector): number {
    const fromHeightM = this.heightAbove(a);
    const toHeightM = this.heightAbove(b);
    const from = atEyeHeight(a, fromHeightM);
    const to = atEyeHeight(b, toHeightM);
    const lengthM = distance(from, to);
    const direction = unit(subtract(to, from));
    let leastM = (to === b ? toHeightM : this.heightAbove(to)) - CLEARANCE_M;
    let lastMarginM = Infinity;
    let stepM = 1;
    for (let walkedM = 0; walkedM < lengthM; walkedM += stepM) {
      const isKnown = walkedM === 0 && from === a;
      const marginM =
        (isKnown ? fromHeightM : this.heightAbove(addScaled(from, direction, walkedM))) - CLEARANCE_M;
      if (marginM < 0) return marginM;
      leastM = Math.min(leastM, marginM);
      // Steps as short as the margin would take thousands to cross an airfield, so it strides for as long
      // as the ground is not closing on the line.
      const closing = (lastMarginM - marginM) / stepM;
      const strideM = closing > 0 ? Math.min(this.strideM, marginM / (2 * closing)) : this.strideM;
      stepM = clamp(Math.max(0.9 * marginM, strideM), 1, LONGEST_STEP_M);
      lastMarginM = marginM;
    }
    return leastM;
  }
}

function atEyeHeight(point: WorldVector, heightM: number): WorldVector {
  const shortM = EYE_HEIGHT_M - heightM;
  return shortM > 0 ? addScaled(point, upAt(point), shortM) : point;
}

const terrains = new WeakMap<Catalog, Terrain>();

/** It never changes, so all the runs of one catalog share it. */
export function terrainOf(catalog: Catalog): Terrain {
  if (!terrains.has(catalog)) terrains.set(catalog, new Terrain(catalog));
  return terrains.get(catalog)!;
}

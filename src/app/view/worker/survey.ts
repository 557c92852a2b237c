import { clamp, fromGeodetic, toGeodetic, upAt, type WorldVector } from '../../../math';
import { type Catalog, type TheaterDef, TILE_SIZE, type TileKey } from '../../../pack';
import type { Terrain } from '../../../sim';
import { WATER } from './land-colour';
import { lift, patchSizeM } from './patch-shape';

/** The ground in a unit direction from the planet's centre, from tiles no deeper than `level`. */
export type Survey = (direction: WorldVector, level: number) => { heightM: number; cover: number };

/** How far apart the samples are of the deepest tile that serves a square; 0 if there is none. */
export function sampleSpacingM(
  tiles: Pick<Catalog, 'tileLevels' | 'hasTile'>,
  { face, level, i, j }: TileKey,
): number {
  const deepest = tiles.tileLevels.find(
    (at) => at <= level && tiles.hasTile({ face, level: at, i: i >> (level - at), j: j >> (level - at) }),
  );
  return deepest === undefined ? 0 : patchSizeM(deepest) / (TILE_SIZE - 1);
}

/** How far a sea is carried on beyond its theatre: past the horizon of anyone flying there. */
const OFFING_DEG = 6;

/** The simulation's own ground, except that a sea which meets its theatre's edge does not end there. */
export function surveyOf(terrain: Pick<Terrain, 'sample'>, theaters: readonly TheaterDef[]): Survey {
  return (direction, level) => {
    const ground = terrain.sample(direction, level);
    if (ground.mapped || ground.heightM !== 0 || theaters.length === 0) return ground;
    const place = toGeodetic(lift(direction, 0));
    for (const { bounds } of theaters) {
      const halfWidthDeg = ((bounds.maxLonDeg - bounds.minLonDeg + 360) % 360) / 2;
      const middleDeg = bounds.minLonDeg + halfWidthDeg;
      const eastDeg = ((place.lonDeg - middleDeg + 900) % 360) - 180;
      const latDeg = clamp(place.latDeg, bounds.minLatDeg, bounds.maxLatDeg);
      if (Math.max(Math.abs(latDeg - place.latDeg), Math.abs(eastDeg) - halfWidthDeg) > OFFING_DEG) continue;
      const lonDeg = middleDeg + clamp(eastDeg, -halfWidthDeg, halfWidthDeg);
      const edge = terrain.sample(upAt(fromGeodetic({ latDeg, lonDeg, altitudeM: 0 })), 0);
      if (edge.cover === WATER) return { heightM: 0, cover: WATER };
    }
    return ground;
  };
}

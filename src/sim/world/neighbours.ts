import KDBush from 'kdbush';
import { dot, horizonAt, type WorldVector } from '../../math';
import type { Entity } from './entity';

/**
 * Gives every entity within a radius of a point, by rising index, and perhaps some beyond it: callers
 * make the exact test.
 */
export type Neighbours = (centre: WorldVector, radiusM: number) => readonly Entity[];

/** Up to this many, trying them all is quicker than building a tree. */
export const FEW = 12;
const LEAF_SIZE = 8;
/** Covers the rounding of coordinates that run to millions of metres. */
const SLACK_M = 1e-3;

/**
 * Indexes entities where `positionOf` puts them now. They are flattened on to one level plane, which never
 * lengthens a distance, so the search misses nothing anywhere on the planet.
 */
export function neighboursAmong(
  entities: readonly Entity[],
  positionOf: (entity: Entity) => WorldVector = (entity) => entity.position,
): Neighbours {
  if (entities.length <= FEW) return () => entities;

  const { east, north } = horizonAt(positionOf(entities[0]));
  const tree = new KDBush(entities.length, LEAF_SIZE);
  for (const entity of entities) {
    const position = positionOf(entity);
    tree.add(dot(position, east), dot(position, north));
  }
  tree.finish();

  return (centre, radiusM) => {
    const places = tree.within(dot(centre, east), dot(centre, north), radiusM + SLACK_M);
    // Sorting so many would take longer than trying the rest.
    if (4 * places.length > entities.length) return entities;
    return places.sort((a, b) => a - b).map((place) => entities[place]);
  };
}

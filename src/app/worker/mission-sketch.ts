// Where a mission's objects start, for a card that has no picture.
import { dot, horizonAt } from '../../math';
import type { MissionDef } from '../../pack';

const MOST_MARKS = 100;

/** `x` runs east and `y` south, scaled together so that the furthest is 1 from the middle. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  /** Null for what starts on the ground. */
  readonly headingRad: number | null;
  readonly faction: number;
}

export function sketchOf({ objects, sides }: MissionDef): Mark[] {
  const shown = objects.slice(0, MOST_MARKS);
  const horizon = horizonAt(shown[0].position);
  const [easts, norths] = [horizon.east, horizon.north].map((axis) =>
    shown.map(({ position }) => dot(position, axis)),
  );
  const middleOf = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const [east, north] = [middleOf(easts), middleOf(norths)];
  const reachM = Math.max(1, Math.max(...easts) - east, Math.max(...norths) - north);
  return shown.map(({ side, start, headingRad }, place) => ({
    x: (easts[place] - east) / reachM,
    y: (north - norths[place]) / reachM,
    headingRad: start === 'air' ? headingRad : null,
    faction: 1 + sides.findIndex(({ id }) => id === side),
  }));
}

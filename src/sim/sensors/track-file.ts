// The rows of a `TrackFile`, and the `Positions` that they refer to.
import type { WorldVector } from '../../math';
import type { Entity } from '../world/entity';
import type { Positions, Track, TrackFile } from '../world/sensor-state';

/** The bits of a row's flags. The lowest two are the rank of its best track. */
export const Flag = {
  RANK: 3,
  /** The pilot's reaction delay is over. */
  REACTED: 4,
  /** It has a place among the contacts. */
  LISTED: 8,
} as const;

export function emptyTrackFile(): TrackFile {
  return { ids: [], indices: [], flags: [], tracks: [], lastSeen: [], clearAt: [], slacksM: [] };
}

/** Gives the new row. */
export function addRow(file: TrackFile, { id, index }: Entity, tracks: readonly Track[]): number {
  file.indices.push(index);
  file.flags.push(0);
  file.tracks.push(tracks);
  file.lastSeen.push(null);
  file.clearAt.push(null);
  file.slacksM.push(0);
  return file.ids.push(id) - 1;
}

/** The last row takes its place. */
export function removeRow(file: TrackFile, row: number): void {
  for (const column of Object.values(file) as unknown[][]) {
    const last = column.pop();
    if (row < column.length) column[row] = last;
  }
}

const VALUES_PER_ENTITY = 6;

export function positionsOf(byIndex: readonly (Entity | null)[], tick: number): Positions {
  const values: number[] = [];
  for (const entity of byIndex) {
    if (entity === null) values.push(0, 0, 0, 0, 0, 0);
    else {
      const { position, velocity } = entity;
      values.push(position.x, position.y, position.z, velocity.x, velocity.y, velocity.z);
    }
  }
  return new SharedPositions(tick, values);
}

/** Freezing one on every tick would be slow, so it tells `copyData` to share it. */
class SharedPositions implements Positions {
  constructor(
    readonly tick: number,
    readonly values: readonly number[],
  ) {}

  copy(): this {
    return this;
  }
}

export function positionIn({ values }: Positions, index: number): WorldVector {
  const at = VALUES_PER_ENTITY * index;
  return { x: values[at], y: values[at + 1], z: values[at + 2] };
}

export function velocityIn({ values }: Positions, index: number): WorldVector {
  const at = VALUES_PER_ENTITY * index + 3;
  return { x: values[at], y: values[at + 1], z: values[at + 2] };
}

/** How far the entity with one index in `first` is from the entity with another in `second`. */
export function distanceIn(first: Positions, index: number, second: Positions, otherIndex: number): number {
  const a = VALUES_PER_ENTITY * index;
  const b = VALUES_PER_ENTITY * otherIndex;
  const x = first.values[a] - second.values[b];
  const y = first.values[a + 1] - second.values[b + 1];
  const z = first.values[a + 2] - second.values[b + 2];
  return Math.sqrt(x * x + y * y + z * z);
}

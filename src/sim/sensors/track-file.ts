// The rows of a `TrackFile`, and the `Positions` that they refer to.
import type { WorldVector } from '../../math';
import type { Entity } from '../world/entity';
import type { Hold, Positions, TrackFile } from '../world/sensor-state';
import type { World } from '../world/world';

/** The bits of a row's flags. The lowest two are the rank of its best track. */
export const Flag = {
  RANK: 3,
  /** The pilot's reaction delay is over. */
  REACTED: 4,
  /** It has a place among the contacts. */
  LISTED: 8,
  /** The observer is among the target's `threats`. */
  HEARD: 16,
  /** Its rank changed in the latest check. */
  CHANGED: 32,
} as const;

export function emptyTrackFile(isComplete: boolean): TrackFile {
  return {
    isComplete,
    holds: [],
    ids: new Int32Array(),
    indices: new Uint16Array(),
    flags: new Uint8Array(),
    slacksM: new Float64Array(),
  };
}

/** -1 if the target is not held. */
export function rowOf({ ids, holds }: TrackFile, targetId: number): number {
  return holds.length === 0 ? -1 : ids.lastIndexOf(targetId, holds.length - 1);
}

/** Gives the new row. */
export function addRow(file: TrackFile, { id, index }: Entity, hold: Hold): number {
  const row = file.holds.push(hold) - 1;
  if (row === file.ids.length) {
    const size = row + (row >> 2) + 8;
    file.ids = copied(file.ids, new Int32Array(size));
    file.indices = copied(file.indices, new Uint16Array(size));
    file.flags = copied(file.flags, new Uint8Array(size));
    file.slacksM = copied(file.slacksM, new Float64Array(size));
  }
  file.ids[row] = id;
  file.indices[row] = index;
  file.flags[row] = 0;
  return row;
}

function copied<Column extends { set(from: Column): void }>(from: Column, to: Column): Column {
  to.set(from);
  return to;
}

/** The last row takes its place. */
export function removeRow(file: TrackFile, row: number): void {
  const { holds, ids, indices, flags, slacksM } = file;
  file.isComplete = false;
  const last = holds.length - 1;
  holds[row] = holds[last];
  ids[row] = ids[last];
  indices[row] = indices[last];
  flags[row] = flags[last];
  slacksM[row] = slacksM[last];
  holds.pop();
}

export const VALUES_PER_ENTITY = 6;

export function positionsOf({ entities, byIndex, tick }: World): Positions {
  const values = new Float64Array(VALUES_PER_ENTITY * byIndex.length);
  for (const { index, position, velocity } of entities) {
    const at = VALUES_PER_ENTITY * index;
    values[at] = position.x;
    values[at + 1] = position.y;
    values[at + 2] = position.z;
    values[at + 3] = velocity.x;
    values[at + 4] = velocity.y;
    values[at + 5] = velocity.z;
  }
  return new SharedPositions(tick, values);
}

/** Freezing one on every tick would be slow, so it tells `copyData` to share it. */
class SharedPositions implements Positions {
  constructor(
    readonly tick: number,
    readonly values: Float64Array,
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

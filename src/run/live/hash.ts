import type { World } from '../../sim';

/** A running 64-bit hash, as two signed 32-bit words. Once two runs differ, their hashes stay apart. */
export interface RunHash {
  low: number;
  high: number;
}

export function startHash(): RunHash {
  return { low: 0x243f6a88, high: 0x13198a2e };
}

const VALUES_PER_ENTITY = 12;
const values = new Float64Array(VALUES_PER_ENTITY);
const words = new Int32Array(values.buffer);

/** Takes in where everything is and how it fares. What scripts print and draw is left out. */
export function absorb(hash: RunHash, world: World): void {
  let { low, high } = hash;
  for (const { id, hp, position, velocity, orientation } of world.entities) {
    values[0] = id;
    values[1] = hp;
    values[2] = position.x;
    values[3] = position.y;
    values[4] = position.z;
    values[5] = velocity.x;
    values[6] = velocity.y;
    values[7] = velocity.z;
    values[8] = orientation.x;
    values[9] = orientation.y;
    values[10] = orientation.z;
    values[11] = orientation.w;
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low = (low << 13) | (low >>> 19);
      high = Math.imul(high ^ low, 0x85ebca77);
      high ^= high >>> 15;
    }
  }
  hash.low = (low + high + 1) | 0;
  hash.high = high;
}

export function hashText({ low, high }: RunHash): string {
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

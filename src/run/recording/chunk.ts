import type { WorldVector } from '../../math';
import { STORED_CHANNELS } from './channels';
import { ENTITY_FACETS, type EntityFacets, WORLD_FACETS, type WorldFacets } from './facets';

/** Rows in a full chunk. A run records a row a tick, so this is two seconds. */
export const CHUNK_ROWS = 120;

/** A row of `Track.values` holds the orientation (x, y, z, w), the velocity, then the stored channels. */
export const FIRST_CHANNEL = 7;
export const ROW_WIDTH = FIRST_CHANNEL + STORED_CHANNELS.length;

/** One entity's unbroken run of rows within a chunk. */
export interface Track {
  readonly id: number;
  readonly firstRow: number;
  readonly rows: number;
  readonly positions: Float64Array;
  readonly values: Float32Array;
}

/** A stretch of a recording that stands by itself: every facet's value is restated on its first row. */
export interface Chunk {
  /** Its place in the recording: it starts at row `number * CHUNK_ROWS`. */
  readonly number: number;
  readonly rows: number;
  readonly tracks: readonly Track[];
  /** For each row, the low word of the run's hash after that tick. */
  readonly hashes: Uint32Array;
  /** Triples of a stream's key, its first change and its number of changes. */
  readonly streams: Uint32Array;
  /** For each change, its row and where its value starts in `bytes`. */
  readonly changeRows: Uint8Array;
  readonly changeOffsets: Uint32Array;
  readonly bytes: Uint8Array;
  readonly strings: readonly string[];
  readonly origin: WorldVector;
}

export const ENTITY_FACET_NAMES = Object.keys(ENTITY_FACETS) as (keyof EntityFacets)[];
export const WORLD_FACET_NAMES = Object.keys(WORLD_FACETS) as (keyof WorldFacets)[];

/** The owner of the world's facets, in place of an entity id. */
export const WORLD = -1;

/** Names one facet, by its place in its list, of one owner. */
export function streamKey(owner: number, facet: number): number {
  return (owner + 1) * Math.max(ENTITY_FACET_NAMES.length, WORLD_FACET_NAMES.length) + facet;
}

/** The buffers to hand over, rather than copy, when a chunk is posted to another thread. */
export function buffersOf(chunk: Chunk): ArrayBuffer[] {
  const { hashes, streams, changeRows, changeOffsets, bytes, tracks } = chunk;
  const arrays = [
    hashes,
    streams,
    changeRows,
    changeOffsets,
    bytes,
    ...tracks.flatMap((t) => [t.positions, t.values]),
  ];
  return arrays.map((array) => array.buffer as ArrayBuffer);
}

/** Roughly what an engine spends on a typed array's or a string's own header. */
const OVERHEAD_BYTES = { buffer: 200, string: 24 };

export function sizeOf(chunk: Chunk): number {
  let bytes = 0;
  for (const buffer of buffersOf(chunk)) bytes += buffer.byteLength + OVERHEAD_BYTES.buffer;
  for (const text of chunk.strings) bytes += 2 * text.length + OVERHEAD_BYTES.string;
  return bytes;
}

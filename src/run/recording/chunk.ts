import type { WorldVector } from '../../math';
import { type Pose, STORED_CHANNELS } from '../channels';
import { type Codec, Reader } from './codec';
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

/** Looks things up in one chunk. Rows count from the chunk's start. */
export class ChunkReader {
  readonly size: number;
  private readonly tracks: Map<number, Track>;
  /** Each stream's place in `chunk.streams`. Built on first use, and dropped by `rest`. */
  private places: Map<number, number> | null = null;
  /** The value last read from each stream, so that an unchanged facet stays the same object. */
  private readonly decoded = new Map<number, { change: number; value: unknown }>();

  constructor(readonly chunk: Chunk) {
    this.size = sizeOf(chunk);
    this.tracks = new Map(chunk.tracks.map((track) => [track.id, track]));
  }

  /** The entity's track, if it has this row. */
  track(id: number, row: number): Track | null {
    const track = this.tracks.get(id);
    return track && holds(track, row) ? track : null;
  }

  facet<T>(key: number, codec: Codec<T>, row: number): T | null {
    const { streams, changeRows, changeOffsets, bytes, strings, origin } = this.chunk;
    if (!this.places) {
      this.places = new Map();
      for (let place = 0; place < streams.length; place += 3) this.places.set(streams[place], place);
    }
    const place = this.places.get(key);
    if (place === undefined) return null;
    const first = streams[place + 1];
    // A stream changes at most once a row, so the change in force lies no further in than this.
    let change = first + Math.min(streams[place + 2] - 1, row);
    while (change >= first && changeRows[change] > row) change--;
    if (change < first) return null;
    const known = this.decoded.get(key);
    if (known?.change === change) return known.value as T;
    const value = codec.read(new Reader(bytes, strings, origin, changeOffsets[change]));
    this.decoded.set(key, { change, value });
    return value;
  }

  /** Frees what was decoded. */
  rest(): void {
    this.places = null;
    this.decoded.clear();
  }
}

export function holds(track: Track, row: number): boolean {
  return row >= track.firstRow && row < track.firstRow + track.rows;
}

export function positionIn({ firstRow, positions }: Track, row: number): WorldVector {
  const p = 3 * (row - firstRow);
  return { x: positions[p], y: positions[p + 1], z: positions[p + 2] };
}

export function poseIn(track: Track, row: number): Pose {
  const { firstRow, values } = track;
  const v = ROW_WIDTH * (row - firstRow);
  return {
    position: positionIn(track, row),
    orientation: { x: values[v], y: values[v + 1], z: values[v + 2], w: values[v + 3] },
    velocity: { x: values[v + 4], y: values[v + 5], z: values[v + 6] },
  };
}

export function valueIn({ firstRow, values }: Track, row: number, column: number): number {
  return values[ROW_WIDTH * (row - firstRow) + FIRST_CHANNEL + column];
}

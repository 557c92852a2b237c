import type { WorldVector } from '../../math';
import { type Chunk, FIRST_CHANNEL, ROW_WIDTH, sizeOf, type Track } from './chunk';
import { type Codec, Reader } from './codec';
import type { Pose } from './frame';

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

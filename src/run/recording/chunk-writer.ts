import type { WorldVector } from '../../math';
import type { Pose } from '../channels';
import {
  type Chunk,
  CHUNK_ROWS,
  ENTITY_FACET_NAMES,
  FIRST_CHANNEL,
  ROW_WIDTH,
  streamKey,
  WORLD,
  WORLD_FACET_NAMES,
} from './chunk';
import { type Codec, Writer } from './codec';
import { ENTITY_FACETS, type EntityFacets, WORLD_FACETS, type WorldFacets } from './facets';

interface OpenTrack {
  readonly firstRow: number;
  rows: number;
  readonly positions: Float64Array;
  readonly values: Float32Array;
}

interface Stream {
  readonly rows: number[];
  readonly offsets: number[];
  /** The latest value, and the size of its bytes. */
  value: unknown;
  size: number;
}

const placesOf = <Name extends string>(names: Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name, place) => [name, place])) as Record<Name, number>;
const ENTITY_PLACE = placesOf(ENTITY_FACET_NAMES);
const WORLD_PLACE = placesOf(WORLD_FACET_NAMES);

/** Fills one chunk, a row at a time. An entity must be written on every row from its first to its last. */
export class ChunkWriter {
  private readonly tracks = new Map<number, OpenTrack>();
  private readonly streams = new Map<number, Stream>();
  private readonly hashes = new Uint32Array(CHUNK_ROWS);
  private readonly out: Writer;
  rows = 0;

  /** `origin` is any point near the action. */
  constructor(
    readonly number: number,
    origin: WorldVector,
  ) {
    this.out = new Writer(origin);
  }

  get full(): boolean {
    return this.rows === CHUNK_ROWS;
  }

  /** `channels` holds the stored channels, by `COLUMN`. */
  entity(id: number, { position, orientation, velocity }: Pose, channels: Float32Array): void {
    let track = this.tracks.get(id);
    if (!track) {
      const room = CHUNK_ROWS - this.rows;
      track = {
        firstRow: this.rows,
        rows: 0,
        positions: new Float64Array(3 * room),
        values: new Float32Array(ROW_WIDTH * room),
      };
      this.tracks.set(id, track);
    }
    const { positions, values } = track;
    const p = 3 * track.rows;
    const v = ROW_WIDTH * track.rows++;
    positions[p] = position.x;
    positions[p + 1] = position.y;
    positions[p + 2] = position.z;
    values[v] = orientation.x;
    values[v + 1] = orientation.y;
    values[v + 2] = orientation.z;
    values[v + 3] = orientation.w;
    values[v + 4] = velocity.x;
    values[v + 5] = velocity.y;
    values[v + 6] = velocity.z;
    values.set(channels, v + FIRST_CHANNEL);
  }

  entityFacet<Name extends keyof EntityFacets>(id: number, name: Name, value: EntityFacets[Name]): void {
    this.change(streamKey(id, ENTITY_PLACE[name]), ENTITY_FACETS[name] as Codec<unknown>, value);
  }

  worldFacet<Name extends keyof WorldFacets>(name: Name, value: WorldFacets[Name]): void {
    this.change(streamKey(WORLD, WORLD_PLACE[name]), WORLD_FACETS[name] as Codec<unknown>, value);
  }

  endRow(hash: number): void {
    this.hashes[this.rows++] = hash;
  }

  /** Keeps a value unless it is the previous one, by identity or by its bytes. */
  private change(key: number, codec: Codec<unknown>, value: unknown): void {
    let stream = this.streams.get(key);
    if (stream?.value === value) return;
    if (!stream) this.streams.set(key, (stream = { rows: [], offsets: [], value, size: -1 }));
    stream.value = value;
    const start = this.out.length;
    codec.write(this.out, value);
    if (this.out.repeats(start, stream.offsets[stream.offsets.length - 1], stream.size)) {
      this.out.length = start;
      return;
    }
    stream.rows.push(this.rows);
    stream.offsets.push(start);
    stream.size = this.out.length - start;
  }

  /** A copy of the rows so far. Writing may go on. */
  toChunk(): Chunk {
    let changes = 0;
    for (const { rows } of this.streams.values()) changes += rows.length;
    const streams = new Uint32Array(3 * this.streams.size);
    const changeRows = new Uint8Array(changes);
    const changeOffsets = new Uint32Array(changes);
    let [place, first] = [0, 0];
    for (const [key, { rows, offsets }] of this.streams) {
      streams.set([key, first, rows.length], 3 * place++);
      changeRows.set(rows, first);
      changeOffsets.set(offsets, first);
      first += rows.length;
    }
    return {
      number: this.number,
      rows: this.rows,
      tracks: Array.from(this.tracks, ([id, { firstRow, rows, positions, values }]) => ({
        id,
        firstRow,
        rows,
        positions: positions.slice(0, 3 * rows),
        values: values.slice(0, ROW_WIDTH * rows),
      })),
      hashes: this.hashes.slice(0, this.rows),
      streams,
      changeRows,
      changeOffsets,
      bytes: this.out.finish(),
      strings: [...this.out.strings],
      origin: this.out.origin,
    };
  }
}

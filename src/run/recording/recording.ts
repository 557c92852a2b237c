import { between, blend, type WorldVector } from '../../math';
import type { WorldEvent } from '../../sim';
import { type Channel, COLUMN, derive, isDerived, type Pose } from '../channels';
import {
  CHUNK_ROWS,
  type ChunkReader,
  ENTITY_FACET_NAMES,
  holds,
  poseIn,
  positionIn,
  streamKey,
  valueIn,
  WORLD,
  WORLD_FACET_NAMES,
} from './chunk';
import { ChunkCache } from './chunk-cache';
import type { Codec } from './codec';
import { ENTITY_FACETS, type EntityFacets, WORLD_FACETS, type WorldFacets } from './facets';
import type { EntityFrame, EntityInfo, Frame, SceneInfo } from './frame';
import { NOT_STARTED, type RecordingHeader, type RecordingUpdate, type RunStatus } from './update';

/** The most that a recording's chunks may take. The rest is dropped, and refilled from snapshots on demand. */
const CHUNK_BUDGET_BYTES = 256 * 1024 * 1024;

/**
 * A flight as the page shows it, whether it is still being flown, was replayed or was imported. Ticks may
 * be fractional. A lookup gives null, or NaN, for a tick that is not recorded or whose chunk was dropped.
 */
export class Recording {
  readonly scene: SceneInfo;
  readonly stride: number;
  /** Every entity that has lived, by id. */
  readonly entities = new Map<number, EntityInfo>();
  /** In tick order. */
  readonly events: WorldEvent[] = [];
  status: RunStatus = NOT_STARTED;
  /** Rises with each update. */
  version = 0;
  /** Rises when recorded ticks are discarded, which voids anything worked out from them. */
  generation = 0;
  private readonly chunks: ChunkCache;

  constructor({ scene, stride }: RecordingHeader, budgetBytes = CHUNK_BUDGET_BYTES) {
    this.scene = scene;
    this.stride = stride;
    this.chunks = new ChunkCache(budgetBytes);
  }

  /** The last tick that can be shown; -1 before the first. */
  get lastTick(): number {
    return this.status.ticks - 1;
  }

  get bytes(): number {
    return this.chunks.bytes;
  }

  apply({ discardFrom, chunks, entities, events, status }: RecordingUpdate): void {
    if (discardFrom !== null) this.discard(discardFrom);
    for (const chunk of chunks) this.chunks.put(chunk);
    for (const info of entities) this.entities.set(info.id, info);
    for (const event of events) {
      this.events.push(event);
      const info = event.kind === 'death' && this.entities.get(event.entity);
      if (info)
        this.entities.set(info.id, {
          ...info,
          death: { tick: event.tick, cause: event.cause, by: event.by },
        });
    }
    this.status = status;
    this.version++;
  }

  /** The recording as it stands, which later updates leave alone. */
  copy(): Recording {
    const copy = new Recording(this);
    const { entities, events, status } = this;
    copy.chunks.share(this.chunks);
    copy.apply({ discardFrom: null, chunks: [], entities: [...entities.values()], events, status });
    return copy;
  }

  private discard(tick: number): void {
    this.chunks.dropFrom(Math.ceil(tick / this.stride / CHUNK_ROWS));
    this.events.length = this.firstEventFrom(tick);
    for (const info of this.entities.values()) {
      if (info.spawnTick >= tick) this.entities.delete(info.id);
      else if (info.death && info.death.tick >= tick) this.entities.set(info.id, { ...info, death: null });
    }
    this.generation++;
  }

  /** Tells the cache where the playhead is, and gives the number of its chunk if that must be refilled. */
  focus(tick: number): number | null {
    const number = Math.floor(tick / this.stride / CHUNK_ROWS);
    this.chunks.focus = number;
    return tick >= 0 && tick < this.status.ticks && !this.readerAt(this.rowOf(tick)) ? number : null;
  }

  frameAt(tick: number): Frame | null {
    const row = this.rowOf(tick);
    const reader = this.readerAt(row);
    if (!reader) return null;
    const byId = new Map<number, EntityFrame>();
    for (const track of reader.chunk.tracks) {
      const info = this.entities.get(track.id);
      if (!info || !holds(track, row % CHUNK_ROWS)) continue;
      const pose = this.blended(poseIn(track, row % CHUNK_ROWS), track.id, tick);
      byId.set(track.id, {
        info,
        position: pose.position,
        orientation: pose.orientation,
        velocity: pose.velocity,
        value: (name) =>
          isDerived(name) ? derive(name, pose) : valueIn(track, row % CHUNK_ROWS, COLUMN[name]),
        facet: (name) => this.entityFacet(reader, track.id, name, row),
      });
    }
    return {
      tick,
      entities: [...byId.values()],
      entity: (id) => byId.get(id) ?? null,
      facet: <Name extends keyof WorldFacets>(name: Name) =>
        this.chunks
          .wake(reader)
          .facet(
            streamKey(WORLD, WORLD_FACET_NAMES.indexOf(name)),
            WORLD_FACETS[name] as Codec<WorldFacets[Name]>,
            row % CHUNK_ROWS,
          ),
    };
  }

  /** Far cheaper than a frame. */
  poseAt(id: number, tick: number): Pose | null {
    const pose = this.poseOnRow(id, this.rowOf(tick));
    return pose && this.blended(pose, id, tick);
  }

  /** Cheaper than a pose on a recorded tick: trails and smoke look up thousands on each frame. */
  positionAt(id: number, tick: number): WorldVector | null {
    if (tick % this.stride !== 0) return this.poseAt(id, tick)?.position ?? null;
    const row = this.rowOf(tick);
    const track = this.readerAt(row)?.track(id, row % CHUNK_ROWS);
    return track ? positionIn(track, row % CHUNK_ROWS) : null;
  }

  valueAt(id: number, channel: Channel, tick: number): number {
    const row = this.rowOf(tick);
    const track = this.readerAt(row)?.track(id, row % CHUNK_ROWS);
    if (!track) return NaN;
    return isDerived(channel)
      ? derive(channel, poseIn(track, row % CHUNK_ROWS))
      : valueIn(track, row % CHUNK_ROWS, COLUMN[channel]);
  }

  facetAt<Name extends keyof EntityFacets>(id: number, name: Name, tick: number): EntityFacets[Name] | null {
    const row = this.rowOf(tick);
    const reader = this.readerAt(row);
    return reader?.track(id, row % CHUNK_ROWS) ? this.entityFacet(reader, id, name, row) : null;
  }

  /** Two runs agree up to and including a tick if they agree on this. */
  hashAt(tick: number): number | null {
    const row = this.rowOf(tick);
    return this.readerAt(row)?.chunk.hashes[row % CHUNK_ROWS] ?? null;
  }

  /** The place in `events` of the first one at or after a tick. */
  firstEventFrom(tick: number): number {
    let [low, high] = [0, this.events.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.events[middle].tick < tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Both ends count. */
  eventsBetween(fromTick: number, toTick: number): WorldEvent[] {
    return this.events.slice(this.firstEventFrom(fromTick), this.firstEventFrom(Math.floor(toTick) + 1));
  }

  private rowOf(tick: number): number {
    return Math.floor(tick / this.stride);
  }

  private readerAt(row: number): ChunkReader | null {
    if (row * this.stride >= this.status.ticks) return null;
    const reader = this.chunks.get(Math.floor(row / CHUNK_ROWS));
    return reader && row % CHUNK_ROWS < reader.chunk.rows ? reader : null;
  }

  private poseOnRow(id: number, row: number): Pose | null {
    const track = this.readerAt(row)?.track(id, row % CHUNK_ROWS);
    return track ? poseIn(track, row % CHUNK_ROWS) : null;
  }

  /** Moves the pose of a tick's row toward that of the next row. */
  private blended(pose: Pose, id: number, tick: number): Pose {
    const row = this.rowOf(tick);
    const fraction = tick / this.stride - row;
    const next = fraction > 0 && this.poseOnRow(id, row + 1);
    if (!next) return pose;
    return {
      position: between(pose.position, next.position, fraction),
      orientation: blend(pose.orientation, next.orientation, fraction),
      velocity: between(pose.velocity, next.velocity, fraction),
    };
  }

  private entityFacet<Name extends keyof EntityFacets>(
    reader: ChunkReader,
    id: number,
    name: Name,
    row: number,
  ): EntityFacets[Name] | null {
    const codec = ENTITY_FACETS[name] as Codec<EntityFacets[Name]>;
    return this.chunks
      .wake(reader)
      .facet(streamKey(id, ENTITY_FACET_NAMES.indexOf(name)), codec, row % CHUNK_ROWS);
  }
}

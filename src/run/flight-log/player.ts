import { clamp, fromGeodetic, TICKS_PER_SECOND } from '../../math';
import { WEATHER_PRESETS } from '../../pack';
import { CONDITIONS } from '../../sim';
import { COLUMN, STORED_CHANNELS } from '../channels';
import { type Chunk, CHUNK_ROWS } from '../recording/chunk';
import { ChunkWriter } from '../recording/chunk-writer';
import {
  NOT_STARTED,
  type RecordingHeader,
  type RecordingSource,
  type RecordingUpdate,
} from '../recording/update';
import {
  FIX,
  FIX_WIDTH,
  type FlightLog,
  LOGGED_CHANNELS,
  type Placing,
  placingAt,
  poseBetween,
  type Trail,
  matchIn,
} from './flight-log';

/** About as many rows, over all entities, as a recording's budget holds. A longer flight gets fewer rows a second. */
const ROW_BUDGET = 1_500_000;
const LONGEST_STRIDE = 30;

interface Life {
  readonly trail: Trail;
  readonly fromTick: number;
  readonly toTick: number;
  /** The fix last played from, as its offset, and the placings there and at the next. */
  leg: { readonly at: number; readonly next: number; readonly from: Placing; readonly to: Placing } | null;
}

/** The offset of the last fix at or before a tick. */
function fixBefore(fixes: readonly number[], tick: number): number {
  let [low, high] = [0, fixes.length / FIX_WIDTH - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (fixes[middle * FIX_WIDTH + FIX.tick] <= tick) low = middle;
    else high = middle - 1;
  }
  return low * FIX_WIDTH;
}

/** Turns a flight log into a recording, so that it is shown, scrubbed and plotted like any run. */
export class FlightLogPlayer implements RecordingSource {
  readonly header: RecordingHeader;
  tick = 0;
  private readonly lives: readonly Life[];
  private readonly channels = new Float32Array(STORED_CHANNELS.length).fill(NaN);
  private chunks: Chunk[] = [];
  private introduced = false;

  constructor(private readonly flightLog: FlightLog) {
    const deaths = new Map(
      flightLog.events.flatMap((event) => (event.kind === 'death' ? [[event.entity, event.tick]] : [])),
    );
    this.lives = flightLog.trails.map((trail) => ({
      trail,
      fromTick: trail.fixes[FIX.tick],
      toTick: deaths.get(trail.info.id) ?? flightLog.ticks,
      leg: null,
    }));
    const rows = this.lives.reduce((sum, { fromTick, toTick }) => sum + toTick - fromTick, flightLog.ticks);
    this.header = { scene: flightLog.scene, stride: clamp(Math.ceil(rows / ROW_BUDGET), 1, LONGEST_STRIDE) };
  }

  get done(): boolean {
    return this.tick >= this.flightLog.ticks;
  }

  advance(ticks: number): void {
    const chunkTicks = CHUNK_ROWS * this.header.stride;
    for (const end = this.tick + ticks; this.tick < end && !this.done;) {
      this.refill(this.tick / chunkTicks);
      this.tick = Math.min(this.tick + chunkTicks, this.flightLog.ticks);
    }
  }

  refill(number: number): void {
    const { stride, scene } = this.header;
    const start = number * CHUNK_ROWS * stride;
    const end = Math.min(start + CHUNK_ROWS * stride, this.flightLog.ticks);
    const present = this.lives.filter(({ fromTick, toTick }) => fromTick < end && toTick >= start);
    const out = new ChunkWriter(number, fromGeodetic(scene.origin));
    this.writeWeather(out, start);
    for (let tick = start; tick < end; tick += stride) {
      for (const life of present)
        if (tick >= life.fromTick && tick <= life.toTick) this.writeEntity(out, life, tick);
      out.endRow(0);
    }
    this.chunks.push(out.toChunk());
  }

  takeUpdate(): RecordingUpdate {
    const { trails, events, ticks, outcome } = this.flightLog;
    const update = {
      discardFrom: null,
      chunks: this.chunks,
      entities: this.introduced ? [] : trails.map(({ info }) => info),
      events: this.introduced ? [] : events,
      status: {
        ...NOT_STARTED,
        ticks: this.tick,
        limitTicks: ticks,
        done: this.done,
        outcome,
        match: outcome && matchIn(events),
      },
    };
    [this.chunks, this.introduced] = [[], true];
    return update;
  }

  private writeWeather(out: ChunkWriter, tick: number): void {
    const preset = WEATHER_PRESETS.find((known) => known === this.flightLog.weather) ?? 'clear';
    const { cloud, fogDensity: fog } = CONDITIONS[preset];
    const hour = (this.flightLog.hour + tick / TICKS_PER_SECOND / 3600) % 24;
    out.worldFacet('weather', { preset, hour, cloud, fog, windHeadingDeg: 0, windMps: 0 });
  }

  private writeEntity(out: ChunkWriter, life: Life, tick: number): void {
    const { fixes, info } = life.trail;
    const last = fixes.length - FIX_WIDTH;
    const current = fixBefore(fixes, tick);
    // On its last fix it still has the velocity with which it arrived; after that it stands still.
    const at = current === last && last > 0 && tick === fixes[last + FIX.tick] ? last - FIX_WIDTH : current;
    if (life.leg?.at !== at) {
      const next = Math.min(at + FIX_WIDTH, last);
      life.leg = { at, next, from: placingAt(fixes, at), to: placingAt(fixes, next) };
    }
    const { next, from, to } = life.leg;
    const ticks = fixes[next + FIX.tick] - fixes[at + FIX.tick];
    LOGGED_CHANNELS.forEach(
      (name, place) => (this.channels[COLUMN[name]] = fixes[current + FIX.channels + place]),
    );
    out.entity(
      info.id,
      poseBetween(from, to, ticks, ticks > 0 ? (tick - fixes[at + FIX.tick]) / ticks : 0),
      this.channels,
    );
  }
}

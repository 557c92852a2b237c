import { TICKS_PER_SECOND, ZERO } from '../../math';
import type { Library } from '../../pack';
import type { Stage, World, WorldEvent } from '../../sim';
import type { Debrief } from '../debrief/debrief';
import { type Chunk, CHUNK_ROWS } from '../recording/chunk';
import { ChunkWriter } from '../recording/chunk-writer';
import type { EntityInfo } from '../recording/frame';
import { describeEntity, describeScene, sampleEntity, sampleWorld } from '../recording/sample';
import type { RecordingHeader, RecordingSource, RecordingUpdate } from '../recording/update';
import type { Change, RunInput, RunSpec } from '../spec';
import { Run, type RunState, type TickReport } from './run';
import { Snapshots } from './snapshots';

/** A recording goes on this long after the outcome, so that the last kill can be watched. */
const EPILOGUE_TICKS = 5 * TICKS_PER_SECOND;

/** The tick before which a run's recording stops, as far as is known yet. */
export function endOfRecording({ ending, limitTicks }: Run): number {
  return Math.min(limitTicks, (ending?.ticks ?? Infinity) + EPILOGUE_TICKS);
}

/** A later change to the same thing on the same tick replaces the earlier one, as when a slider is dragged. */
function subjectOf(change: Change): string | null {
  if (change.kind === 'param') return `param ${change.name}`;
  if (change.kind === 'edit') return `edit ${change.pack}/${change.path}`;
  return change.kind === 'stick' && change.controls ? `stick ${change.entity}` : null;
}

/**
 * Flies a run and records it. It keeps snapshots and not chunks: those are handed out as updates, and any
 * of them can be made again.
 */
export class RunRecorder implements RecordingSource {
  readonly header: RecordingHeader;
  /** The spec that it was given, with every input so far. */
  readonly spec: RunSpec;
  private readonly inputs: RunInput[];
  private readonly snapshots: Snapshots<RunState>;
  private run: Run;
  private recorder = new ChunkRecorder();
  /** A second run, left where the last look into the past ended, since the next is usually just after. */
  private cursor: Run | null = null;

  private discardFrom: number | null = null;
  private chunks: Chunk[] = [];
  private entities: EntityInfo[] = [];
  private events: WorldEvent[] = [];
  /** Whether the open chunk has changed since it was last handed out. */
  private unsent = false;

  constructor(
    readonly library: Library,
    spec: RunSpec,
    snapshotBudgetBytes?: number,
  ) {
    this.inputs = [...spec.inputs];
    this.spec = { ...spec, inputs: this.inputs };
    this.run = Run.start(library, this.spec, { isLive: true });
    this.header = { scene: describeScene(this.run.world), stride: 1 };
    this.snapshots = new Snapshots(snapshotBudgetBytes);
    this.takeSnapshot();
  }

  get stage(): Stage {
    return this.run.world.stage;
  }

  /** The tick that is recorded next. */
  get tick(): number {
    return this.run.tick;
  }

  get done(): boolean {
    return this.tick >= endOfRecording(this.run);
  }

  /** One word of the hash of every tick so far. */
  get rowHash(): number {
    return this.run.rowHash;
  }

  /** Of all that has been recorded. */
  get debrief(): Debrief {
    return this.run.debrief;
  }

  /** Records up to this many more ticks. */
  advance(ticks: number): void {
    for (let left = ticks; left > 0 && !this.done; left--) {
      const { events, newcomers } = this.recorder.step(this.run);
      for (const entity of newcomers) this.entities.push(describeEntity(entity));
      for (const event of events) this.events.push(event);
      this.unsent = !this.recorder.full;
      if (this.recorder.full) this.chunks.push(this.recorder.toChunk());
      if (this.snapshots.wants(this.tick)) this.takeSnapshot();
    }
  }

  /** All that is new since the last call, the unfinished chunk included. */
  takeUpdate(): RecordingUpdate {
    const { discardFrom, chunks, entities, events } = this;
    if (this.unsent) chunks.push(this.recorder.toChunk());
    [this.discardFrom, this.chunks, this.entities, this.events, this.unsent] = [null, [], [], [], false];
    return { discardFrom, chunks, entities, events, status: { ...this.run.status(), done: this.done } };
  }

  /** Makes a change just before a tick. All that was recorded from there on is void, later inputs too. */
  input(atTick: number, change: Change): void {
    const tick = Math.max(0, Math.min(Math.floor(atTick), this.tick));
    const subject = subjectOf(change);
    for (let place = this.inputs.length - 1; place >= 0 && this.inputs[place].tick >= tick; place--) {
      const input = this.inputs[place];
      if (input.tick > tick || (subject !== null && subjectOf(input) === subject))
        this.inputs.splice(place, 1);
    }
    this.inputs.push({ ...change, tick });
    if (this.cursor && this.cursor.tick > tick) this.cursor = null;
    if (tick < this.tick) this.rewind(tick);
  }

  /** Makes a chunk again, to go out with the next update. */
  refill(number: number): void {
    const [start, end] = [number * CHUNK_ROWS, Math.min((number + 1) * CHUNK_ROWS, this.tick)];
    if (start < end) this.chunks.push(ChunkRecorder.over(this.seek(start), end).toChunk());
  }

  /** A run of the caller's own, about to fly a tick. Nothing done to it changes the recording. */
  runAt(tick: number): Run {
    return this.seek(tick).fork();
  }

  /**
   * The original is kept, and the copy flies on. To a JavaScript engine copies are objects of other classes, and it
   * would otherwise meet them at the first look into the past, and stop to compile the whole simulation again.
   */
  private takeSnapshot(): void {
    const snapshot = this.run.toSnapshot();
    this.snapshots.add(snapshot);
    this.run = this.run.resume(snapshot);
  }

  private seek(toTick: number): Run {
    const tick = Math.max(0, Math.min(Math.floor(toTick), this.tick));
    const snapshot = this.snapshots.before(tick);
    if (!this.cursor || this.cursor.tick > tick || this.cursor.tick < snapshot.tick) {
      this.cursor = this.run.resume(snapshot);
    }
    while (this.cursor.tick < tick) this.cursor.step();
    return this.cursor;
  }

  private rewind(tick: number): void {
    const number = Math.floor(tick / CHUNK_ROWS);
    this.run = this.runAt(number * CHUNK_ROWS);
    this.recorder = ChunkRecorder.over(this.run, tick);
    this.snapshots.dropAfter(tick);
    this.discardFrom = Math.min(this.discardFrom ?? tick, tick);
    this.chunks = this.chunks.filter((chunk) => chunk.number < number);
    this.entities = this.entities.filter((info) => info.spawnTick < tick);
    this.events = this.events.filter((event) => event.tick < tick);
    this.unsent = tick > number * CHUNK_ROWS;
  }
}

/** Writes a run's ticks into chunks. It must be started on a chunk's first tick. */
class ChunkRecorder {
  private writer: ChunkWriter | null = null;

  /** Flies a run that stands at the start of a chunk on to a tick within it. */
  static over(run: Run, endTick: number): ChunkRecorder {
    const recorder = new ChunkRecorder();
    while (run.tick < endTick) recorder.step(run);
    return recorder;
  }

  /** Whether the last step finished a chunk. The next step starts another. */
  get full(): boolean {
    return this.writer?.full ?? false;
  }

  step(run: Run): TickReport {
    if (!this.writer || this.writer.full) {
      this.writer = new ChunkWriter(run.tick / CHUNK_ROWS, run.world.entities[0]?.position ?? ZERO);
    }
    const report = run.step(this.sample);
    this.writer.endRow(run.rowHash);
    return report;
  }

  /** The chunk of the last step, as far as it has got. */
  toChunk(): Chunk {
    return this.writer!.toChunk();
  }

  private readonly sample = (world: World): void => {
    sampleWorld(this.writer!, world);
    for (const entity of world.entities) sampleEntity(this.writer!, entity, world);
  };
}

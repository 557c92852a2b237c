import { ZERO } from '../math';
import type { World } from '../sim';
import type { Chunk } from './recording/chunk';
import { CHUNK_ROWS } from './recording/chunk';
import { ChunkWriter } from './recording/chunk-writer';
import type { Run, TickReport } from './run';
import { sampleEntity, sampleWorld } from './sample';

/** Writes a run's ticks into chunks. It must be started on a chunk's first tick. */
export class Recorder {
  private writer: ChunkWriter | null = null;

  /** Flies a run that stands at the start of a chunk on to a tick within it. */
  static over(run: Run, endTick: number): Recorder {
    const recorder = new Recorder();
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

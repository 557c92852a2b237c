import { type Chunk, ChunkReader } from './chunk';

/** How many chunks keep their decoded facets: enough for a view, its ghost's trail and a plot. */
const AWAKE = 8;

/** The chunks of a recording, within a budget. Those farthest from the playhead go first. */
export class ChunkCache {
  private readonly readers = new Map<number, ChunkReader>();
  private readonly awake: ChunkReader[] = [];
  bytes = 0;
  /** The chunk under the playhead. */
  focus = 0;

  constructor(private readonly budgetBytes: number) {}

  get(number: number): ChunkReader | null {
    return this.readers.get(number) ?? null;
  }

  /** Notes that facets are being decoded from a chunk, and lets the least recent one drop its own. */
  wake(reader: ChunkReader): ChunkReader {
    if (!this.awake.includes(reader) && this.awake.push(reader) > AWAKE) this.awake.shift()?.rest();
    return reader;
  }

  put(chunk: Chunk): void {
    this.drop(chunk.number);
    const reader = new ChunkReader(chunk);
    this.readers.set(chunk.number, reader);
    this.bytes += reader.size;
    while (this.bytes > this.budgetBytes && this.readers.size > 2) this.drop(this.farthest());
  }

  /** Takes in all of another's chunks. They never change, so the two share them. */
  share({ readers }: ChunkCache): void {
    for (const { chunk } of readers.values()) this.put(chunk);
  }

  dropFrom(first: number): void {
    for (const number of this.readers.keys()) if (number >= first) this.drop(number);
  }

  private drop(number: number): void {
    this.bytes -= this.readers.get(number)?.size ?? 0;
    this.readers.delete(number);
  }

  private farthest(): number {
    let farthest = this.focus;
    for (const number of this.readers.keys()) {
      if (Math.abs(number - this.focus) > Math.abs(farthest - this.focus)) farthest = number;
    }
    return farthest;
  }
}

/** One line of the benchmark's report. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The bound that it should keep, if there is one. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** A file in bench/ exports one of these. `baseline` is the folder of a built revision to compare with. */
export type Measure = (baseline?: string) => Figure[] | Promise<Figure[]>;

/** The processor time that some work takes, in milliseconds. Other programs disturb it less than they do a clock. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The least of several tries: the one with the least compiling and noise in it. */
export function bestMs(tries: number, work: () => unknown): number {
  return Math.min(...Array.from({ length: tries }, () => cpuMs(work)));
}

/** Builds something, and gives it back with the megabytes that it keeps alive. */
export function retained<T>(build: () => T): { value: T; megabytes: number } {
  const used = (): number => {
    // The second pass frees the buffers that the first found dead.
    globalThis.gc!();
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const value = build();
  return { value, megabytes: (used() - before) / 1e6 };
}

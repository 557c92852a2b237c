// Long work is done in short slices, so that the worker keeps answering.
import type { Job } from '../../run';

/** The longest that a request waits behind a slice, but for one slow step. */
const SLICE_MS = 12;

/** Each report costs a message, so they are spaced out. */
export const REPORT_GAP_MS = 100;

export interface Slicer {
  /** Has another slice done soon. */
  wake(): void;
  stop(): void;
}

/** `slice` works until `endMs`, and says whether there is more to do. The first is done soon. */
export function startSlices(slice: (endMs: number) => boolean): Slicer {
  // A message to oneself yields like a timer, without the 4 ms floor and the slowing in hidden tabs.
  const { port1, port2 } = new MessageChannel();
  let waiting = false;
  function wake(): void {
    if (!waiting) port2.postMessage(null);
    waiting = true;
  }
  port1.onmessage = () => {
    waiting = false;
    if (slice(performance.now() + SLICE_MS)) wake();
  };
  wake();
  return { wake, stop: () => port1.close() };
}

/** Does a job in slices, and posts how far it has got to `port`. Any message from there abandons it. */
export function runJob<Result>(job: Job<Result>, port: MessagePort): Promise<Result> {
  let reportedMs = performance.now();
  let slicer: Slicer;
  return new Promise<Result>((resolve, reject) => {
    port.onmessage = () => reject(new DOMException('The job was abandoned.', 'AbortError'));
    slicer = startSlices((endMs) => {
      try {
        let step = job.next();
        while (!step.done && performance.now() < endMs) step = job.next();
        if (step.done) resolve(step.value);
        else if (endMs - reportedMs >= REPORT_GAP_MS) {
          port.postMessage(step.value);
          reportedMs = endMs;
        }
        return !step.done;
      } catch (error) {
        reject(error);
        return false;
      }
    });
  }).finally(() => {
    slicer.stop();
    port.close();
  });
}

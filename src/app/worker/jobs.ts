import type { Job } from '../../run';

/** The longest that a request waits behind a job, but for one slow tick. */
const SLICE_MS = 20;
const PROGRESS_GAP_MS = 100;

/** Does a job in slices, and posts how far it has got to `port`. Any message from there abandons it. */
export function work<Result>(job: Job<Result>, port: MessagePort): Promise<Result> {
  const turns = new MessageChannel();
  let postedMs = performance.now();
  const working = new Promise<Result>((resolve, reject) => {
    port.onmessage = () => reject(new DOMException('The job was abandoned.', 'AbortError'));
    turns.port1.onmessage = () => {
      try {
        const endMs = performance.now() + SLICE_MS;
        let step = job.next();
        while (!step.done && performance.now() < endMs) step = job.next();
        if (step.done) return resolve(step.value);
        if (endMs - postedMs >= PROGRESS_GAP_MS) {
          port.postMessage(step.value);
          postedMs = endMs;
        }
        turns.port2.postMessage(null);
      } catch (error) {
        reject(error);
      }
    };
    turns.port2.postMessage(null);
  });
  return working.finally(() => {
    turns.port1.close();
    port.close();
  });
}

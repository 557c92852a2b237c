import { type Remote, transfer } from 'comlink';
import { callWorker, type WorkerApi } from './client';

/** A kind of long work for the worker, of which one goes on at a time. The other end is `work` in `jobs.ts`. */
export class Errand {
  private port: MessagePort | null = null;

  /** Abandons the last one. Rejects with an `AbortError` if it is abandoned in its turn. Progress is from 0 to 1. */
  async run<Result>(
    start: (api: Remote<WorkerApi>, port: MessagePort) => Promise<Result>,
    onProgress: (fraction: number) => void,
  ): Promise<Result> {
    this.abandon();
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<number>) => this.port === port1 && onProgress(data);
    try {
      const result = await callWorker((api) => start(api, transfer(port2, [port2])));
      // It may have finished while the word to stop was on its way.
      if (this.port !== port1) throw new DOMException('The job was abandoned.', 'AbortError');
      return result;
    } finally {
      port1.close();
      if (this.port === port1) this.port = null;
    }
  }

  abandon(): void {
    this.port?.postMessage(null);
    this.port = null;
  }
}

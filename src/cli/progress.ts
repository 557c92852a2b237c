import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal';

export interface Progress {
  update(done: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

/** A progress bar on a terminal, and nothing in a pipe or a log. */
export function showProgress(terminal: Terminal, total: number, unit: string): Progress {
  if (!terminal.interactive) return { update() {}, stop() {} };
  const bar = new SingleBar({
    format: `{bar} {value} of {total} ${unit}`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
  });
  bar.start(total, 0);
  return bar;
}

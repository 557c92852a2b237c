import { SingleBar } from 'cli-progress';
import { TICKS_PER_SECOND } from '../math';
import { flyToEnd, type Run, type RunReport, type TickReport } from '../run';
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

/** Flies a run to its end, a `step` at a time, under a bar of its seconds. */
export function flyWithProgress(
  terminal: Terminal,
  run: Run,
  step = (): TickReport => run.step(),
): RunReport {
  const progress = showProgress(terminal, Math.ceil(run.spec.seconds), 'seconds');
  const report = flyToEnd(run, () => {
    if (run.tick % TICKS_PER_SECOND === 0) progress.update(run.tick / TICKS_PER_SECOND);
    return step();
  });
  progress.stop();
  return report;
}

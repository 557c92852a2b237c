import { SingleBar } from 'cli-progress';
import { TICKS_PER_SECOND } from '../../math';
import { inline } from '../../pack';
import { flyToEnd, type Run, type RunReport, type TickReport } from '../../run';

/** Where a command writes. Tests give it one that collects the text. */
export interface Terminal {
  out(text: string | Uint8Array): void;
  /** Notices and progress, which must stay out of a pipe's way. */
  err(text: string): void;
  /** Whether a person is watching the error stream. */
  readonly interactive: boolean;
}

/** 0 for success; 1 when the work was done and found something wrong; 2 when the arguments or files were unusable. */
export type ExitStatus = 0 | 1 | 2;

/** Makes strangers' text safe to show, and keeps its lines and tabs. A name or a cell needs `inline`. */
export function plain(text: string): string {
  return text.replace(/[^\n\t]+/g, inline);
}

/** Text of several lines, with all but the first indented so that none can pass for a line of Sortie's own. */
export function hanging(text: string, indent = 2): string {
  return text.replaceAll('\n', `\n${' '.repeat(indent)}`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function printLine(terminal: Terminal, text = ''): void {
  terminal.out(`${plain(text)}\n`);
}

export function printNotice(terminal: Terminal, text: string): void {
  terminal.err(`${plain(hanging(text))}\n`);
}

export function printJson(terminal: Terminal, value: unknown): void {
  // JSON itself escapes only the first 32 control characters.
  const json = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
  // Joining the two would copy all of the text.
  terminal.out(json);
  terminal.out('\n');
}

/** Prints rows as left-aligned columns. */
export function printTable(terminal: Terminal, cells: readonly (readonly string[])[]): void {
  const rows = cells.map((row) => row.map(inline));
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  for (const row of rows)
    printLine(
      terminal,
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
}

export interface Progress {
  update(done: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

/** A progress bar on a terminal, and nothing in a pipe or a log. */
export function showProgress(terminal: Terminal, total: number, unit: string): Progress {
  if (!terminal.interactive) return { update() {}, stop() {} };
  const bar = new SingleBar({
    format: `{bar} {value} of {total} ${inline(unit)}`,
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

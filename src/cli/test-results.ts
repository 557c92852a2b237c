// What `sortie test` found, for a person, a program and a CI server.
import type { Tally } from '../run';
import type { TestSuite } from './junit';
import { printLine, type Terminal } from './terminal';

/** How one mission fared. */
export interface MissionResult {
  readonly mission: string;
  readonly file: string;
  readonly seeds: number;
  readonly tallies: readonly Tally[];
  /** Why it could not be tested, if it could not. */
  readonly error: string | null;
  /** Of the clock, not of flight. */
  readonly seconds: number;
}

const MOST_FAILURES_SHOWN = 5;

export function hasPassed({ error, tallies }: MissionResult): boolean {
  return error === null && tallies.every(({ passed }) => passed);
}

function failuresOf({ failures }: Tally): string[] {
  return failures.map(
    ({ seed, status, detail }) =>
      `seed ${seed}: ${status === 'pending' ? 'The run ended too soon to tell.' : detail}`,
  );
}

function countOf({ passes, needed }: Tally, seeds: number): string {
  return `${passes} of ${seeds} seeds${needed < seeds ? `, ${needed} needed` : ''}`;
}

export function printResult(terminal: Terminal, result: MissionResult): void {
  const { mission, file, seeds, tallies, error } = result;
  printLine(terminal, `${hasPassed(result) ? 'PASS' : 'FAIL'} ${mission}`);
  for (const line of error?.split('\n') ?? []) printLine(terminal, `  ${line}`);
  for (const tally of tallies) {
    printLine(
      terminal,
      `  ${tally.passed ? 'ok  ' : 'FAIL'} ${tally.name}${seeds > 1 ? ` (${countOf(tally, seeds)})` : ''}`,
    );
    if (tally.passed) continue;
    const failures = failuresOf(tally);
    const more = failures.length - MOST_FAILURES_SHOWN;
    const lines = [
      `${file}:${tally.source.line}`,
      ...failures.slice(0, MOST_FAILURES_SHOWN),
      ...(more > 0 ? [`and ${more} more`] : []),
    ];
    for (const line of lines) printLine(terminal, `       ${line}`);
  }
}

/** What `sortie test --json` prints. Fields may be added to it, but none may go or change its meaning. */
export function jsonOf(results: readonly MissionResult[]): object {
  return {
    passed: results.every(hasPassed),
    missions: results.map((result) => ({
      mission: result.mission,
      file: result.file,
      passed: hasPassed(result),
      error: result.error,
      seeds: result.seeds,
      expectations: result.tallies.map(({ name, source, passed, passes, needed, failures }) => ({
        name,
        line: source.line,
        passed,
        passes,
        needed,
        failures: failures.map(({ seed, tick, detail }) => ({ seed, tick, detail })),
      })),
    })),
  };
}

export function suiteOf({ mission, file, seeds, tallies, error, seconds }: MissionResult): TestSuite {
  const cases =
    error === null
      ? tallies.map((tally) => {
          const failures = failuresOf(tally);
          const message = seeds > 1 ? `Passed on ${countOf(tally, seeds)}` : failures[0];
          const fault = tally.passed
            ? null
            : ({ kind: 'failure', message, text: failures.join('\n') } as const);
          return { name: tally.name, file, line: tally.source.line, fault };
        })
      : [
          {
            name: 'The mission can be tested',
            file,
            line: 1,
            fault: { kind: 'error', message: error.split('\n')[0], text: error } as const,
          },
        ];
  return { name: mission, seconds, cases };
}

// What `sortie test` found, for a person, a program and a CI server.
import { inline } from '../../pack';
import type { Tally } from '../../run';
import { plain, printLine, type Terminal } from '../io/terminal';

/** How one mission fared. */
export interface MissionResult {
  readonly mission: string;
  readonly file: string;
  readonly seeds: number;
  readonly starts: number;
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
    ({ seed, start, status, detail }) =>
      `${start === 0 ? '' : `start ${start}, `}seed ${seed}: ${status === 'pending' ? 'The run ended too soon to tell.' : detail}`,
  );
}

function countOf({ passes, needed }: Tally, { seeds, starts }: MissionResult): string {
  const flights = seeds * starts;
  const unit = starts === 1 ? 'seeds' : seeds === 1 ? 'starts' : 'flights';
  return `${passes} of ${flights} ${unit}${needed < flights ? `, ${needed} needed` : ''}`;
}

export function printResult(terminal: Terminal, result: MissionResult): void {
  const { mission, file, seeds, starts, tallies, error } = result;
  printLine(terminal, `${hasPassed(result) ? 'PASS' : 'FAIL'} ${inline(mission)}`);
  for (const line of error?.split('\n') ?? []) printLine(terminal, `  ${line}`);
  for (const tally of tallies) {
    if (tally.skipped) {
      printLine(terminal, `  skip ${inline(tally.name)}\n       ${tally.skipped}`);
      continue;
    }
    printLine(
      terminal,
      `  ${tally.passed ? 'ok  ' : 'FAIL'} ${inline(tally.name)}${seeds * starts > 1 ? ` (${countOf(tally, result)})` : ''}`,
    );
    if (tally.passed) continue;
    const failures = failuresOf(tally);
    const more = failures.length - MOST_FAILURES_SHOWN;
    const lines = [
      `${file}:${tally.source.line}`,
      ...failures.slice(0, MOST_FAILURES_SHOWN),
      ...(more > 0 ? [`and ${more} more`] : []),
    ];
    for (const line of lines) printLine(terminal, `       ${inline(line)}`);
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
      starts: result.starts,
      expectations: result.tallies.map(({ name, source, passed, skipped, passes, needed, failures }) => ({
        name,
        line: source.line,
        passed,
        skipped: skipped !== null,
        passes,
        needed,
        failures: failures.map(({ seed, start, tick, detail }) => ({ seed, start, tick, detail })),
      })),
    })),
  };
}

export function suiteOf(result: MissionResult): TestSuite {
  const { mission, file, seeds, starts, tallies, error, seconds } = result;
  const cases =
    error === null
      ? tallies.map((tally) => {
          const failures = failuresOf(tally);
          const message = seeds * starts > 1 ? `Passed on ${countOf(tally, result)}` : failures[0];
          const fault = tally.passed
            ? null
            : ({ kind: 'failure', message, text: failures.join('\n') } as const);
          const skip = tally.skipped
            ? ({ kind: 'skipped', message: tally.skipped, text: '' } as const)
            : null;
          return { name: tally.name, file, line: tally.source.line, fault: fault ?? skip };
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

// Test results in the XML dialect that CI servers read.

export interface TestCase {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** `failure` is an expectation that was not met; `skipped` one not judged, `error` an untestable mission. */
  readonly fault: {
    readonly kind: 'failure' | 'error' | 'skipped';
    readonly message: string;
    readonly text: string;
  } | null;
}

export interface TestSuite {
  readonly name: string;
  readonly seconds: number;
  readonly cases: readonly TestCase[];
}

/** XML 1.0 has no way to write a control character, a lone surrogate or a non-character. */
function escape(text: string): string {
  return plain(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(String(value))}"`)
    .join('');
}

function totals(suites: readonly TestSuite[]): Record<string, string | number> {
  const cases = suites.flatMap((suite) => suite.cases);
  const count = (kind: string): number => cases.filter(({ fault }) => fault?.kind === kind).length;
  const seconds = suites.reduce((sum, suite) => sum + suite.seconds, 0);
  return {
    tests: cases.length,
    failures: count('failure'),
    errors: count('error'),
    ...(count('skipped') > 0 && { skipped: count('skipped') }),
    time: seconds.toFixed(3),
  };
}

function caseXml(classname: string, { name, file, line, fault }: TestCase): string {
  const open = `    <testcase${attributes({ classname, name, file, line })}`;
  if (!fault) return `${open}/>`;
  const { kind, message, text } = fault;
  return `${open}>\n      <${kind}${attributes({ message })}>${escape(text)}</${kind}>\n    </testcase>`;
}

export function junitXml(suites: readonly TestSuite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: 'sortie', ...totals(suites) })}>`,
    ...suites.flatMap((suite) => [
      `  <testsuite${attributes({ name: suite.name, ...totals([suite]) })}>`,
      ...suite.cases.map((each) => caseXml(suite.name, each)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}

// What `sortie test` found, for a person, a program and a CI server.
import { inline } from '../../pack';
import type { Tally, UnitTestResult } from '../../run';
import { hanging, plain, plural, printLine, type Terminal } from '../io/terminal';
import { stackLines } from './run-summary';

/** How one mission, or one of its cases, fared. */
export interface MissionResult {
  readonly mission: string;
  readonly case: string | null;
  readonly file: string;
  readonly seeds: number;
  readonly starts: number;
  readonly tallies: readonly Tally[];
  /** Why it could not be tested, if it could not. */
  readonly error: string | null;
  /** Of the clock, not of flight. */
  readonly seconds: number;
}

/** How one file of unit tests fared. */
export interface UnitResult {
  readonly file: string;
  readonly tests: readonly UnitTestResult[];
  readonly seconds: number;
}

const MOST_FAILURES_SHOWN = 5;

const TOP_LEVEL_TEST = 'The file runs';

function hasPassed({ error, tallies }: MissionResult): boolean {
  return error === null && tallies.every(({ passed }) => passed);
}

function unitsPassed({ tests }: UnitResult): boolean {
  return tests.every(({ error }) => error === null);
}

export function allPassed(results: readonly MissionResult[], units: readonly UnitResult[]): boolean {
  return results.every(hasPassed) && units.every(unitsPassed);
}

/** Such as "2 of 2 missions and 4 of 5 unit tests passed". */
export function totalsText(results: readonly MissionResult[], units: readonly UnitResult[]): string {
  const kinds: Record<string, boolean[]> = {
    mission: results.filter((result) => result.case === null).map(hasPassed),
    case: results.filter((result) => result.case !== null).map(hasPassed),
    'unit test': units.flatMap(({ tests }) => tests.map(({ error }) => error === null)),
  };
  const shares = Object.entries(kinds).flatMap(([noun, passes]) =>
    passes.length > 0 ? `${passes.filter(Boolean).length} of ${plural(passes.length, noun)}` : [],
  );
  return `${new Intl.ListFormat('en-GB').format(shares)} passed`;
}

function titleOf({ mission, case: name }: MissionResult): string {
  return name === null ? mission : `${mission}, case "${name}"`;
}

function stackOf({ error }: UnitTestResult): { file: string; line: number; name: string }[] {
  return (error?.stack ?? []).map(({ chunk, line, name }) => ({ file: chunk, line, name }));
}

/** A failed test's error, the calls that led to it, and what it printed. */
function evidenceOf(test: UnitTestResult): string[] {
  return [
    test.error!.message,
    ...stackLines(stackOf(test)).map((line) => line.trim()),
    ...test.output.map((line) => `printed: ${line}`),
  ];
}

export function printUnitResult(terminal: Terminal, result: UnitResult): void {
  printLine(terminal, `${unitsPassed(result) ? 'PASS' : 'FAIL'} ${inline(result.file)}`);
  for (const test of result.tests) {
    printLine(terminal, `  ${test.error ? 'FAIL' : 'ok  '} ${inline(test.name ?? TOP_LEVEL_TEST)}`);
    for (const line of test.error ? evidenceOf(test) : []) printLine(terminal, `       ${hanging(line, 9)}`);
  }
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
  const { file, seeds, starts, tallies, error } = result;
  printLine(terminal, `${hasPassed(result) ? 'PASS' : 'FAIL'} ${inline(titleOf(result))}`);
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
export function jsonOf(results: readonly MissionResult[], units: readonly UnitResult[]): object {
  return {
    passed: allPassed(results, units),
    missions: results.map((result) => ({
      mission: result.mission,
      case: result.case,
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
    unit_tests: units.map((result) => ({
      file: result.file,
      passed: unitsPassed(result),
      tests: result.tests.map((test) => ({
        name: test.name,
        line: test.line,
        passed: test.error === null,
        error: test.error && { text: test.error.message, stack: stackOf(test) },
        output: test.output,
      })),
    })),
  };
}

export function unitSuiteOf({ file, tests, seconds }: UnitResult): TestSuite {
  const cases = tests.map((test) => ({
    name: test.name ?? TOP_LEVEL_TEST,
    file,
    line: test.line,
    fault:
      test.error &&
      ({ kind: 'failure', message: test.error.message, text: evidenceOf(test).join('\n') } as const),
  }));
  return { name: file, seconds, cases };
}

export function suiteOf(result: MissionResult): TestSuite {
  const { file, seeds, starts, tallies, error, seconds } = result;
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
  return { name: titleOf(result), seconds, cases };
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

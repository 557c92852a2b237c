// Test results in the XML dialect that CI servers read.
import { plain } from './terminal';

export interface TestCase {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** `failure` is an expectation that was not met; `error` a mission that could not be tested. */
  readonly fault: {
    readonly kind: 'failure' | 'error';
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

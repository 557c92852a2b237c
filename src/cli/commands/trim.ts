import { type Problem, readFigures, readFlightModel, type Reading } from '../../pack';
import { UnusableInput } from '../../run';
import { checkFigures, type FigureVerdict } from '../../sim';
import { readTextFile } from '../io/file';
import { printJson, printLine, printTable } from '../io/terminal';
import type { CommonOptions, Subcommand } from './command';

const SUFFIX = /\.expect(\.toml)$/i;

function read<Def>(format: (text: string, file: string) => Reading<Def>, path: string): Def {
  const { def, problems } = format(readTextFile(path), path);
  if (def) return def;
  const lineOf = ({ file, line, column, message }: Problem): string =>
    `${file}:${line}:${column}: ${message}`;
  throw new UnusableInput(problems.map(lineOf).join('\n'));
}

/** Small figures, such as a Mach number, get a third decimal. */
function figureText(value: number): string {
  return value.toFixed(Math.abs(value) < 10 ? 3 : 2);
}

function rowOf({
  metric,
  unit,
  altitudeM,
  computed,
  expected,
  least,
  most,
  passed,
  reason,
}: FigureVerdict): string[] {
  return [
    passed ? 'pass' : 'FAIL',
    metric,
    `${altitudeM} m`,
    computed === null ? 'none' : `${figureText(computed)} ${unit}`,
    String(expected),
    `${figureText(least)} to ${figureText(most)}`,
    reason,
  ];
}

export const trim: Subcommand<CommonOptions> = {
  usage: 'trim <file.expect.toml>',
  summary: 'compare the flight model beside an expect file with its published figures',
  ignoresPacks: true,
  act([path], options, terminal) {
    if (!SUFFIX.test(path))
      throw new UnusableInput(`${path} is not a file of published figures, whose name ends in .expect.toml.`);
    const figures = read(readFigures, path);
    const model = read(readFlightModel, path.replace(SUFFIX, '$1'));
    if (model.kind !== 'fixed-wing') throw new UnusableInput('Only a fixed-wing model can be trimmed.');
    const verdicts = checkFigures(model, figures);
    const failed = verdicts.filter(({ passed }) => !passed).length;
    if (options.json) {
      const rows = verdicts.map(
        ({ figure, metric, unit, altitudeM, computed, expected, passed, reason }) => ({
          metric,
          line: figure?.source.line ?? null,
          altitude_m: altitudeM,
          unit,
          computed,
          expected,
          passed,
          reason,
        }),
      );
      printJson(terminal, { aircraft: model.name, passed: failed === 0, rows });
    } else {
      printTable(terminal, [
        ['', 'metric', 'altitude', 'computed', 'expected', 'passes from', ''],
        ...verdicts.map(rowOf),
      ]);
      printLine(terminal, `\n${model.name}: ${verdicts.length - failed} of ${verdicts.length} pass`);
    }
    return failed > 0 ? 1 : 0;
  },
};

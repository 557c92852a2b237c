// `--coverage`, for the commands that have it: sums what the flights ran, writes LCOV, and says what never happened.
import { Option } from 'commander';
import { inline, type Library } from '../../pack';
import {
  coverageGapsOf,
  coverageText,
  type FileCoverage,
  type FlightRunner,
  lcovOf,
  mergeCoverage,
} from '../../run';
import { prepareOutput, writeFile } from '../io/file';
import type { PackList } from '../io/packs';
import { printLine, printNotice, type Terminal } from '../io/terminal';

/** For each file. The LCOV file has them all. */
const MOST_LISTED = 12;

export function coverageOption(): Option {
  return new Option(
    '--coverage <file>',
    'write LCOV for the scripts, and list the conditions that were never true or never false',
  );
}

export class CoverageReport {
  private files: FileCoverage[] = [];

  private constructor(private readonly path: string) {}

  /** Null if the flag was not given. Call it before the work. */
  static start(path: string | undefined): CoverageReport | null {
    if (path === undefined) return null;
    prepareOutput(path);
    return new CoverageReport(path);
  }

  add(files: readonly FileCoverage[] | undefined): void {
    this.files = mergeCoverage(this.files, files);
  }

  /** A runner whose fights are counted. Each one's counts are summed as it ends, and are not kept with its result. */
  counting(runner: FlightRunner): FlightRunner {
    return {
      ...runner,
      fight: async (spec, teams) => {
        const { coverage, ...result } = await runner.fight({ ...spec, coverage: true }, teams);
        this.add(coverage);
        return result;
      },
    };
  }

  /** It covers the user's own scripts or, if none ran, the bundled ones. Beside JSON, its lines are notices. */
  finish(terminal: Terminal, library: Library, packs: PackList, json = false): void {
    const own = this.files.filter(({ pack }) => !library.pack(pack)?.bundled);
    const files = own.length > 0 ? own : this.files;
    const pathOf = ({ pack, path }: FileCoverage): string => packs.pathOf(library.pack(pack)!, path);
    const lines = [`Coverage: ${files.length > 0 ? coverageText(files) : 'no script ran'}, in ${this.path}`];
    for (const file of files) {
      const [gaps, path] = [coverageGapsOf(file), pathOf(file)];
      if (file.lines.length > 0 && file.lines.every(({ hits }) => hits === 0)) {
        lines.push(`${path}: never run`);
        continue;
      }
      if (files.length > 1) lines.push(`${path}: ${coverageText([file])}`);
      lines.push(...gaps.slice(0, MOST_LISTED).map(({ line, text }) => `  ${path}:${line}: ${text}`));
      if (gaps.length > MOST_LISTED) lines.push(`  and ${gaps.length - MOST_LISTED} more`);
    }
    if (!json) printLine(terminal);
    for (const line of lines) (json ? printNotice : printLine)(terminal, inline(line));
    writeFile(this.path, lcovOf(files, pathOf));
  }
}

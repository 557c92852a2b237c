// Which lines, conditions and functions ran, summed over all the scripts of any number of flights.
import type { Branch } from '../lua';
import { compareText } from '../math';
import type { FileCoverage } from '../script';

function sum(a: FileCoverage, b: FileCoverage): FileCoverage {
  return {
    ...a,
    lines: a.lines.map((each, place) => ({ ...each, hits: each.hits + b.lines[place].hits })),
    branches: a.branches.map((each, place) => ({
      ...each,
      whenTrue: each.whenTrue + b.branches[place].whenTrue,
      whenFalse: each.whenFalse + b.branches[place].whenFalse,
    })),
    functions: a.functions.map((each, place) => ({ ...each, calls: each.calls + b.functions[place].calls })),
  };
}

/** The flights must be of the same files. The result is in the order of their names, whichever flight came first. */
export function mergeCoverage(...flights: (readonly FileCoverage[] | undefined)[]): FileCoverage[] {
  const files = new Map<string, FileCoverage>();
  for (const file of flights.flatMap((flight) => flight ?? [])) {
    const key = `${file.pack}/${file.path}`;
    files.set(key, files.has(key) ? sum(files.get(key)!, file) : file);
  }
  return [...files].sort(([a], [b]) => compareText(a, b)).map(([, file]) => file);
}

/** The conditions that were tested, and always came out the same way. */
function oneWayBranches({ branches }: FileCoverage): Branch[] {
  return branches.filter(({ whenTrue, whenFalse }) => (whenTrue === 0) !== (whenFalse === 0));
}

/** Such as "120 of 140 lines, 50 of 70 branches". */
export function coverageText(files: readonly FileCoverage[]): string {
  const lines = files.flatMap((file) => file.lines.map(({ hits }) => hits));
  const ways = files.flatMap(({ branches }) => branches.flatMap((each) => [each.whenTrue, each.whenFalse]));
  const share = (counts: number[], noun: string): string =>
    `${counts.filter((count) => count > 0).length} of ${counts.length} ${noun}`;
  return `${share(lines, 'lines')}, ${share(ways, 'branches')}`;
}

/** What there is to say of a file, by line. A condition that was never reached is left to the one that guards it. */
export function coverageGapsOf(file: FileCoverage): { line: number; text: string }[] {
  return [
    ...oneWayBranches(file).map(({ line, text, whenTrue, whenFalse }) => ({
      line,
      text: `${whenTrue > 0 ? 'always' : 'never'} true (${whenTrue} of ${whenTrue + whenFalse}): ${text}`,
    })),
    ...file.functions.flatMap(({ line, name, calls }) =>
      calls > 0 ? [] : { line, text: `never called: ${name}` },
    ),
  ].sort((a, b) => a.line - b.line);
}

function recordOf({ lines, branches, functions }: FileCoverage, path: string): string[] {
  // LCOV knows a function by its name alone, and splits a line at commas.
  const named = functions.map(({ name, line, calls }, place) => {
    const twins = functions.filter((other) => other.name === name);
    return { line, calls, name: twins.length > 1 ? `${name} ${twins.indexOf(functions[place]) + 1}` : name };
  });
  const ways = branches.flatMap(({ line, whenTrue, whenFalse }, block) =>
    [whenTrue, whenFalse].map((taken, way) => ({
      line,
      block,
      way,
      taken,
      reached: whenTrue + whenFalse > 0,
    })),
  );
  return [
    'TN:',
    `SF:${path.replace(/[\r\n]/g, ' ')}`,
    ...named.map(({ line, name }) => `FN:${line},${name}`),
    ...named.map(({ calls, name }) => `FNDA:${calls},${name}`),
    `FNF:${named.length}`,
    `FNH:${named.filter(({ calls }) => calls > 0).length}`,
    ...ways.map(
      ({ line, block, way, taken, reached }) => `BRDA:${line},${block},${way},${reached ? taken : '-'}`,
    ),
    `BRF:${ways.length}`,
    `BRH:${ways.filter(({ taken }) => taken > 0).length}`,
    ...lines.map(({ line, hits }) => `DA:${line},${hits}`),
    `LF:${lines.length}`,
    `LH:${lines.filter(({ hits }) => hits > 0).length}`,
    'end_of_record',
  ];
}

/** An LCOV tracefile. Each condition is a block, whose branch 0 is true and whose branch 1 is false. */
export function lcovOf(files: readonly FileCoverage[], pathOf: (file: FileCoverage) => string): string {
  return files.flatMap((file) => recordOf(file, pathOf(file)).map((line) => `${line}\n`)).join('');
}

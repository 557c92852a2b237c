// What `sortie tune` found, for a person to read and for the script to keep.
import { join } from 'node:path';
import { type Library, readText } from '../pack';
import { type Param, percentText, type Study, type Tuned, withDefault } from '../run';
import { writeFile } from './file';
import { plural, printLine, printNotice, printTable, type Terminal } from './terminal';

const BAR_WIDTH = 30;

export function printTuned(
  terminal: Terminal,
  { attempts, start, best, clearlyBetter }: Tuned,
  { dials, method, confirmRuns }: Study,
): void {
  const names = dials.map(({ name }) => name);
  const order = attempts.toSorted(
    (a, b) =>
      a.round - b.round ||
      (method === 'sweep' ? a.values[names[a.round]] - b.values[names[a.round]] : a.fitness - b.fitness),
  );
  printTable(terminal, [
    ['round', ...names, 'fitness', ''],
    ...order.map(({ round, values, fitness }) => [
      `${round + 1}`,
      ...names.map((name) => `${values[name]}`),
      fitness.toFixed(2),
      '█'.repeat(Math.round(BAR_WIDTH * fitness)),
    ]),
  ]);
  printLine(terminal, `\nOn ${plural(confirmRuns, 'fresh flight')} each:`);
  printTable(terminal, [
    ['', ...names, 'success (95%)'],
    ...Object.entries({ start, best }).map(([label, { values, rate }]) => [
      label,
      ...names.map((name) => `${values[name]}`),
      percentText(rate),
    ]),
  ]);
  printLine(
    terminal,
    clearlyBetter ? 'The best values are clearly better.' : 'The difference could be luck.',
  );
}

/** Only loose scripts are written: the folder that holds one is its pack's id. */
export function writeBack(
  library: Library,
  params: readonly Param[],
  { best }: Tuned,
  terminal: Terminal,
): void {
  const texts = new Map<string, string>();
  const changed = params.filter(
    ({ name, initial }) => Object.hasOwn(best.values, name) && best.values[name] !== initial,
  );
  if (changed.length === 0)
    printNotice(terminal, 'The best values are the defaults, so nothing was written.');
  for (const { name, source } of changed) {
    const pack = source && library.pack(source.pack);
    const path = pack?.loose && source ? join(pack.id, source.path) : null;
    const text =
      path && withDefault(texts.get(path) ?? readText(pack!.files, source!.path), name, best.values[name]);
    if (path && text) texts.set(path, text);
    else
      printNotice(
        terminal,
        `Set "${name}" to ${best.values[name]} yourself: ${path ? 'its default is not a plain number' : 'it is not in the folder of the .lua file given'}.`,
      );
  }
  for (const [path, text] of texts) {
    writeFile(path, text);
    printNotice(terminal, `Wrote ${path}.`);
  }
}

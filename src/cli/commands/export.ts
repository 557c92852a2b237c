import { existsSync, realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { Option } from 'commander';
import { createLibrary, inline, type Library, loadPack, withEdits } from '../../pack';
import { type ExportChange, exportPack, UnusableInput } from '../../run';
import { packFolder } from '../io/disk';
import { prepareOutput, writeFile } from '../io/file';
import { PackList } from '../io/packs';
import { plural, printJson, printLine, printTable, showProgress } from '../io/terminal';
import type { CommonOptions, Subcommand } from './command';

interface Options extends CommonOptions {
  readonly out?: string;
}

/** The packs, with the one to export. An earlier export that lies inside it is no part of it. */
function load(target: string, out: string, packs: PackList): { library: Library; id: string } {
  if (!existsSync(target) && packs.library().pack(target)) return { library: packs.library(), id: target };
  const pack = packs.add(target);
  const library = packs.library();
  const folder = statSync(target).isDirectory() ? packFolder(target) : null;
  const inside = folder ? relative(resolve(folder), resolve(out)).replaceAll(sep, '/') : '';
  if (!pack.files.paths.includes(inside)) return { library, id: pack.id };
  const without = loadPack(withEdits(pack.files, { [inside]: null }));
  return { library: createLibrary([...library.loaded, without]), id: pack.id };
}

/** The files that were copied unchanged from one folder of one pack share a row, since there may be hundreds. */
function rowsOf(changes: readonly ExportChange[]): string[][] {
  const copies = new Map<string, string[]>();
  const rows: string[][] = [];
  for (const { kind, file, from, text } of changes) {
    const isPlainCopy = kind === 'copied' && from!.endsWith(`/${file}`);
    const source = from?.split('/', 2).join('/') ?? '';
    if (isPlainCopy) copies.set(source, [...(copies.get(source) ?? []), file]);
    else rows.push([kind, file, text]);
  }
  const copied = Array.from(copies, ([source, files]) => {
    const [pack, folder] = source.split('/');
    return [
      'copied',
      files.length > 1 ? `${plural(files.length, 'file')} in ${folder}/` : files[0],
      `from ${pack}`,
    ];
  });
  return [...copied, ...rows];
}

export const exportCommand: Subcommand<Options> = {
  usage: 'export <pack>',
  summary: 'make a zip of a pack that works in the game, and prove that it does',
  options: () => [new Option('--out <file.zip>', 'the zip to write').makeOptionMandatory()],
  act([target], { out = '', pack, json }, terminal) {
    if (!/\.zip$/i.test(out)) throw new UnusableInput(`--out takes a file that ends in .zip, not "${out}".`);
    const isOut = (path: string): boolean => existsSync(path) && realpathSync(path) === realpathSync(out);
    if (existsSync(out) && [target, ...pack].some(isOut))
      throw new UnusableInput(`--out would replace ${out}, which is being read. Give another name.`);
    const { library, id } = load(target, out, new PackList(pack));
    prepareOutput(out);

    const progress = showProgress(terminal, 100, 'parts of the proof');
    const job = exportPack(library, id);
    let step = job.next();
    for (; !step.done; step = job.next()) progress.update(Math.floor(100 * step.value));
    progress.stop();
    const { zip, changes, problems, missions, tests } = step.value;
    writeFile(out, zip);

    const passed = problems.length === 0;
    if (json) printJson(terminal, { pack: id, out, passed, missions, tests, changes, problems });
    else {
      const proof = `${plural(missions, 'mission')} started and ${tests} tested, in strict mode`;
      const verdict = passed
        ? `works in the game: ${proof}`
        : `has ${plural(problems.length, 'problem')} in the game`;
      printLine(terminal, inline(`${out} ${verdict}.`));
      for (const { file, line, message } of problems)
        printLine(terminal, `\n${inline(`${file}:${line}: ${message}`)}`);
      if (changes.length > 0) printLine(terminal);
      printTable(terminal, rowsOf(changes));
    }
    return passed ? 0 : 1;
  },
};

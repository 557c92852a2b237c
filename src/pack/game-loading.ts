// What Sortie reads happily and the game does not. Sortie forgives a byte-order mark, letter case and subfolders,
// and lends the bundled packs' files. The game does none of that.
import { sizeOf } from './files/files';
import type { Problem } from './files/problem';
import { classify, isTile } from './formats/layout';
import { attempt } from './pack';
import type { Place } from './text/document';
import type { Library, Pack } from './types';
import { bundledGround, filesOf, type PackFile, type Use, usesFrom } from './uses';

/** Something that the game cannot find or load. Its `message` is the three sentences together. */
export interface LoadProblem extends Problem {
  readonly text: string;
  readonly cause: string;
  readonly cure: string;
}

/** The game passes over a larger script, though not a larger module. */
const MOST_SCRIPT_BYTES = 512 * 1024;

const OR_EXPORT = 'or let `sortie export` do it.';

type Fault = readonly [text: string, cause: string, cure: string];

function problemAt(place: Place, [text, cause, cure]: Fault): LoadProblem {
  const message = `${text} ${cause} ${cure}`;
  return { ...place, severity: 'error', code: 'script-loading', message, text, cause, cure };
}

export function startsWithBom(bytes: Uint8Array): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

/** A script's name, in the letter case of its file. */
export function stemOf(path: string): string {
  return path.replace(/^ai\/|\.lua$/gi, '');
}

/**
 * The path at which the game looks for a file, on a system that minds letter case. It asks for models and terrain
 * in lower case, and lists the other folders for a lower-case extension. Scripts have rules of their own.
 */
export function pathInGame(path: string): string {
  const kind = classify(path)?.kind;
  if (isTile(path) || kind === 'model' || kind === 'flightModel' || kind === 'difficulty')
    return path.toLowerCase();
  if (kind === undefined || kind === 'data' || kind === 'figures') return path;
  return path.replace(/^[^/]+|\.\w+$/g, (part) => part.toLowerCase());
}

/** The scripts that are of use only as modules, required by their exact names. Those may hold capitals. */
export function modulesAmong(uses: readonly Use[]): (file: PackFile) => boolean {
  const keyOf = ({ pack, path }: PackFile): string => `${pack.id}/${path}`;
  const keysOf = (wanted: (use: Use) => boolean) =>
    new Set(uses.filter(wanted).map(({ file }) => keyOf(file)));
  const required = keysOf(({ kind, name, file }) => kind === 'module' && name === stemOf(file.path));
  const flown = keysOf(({ kind }) => kind === 'script');
  return (file) => required.has(keyOf(file)) && !flown.has(keyOf(file));
}

function* faultsOfScript({ pack, path }: PackFile, isModule: boolean, isNamed: boolean): Generator<Fault> {
  const script = pack.contents.read('script', path).def;
  const bytes = attempt(() => pack.files.read(path));
  if (!script || !('value' in bytes)) return;
  if (startsWithBom(bytes.value))
    yield [
      'The script starts with a byte-order mark (BOM).',
      'In the game that is a syntax error.',
      `Save it as UTF-8 without one, ${OR_EXPORT}`,
    ];
  if (script.text.startsWith('#'))
    yield [
      'The script\'s first line starts with "#".',
      'In the game that is a syntax error.',
      `Delete the line, ${OR_EXPORT}`,
    ];
  const stem = stemOf(path);
  if (!pack.loose && stem.includes('/'))
    yield [
      'The script is in a subfolder of ai/.',
      'The game finds only those directly in ai/.',
      `Move it there and change the names that refer to it, ${OR_EXPORT}`,
    ];
  else if (!pack.loose && !isModule && stem !== stem.toLowerCase())
    yield [
      "The script's name holds a capital letter.",
      'The game opens it by its name in lower case, which fails on Linux.',
      `Rename it to ai/${stem.toLowerCase()}.lua, ${OR_EXPORT}`,
    ];
  if (isNamed && bytes.value.length === 0)
    yield ['The script is empty.', 'The game passes over an empty script.', 'Write it, or name another.'];
  if (!isModule && sizeOf(pack.files, path) > MOST_SCRIPT_BYTES)
    yield [
      'The script is larger than 512 KiB.',
      'The game passes over such a script.',
      'Move most of it into modules, which have no such limit.',
    ];
}

/** One stands for all. */
function misnamedTileOf(pack: Pack): PackFile[] {
  const path = pack.files.paths.find((each) => each !== each.toLowerCase() && isTile(each));
  return path ? [{ pack, path }] : [];
}

function* faultsOfFile(file: PackFile): Generator<Fault> {
  const { pack, path } = file;
  if (!pack.loose && pathInGame(path) !== path)
    yield [
      "The file's path holds a capital letter.",
      'On Linux the game does not find it.',
      `Rename it to ${pathInGame(path)}, ${OR_EXPORT}`,
    ];
  const isFlightModel = classify(path, pack.loose)?.kind === 'flightModel';
  if (isFlightModel && pack.contents.read('flightModel', path).def?.kind === 'spacecraft')
    yield [
      'The flight model is of the type "spacecraft".',
      'That exists only in Sortie.',
      'Give the entity a flight model that the game has.',
    ];
}

function faultOfUse({ kind, name, from, file }: Use): Fault | null {
  const stem = stemOf(file.path);
  if (kind === 'module') {
    if (file.pack !== file.requiredFrom)
      return [
        `The module "${name}" comes from the pack "${file.pack.id}".`,
        "The game looks for a module only in the running script's own pack, whatever it depends on.",
        `Copy it in, ${OR_EXPORT}`,
      ];
    if (name === stem) return null;
    return [
      `The module "${name}" is the file ${file.path}.`,
      'The game minds letter case in `require`.',
      `Write "${stem}", ${OR_EXPORT}`,
    ];
  }
  // The game ignores data, and a loose file is not going to be installed.
  if (kind === 'data' || from.pack.loose) return null;
  if (file.pack.loose)
    return [
      `The ${kind} "${name}" is a loose file.`,
      'The game finds only what is in a pack.',
      `Copy it in, ${OR_EXPORT}`,
    ];
  if (file.pack.bundled)
    return [
      `The ${kind} "${name}" comes from the bundled pack "${file.pack.manifest.id}".`,
      'The game does not have that pack.',
      `Copy it in, ${OR_EXPORT}`,
    ];
  // A script in a subfolder has a problem of its own.
  if (kind !== 'script' || name === stem.toLowerCase() || stem.includes('/')) return null;
  return [
    `The script "${name}" is the file ${file.pack.id}/${file.path}.`,
    'The game finds a script only by its plain name, in lower case.',
    `Write "${stem.toLowerCase()}", ${OR_EXPORT}`,
  ];
}

function* problemsOfGround(library: Library, { pack, path }: PackFile): Generator<LoadProblem> {
  const isMission = !pack.loose && classify(path)?.kind === 'mission';
  const mission = isMission ? pack.contents.read('mission', path).def : null;
  for (const ground of mission ? bundledGround(library, pack, mission) : []) {
    // A fork has its own copy.
    if ([...ground.contents.layout.tiles.keys()].every((code) => pack.contents.layout.tiles.has(code)))
      continue;
    yield problemAt(topOf({ pack, path }), [
      `The mission flies over the terrain of the bundled pack "${ground.manifest.id}".`,
      'The game does not have that pack.',
      `Copy its terrain and airports in, ${OR_EXPORT}`,
    ]);
  }
}

function topOf({ pack, path }: PackFile): Place {
  return { pack: pack.id, file: path, line: 1, column: 1, endColumn: 2 };
}

/**
 * All that the game cannot find or load in a pack's own files. With `roots`, it is instead all that those files
 * lead to in any of the users' packs, as for one run. The bundled packs are not meant for the game as they stand.
 */
export function loadProblems(library: Library, home: Pack, roots?: readonly PackFile[]): LoadProblem[] {
  const isJudged = ({ pack }: PackFile): boolean => !pack.bundled && (roots !== undefined || pack === home);
  const starts = (roots ?? [...filesOf(home), ...misnamedTileOf(home)]).filter(isJudged);
  const uses = usesFrom(library, home, starts, ({ file }) => isJudged(file));
  const isModule = modulesAmong(uses);
  const named = new Set(
    uses.flatMap(({ kind, file }) => (kind === 'script' ? `${file.pack.id}/${file.path}` : [])),
  );

  const files = [...starts, ...uses.map(({ file }) => file).filter(isJudged)];
  const distinct = new Map(files.map((file) => [`${file.pack.id}/${file.path}`, file]));
  const ofFiles = [...distinct].flatMap(([key, file]) => {
    const isScript = classify(file.path, file.pack.loose)?.kind === 'script';
    const faults = [
      ...faultsOfFile(file),
      ...(isScript ? faultsOfScript(file, isModule(file), named.has(key)) : []),
    ];
    return [...faults.map((fault) => problemAt(topOf(file), fault)), ...problemsOfGround(library, file)];
  });
  const ofUses = uses.flatMap((use) => {
    const fault = faultOfUse(use);
    return fault ? [problemAt(use.place, fault)] : [];
  });
  // A file says each thing once, where it first comes up.
  const problems = new Map<string, LoadProblem>();
  for (const problem of [...ofFiles, ...ofUses]) {
    const key = [problem.pack, problem.file, problem.text].join('\0');
    if (!problems.has(key)) problems.set(key, problem);
  }
  return [...problems.values()];
}

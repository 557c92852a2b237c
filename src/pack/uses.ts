// Which files some files lead to, told without flying: a mission's types, their weapons and scripts, those scripts'
// modules, and so on. The notice of hidden files, the game's loading rules and export all rest on it.
import { toGeodetic } from '../math';
import type { MissionDef } from './defs';
import { equalBytes, sizeOf } from './files/files';
import { classify, type FileKind } from './formats/layout';
import { stringsIn } from './formats/script';
import { attempt } from './pack';
import { locate } from './pack-order';
import type { Place, Reference } from './text/document';
import type { Library, Pack } from './types';

export interface PackFile {
  readonly pack: Pack;
  readonly path: string;
  /** For a module, the pack of the script that flies, which is where each `require` on the way starts looking. */
  readonly requiredFrom?: Pack;
}

/** One name in a file, and the file that Sortie finds for it. */
export interface Use {
  readonly kind: Exclude<Reference['kind'], 'pack'> | 'module' | 'data';
  /** As written. */
  readonly name: string;
  readonly place: Place;
  readonly from: PackFile;
  readonly file: PackFile;
}

/** The kinds whose files go by the `id` inside them. */
type DeclaringKind = 'entity' | 'weapon' | 'sensor' | 'policy' | 'airport' | 'theater';

const declarations = new WeakMap<Pack, Map<DeclaringKind, Map<string, string>>>();

/** The path of each id that a pack declares. */
export function declaredIn(pack: Pack, kind: DeclaringKind): ReadonlyMap<string, string> {
  const kinds = declarations.get(pack) ?? new Map();
  declarations.set(pack, kinds);
  if (!kinds.has(kind)) {
    const all = pack.contents.all(kind).toReversed();
    kinds.set(kind, new Map(all.map(({ id, idPlace }) => [id.toLowerCase(), idPlace.file])));
  }
  return kinds.get(kind);
}

/** The file of the first of these packs that has something of this kind and name. */
export function findIn(
  packs: readonly Pack[],
  kind: Use['kind'] | DeclaringKind | 'difficulty',
  name: string,
): PackFile | null {
  switch (kind) {
    case 'script':
    case 'module':
      return locate(packs, 'script', name);
    case 'flight model':
      return locate(packs, 'flightModel', name);
    case 'model':
    case 'data':
    case 'difficulty':
      return locate(packs, kind, name);
    default: {
      const pack = packs.find((each) => declaredIn(each, kind).has(name.toLowerCase()));
      return pack ? { pack, path: declaredIn(pack, kind).get(name.toLowerCase())! } : null;
    }
  }
}

/** The script that `lua <name>` means in a mission of `home`. The game supplies the `builtin:` ones itself. */
export function scriptFile(library: Library, home: Pack, name: string): PackFile | null {
  if (/^builtin:/i.test(name)) return null;
  const script = library.catalog(home.id).script(name) ?? library.order.outlyingScript(name);
  return script && { pack: library.pack(script.pack)!, path: script.path };
}

function* usesInScript(library: Library, home: Pack, from: PackFile): Generator<Use> {
  const text = from.pack.contents.read('script', from.path).def?.text ?? '';
  const scope = library.order.scope(home);
  const requiredFrom = from.requiredFrom ?? from.pack;
  const readsData = text.includes('sortie.data');
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let [line, lineStart, lineEnd] = [1, 0, lineEnds.next().value];
  for (const { value: name, start, required } of stringsIn(text)) {
    for (; lineEnd && lineEnd.index < start; lineEnd = lineEnds.next().value)
      [line, lineStart] = [line + 1, lineEnd.index + lineEnd[0].length];
    const column = start - lineStart + 1;
    const place = { pack: from.pack.id, file: from.path, line, column, endColumn: column + name.length };
    const module = required !== 'no' && library.order.moduleFile(name, requiredFrom);
    if (module) yield { kind: 'module', name, place, from, file: { ...module, requiredFrom } };
    for (const kind of required === 'given' ? [] : (['entity', 'data'] as const)) {
      const file = findIn(kind === 'data' ? [home, ...scope] : scope, kind, name);
      // A data file's name is a common word, which in another pack's script is most likely chance.
      const isChance = kind === 'data' && file?.pack !== from.pack && !readsData;
      if (file && !isChance) yield { kind, name, place, from, file };
    }
  }
}

function* usesIn(library: Library, home: Pack, from: PackFile): Generator<Use> {
  const fileKind: FileKind | undefined = classify(from.path, from.pack.loose)?.kind;
  if (fileKind === 'script') return yield* usesInScript(library, home, from);
  if (!fileKind || fileKind === 'model') return;
  // A definition's names are looked up where it was written, but its script where the mission was.
  const scope = library.order.scope(from.pack);
  for (const { kind, name, place } of from.pack.contents.read(fileKind, from.path).references) {
    if (kind === 'pack' || /^builtin:/i.test(name)) continue;
    const file = kind === 'script' ? scriptFile(library, home, name) : findIn(scope, kind, name);
    if (file) yield { kind, name, place, from, file };
  }
}

/** Every use that `roots` lead to in a mission of `home`. It looks inside the file of each use that it `follows`. */
export function usesFrom(
  library: Library,
  home: Pack,
  roots: readonly PackFile[],
  follows: (use: Use) => boolean = () => true,
): Use[] {
  const keyOf = ({ pack, path, requiredFrom = pack }: PackFile): string =>
    [pack.id, path, requiredFrom.id].join('\0');
  const files = new Map(roots.map((file) => [keyOf(file), file]));
  const uses: Use[] = [];
  for (const file of files.values()) {
    for (const use of usesIn(library, home, file)) {
      uses.push(use);
      if (follows(use) && !files.has(keyOf(use.file))) files.set(keyOf(use.file), use.file);
    }
  }
  return uses;
}

/** Every file of a pack that is read as something, but for its terrain. */
export function filesOf(pack: Pack): PackFile[] {
  return Object.values(pack.contents.layout.named).flatMap((paths) =>
    Array.from(paths.values(), (path) => ({ pack, path })),
  );
}

/** About as far as a fight strays in the game's ten minutes. */
const THEATER_MARGIN_DEG = 2;

/** The other bundled packs whose terrain and airports lie under a mission. Each marks its ground with a theater. */
export function bundledGround(library: Library, home: Pack, { objects }: MissionDef): Pack[] {
  const others = library.order.scope(home).filter((pack) => pack.bundled && pack !== home);
  const places = objects.map(({ position }) => toGeodetic(position));
  const isWithin = (value: number, least: number, most: number): boolean =>
    value >= least - THEATER_MARGIN_DEG && value <= most + THEATER_MARGIN_DEG;
  return others.filter(({ contents }) =>
    contents
      .all('theater')
      .some(({ def: { bounds } }) =>
        places.some(
          ({ latDeg, lonDeg }) =>
            isWithin(latDeg, bounds.minLatDeg, bounds.maxLatDeg) &&
            isWithin(lonDeg, bounds.minLonDeg, bounds.maxLonDeg),
        ),
      ),
  );
}

/** A file that a run reads in place of the one that the mission's own pack, or a pack that it needs, has. */
export interface HiddenFile {
  readonly hidden: PackFile;
  readonly used: PackFile;
  /** Absent for what acts on a run without being named, such as terrain. */
  readonly use?: Use;
}

function differ(a: PackFile, b: PackFile): boolean {
  if (a.pack === b.pack) return false;
  const [first, second] = [a, b].map(({ pack, path }) => attempt(() => pack.files.read(path)));
  return !('value' in first && 'value' in second && equalBytes(first.value, second.value));
}

/** What other packs' priority hides from one mission. A pack that overrides what it depends on means to. */
export function hiddenFiles(library: Library, mission: PackFile): HiddenFile[] {
  const home = mission.pack;
  const scope = library.order.scope(home);
  if (home.loose || scope.every((pack) => pack === home || pack.bundled)) return [];
  const needed = library.order.withDependencies(home);
  const meant = [home, ...scope.filter((pack) => pack !== home && needed.has(pack))];
  const named = usesFrom(library, home, [mission])
    .filter(({ kind }) => !['module', 'data', 'model'].includes(kind))
    // What a bundled file names is looked for among the bundled packs alone.
    .filter(({ kind, name, from }) => (kind === 'script' ? !name.includes(':') : !from.pack.bundled))
    .map((use) => ({ use, used: use.file, hidden: findIn(meant, use.kind, use.name) }));
  const unnamed = [
    ['difficulty', 'difficulty'] as const,
    ...meant.flatMap((pack) => [...declaredIn(pack, 'airport').keys()].map((id) => ['airport', id] as const)),
  ].map(([kind, name]) => ({ used: findIn(scope, kind, name), hidden: findIn(meant, kind, name) }));
  const found = new Map<string, HiddenFile>();
  for (const { used, hidden, ...rest } of [...named, ...unnamed, ...hiddenTile(scope, meant)]) {
    const key = `${hidden?.pack.id}/${hidden?.path}`;
    if (used && hidden && !found.has(key) && differ(used, hidden)) found.set(key, { used, hidden, ...rest });
  }
  return [...found.values()];
}

/** One tile stands for all. Sizes tell them apart, since reading a whole terrain would hold the run up. */
function hiddenTile(scope: readonly Pack[], meant: readonly Pack[]): HiddenFile[] {
  const tileIn = (packs: readonly Pack[], code: number): PackFile | undefined =>
    packs
      .map((pack) => ({ pack, path: pack.contents.layout.tiles.get(code)?.heights ?? '' }))
      .find(({ path }) => path);
  const size = ({ pack, path }: PackFile): number => sizeOf(pack.files, path);
  for (const code of meant.flatMap(({ contents }) => [...contents.layout.tiles.keys()])) {
    const [used, hidden] = [tileIn(scope, code), tileIn(meant, code)];
    if (used && hidden && used.pack !== hidden.pack && size(used) !== size(hidden)) return [{ used, hidden }];
  }
  return [];
}

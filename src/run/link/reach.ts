// Which files a run may read, told without flying it, so that a link leaves out work that has no part in it.
// A file counts if its name is a word in a file that counts. That takes in too much rather than too little.
import { type Library, type Pack, PackError, readText } from '../../pack';
import { findScript } from '../../script';
import { scriptOfLine } from '../../sim';
import type { RunSpec } from '../spec';
import { withDependencies } from '../starts/setup';

/** Paths, by pack. A pack that has no part in the run is absent. */
export type Reach = ReadonlyMap<Pack, ReadonlySet<string>>;

type File = readonly [Pack, string];

/** A word that is followed by `" ..` or by `%` is the start of a name that a script puts together. */
const WORD = /([\p{L}\p{N}_/-]+)(["']\s{0,8}\.\.|%)?/gu;

/** What the simulator asks for unprompted. */
const ALWAYS_NAMED = 'builtin_fighter builtin_striker';

function wordsOf(text: string): Iterable<RegExpMatchArray> {
  return text.toLowerCase().replaceAll('\\', ' ').matchAll(WORD);
}

/** The files that others know by a name, with that name. An id loses its namespace. */
function* namedFiles({ contents }: Pack): Generator<[name: string, path: string]> {
  const { named } = contents.layout;
  for (const kind of ['script', 'flightModel', 'data'] as const) yield* named[kind];
  for (const kind of ['entity', 'weapon', 'sensor', 'policy'] as const) {
    for (const [name, path] of named[kind])
      yield [contents.read(kind, path).def?.id.split(':').at(-1) ?? name, path];
  }
}

/** The files that act on a run without being named. */
function ambientFiles({ contents: { layout } }: Pack): string[] {
  const tiles = [...layout.tiles.values()].flatMap((tile) => Object.values(tile));
  return [...layout.named.airport.values(), ...layout.named.difficulty.values(), ...tiles];
}

function textIn(pack: Pack, path: string): string {
  try {
    return readText(pack.files, path);
  } catch (error) {
    if (error instanceof PackError) return '';
    throw error;
  }
}

/** Files under their word, and under each start of it with a closing `*`. */
function indexOf(packs: Iterable<Pack>): Map<string, File[]> {
  const index = new Map<string, File[]>();
  for (const pack of packs) {
    for (const [name, path] of namedFiles(pack)) {
      const word = [...wordsOf(name)][0]?.[1] ?? '';
      const starts = Array.from(word, (_, last) => `${word.slice(0, last + 1)}*`);
      // On Windows a folder may be named with a backslash, which parts the words.
      for (const key of [word, ...starts, ...(path.endsWith('.toml') ? word.split('/').slice(1) : [])]) {
        if (!index.has(key)) index.set(key, []);
        index.get(key)!.push([pack, path]);
      }
    }
  }
  return index;
}

/** The bundled pack that a pack was forked from. A fork keeps its namespace, and most of its files. */
export function originOf(pack: Pack, library: Library): Pack | undefined {
  if (pack.bundled || pack.loose) return undefined;
  return library.packs.find(
    ({ bundled, manifest }) => bundled && manifest.namespace === pack.manifest.namespace,
  );
}

const linesOf = ({ ai, inputs }: RunSpec): string[] => [
  ...Object.values(ai),
  ...inputs.flatMap((input) => ('line' in input ? [input.line] : [])),
];

/** The mission, and the scripts that a person chose or edited. Those may be of any pack. */
function rootsOf(library: Library, spec: RunSpec): File[] {
  const chosen = linesOf(spec).flatMap(
    (line) => findScript(library, line.trim().replace(/^lua\s+/, '')) ?? [],
  );
  const edits = spec.inputs.filter((input) => input.kind === 'edit');
  const mission = library.findMission(spec.mission);
  // Those of other packs that the mission names, which no search of its own scope finds.
  const outlying = (mission?.def?.objects ?? []).flatMap(({ ai }) => {
    const name = scriptOfLine(ai?.line ?? '');
    return name && !library.catalog(mission!.pack).script(name)
      ? (library.order.outlyingScript(name) ?? [])
      : [];
  });
  const fillers = mission?.fillings?.files.map((path) => ({ pack: mission.pack, path })) ?? [];
  return [mission ?? [], fillers, chosen, outlying, edits].flat().flatMap(({ pack, path }): File[] => {
    const found = library.pack(pack);
    return found?.contents.layout.paths.has(path.toLowerCase()) ? [[found, path]] : [];
  });
}

/** The ids of the bundled packs that a run rests on. They say what they need; a user's pack may borrow from any. */
export function groundOf(library: Library, spec: RunSpec): string[] {
  const needed = [
    ...withDependencies(
      library,
      rootsOf(library, spec).map(([pack]) => pack),
    ),
  ];
  const packs = needed.every(({ bundled }) => bundled) ? needed : library.packs;
  return packs.filter(({ bundled }) => bundled).map(({ id }) => id);
}

/** With `ground`, no other bundled pack is looked into. */
export function reachOf(library: Library, spec: RunSpec, ground?: readonly string[]): Reach {
  const entry = library.findMission(spec.mission);
  const home = entry && library.pack(entry.pack)!;
  const roots = rootsOf(library, spec);
  // A bundled mission sees only the bundled packs.
  const inScope = library.packs.filter((pack) =>
    pack.bundled ? (ground?.includes(pack.id) ?? true) : home?.bundled === false && !pack.loose,
  );
  const ownRoots = roots.map(([pack]) => pack).filter(({ bundled }) => !bundled);
  const index = indexOf(new Set([...inScope, ...withDependencies(library, ownRoots)]));

  const reach = new Map<Pack, Set<string>>();
  const texts = [
    ALWAYS_NAMED,
    ...linesOf(spec),
    ...spec.inputs.flatMap((input) => ('text' in input ? [input.text] : [])),
  ];
  function add([pack, path]: File): void {
    const paths = reach.get(pack) ?? new Set();
    if (paths.has(path)) return;
    reach.set(pack, paths.add(path));
    if (/\.png$/i.test(path)) return;
    texts.push(textIn(pack, path));
    const origin = originOf(pack, library);
    if (origin?.contents.layout.paths.get(path.toLowerCase()) === path) add([origin, path]);
  }

  roots.forEach(add);
  for (const pack of inScope) for (const path of ambientFiles(pack)) add([pack, path]);
  for (const text of texts) {
    for (const [, word, open] of wordsOf(text)) {
      const key = open ? `${word}*` : word;
      index.get(key)?.forEach(add);
      index.delete(key);
    }
  }

  // A missing dependency is a problem of its own, and a copy of a bundled pack decides what the original is called.
  const isOwn = (pack: Pack) => !pack.bundled;
  const copies = library.packs.filter(({ id }) => library.pack(`bundled/${id}`));
  for (const pack of withDependencies(library, [...[...reach.keys()].filter(isOwn), ...copies]))
    if (isOwn(pack) && !reach.has(pack)) reach.set(pack, new Set());
  return reach;
}

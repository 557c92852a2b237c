import { compareText } from '../math';
import { modelProblems } from './assets';
import type { MissionReading } from './formats/mission-kinds';
import { createCatalog } from './catalog';
import { CrossChecks } from './cross-checks';
import { filesFrom } from './files/files';
import { formatProblem, PackError, type Problem } from './files/problem';
import { FORMATS } from './formats';
import { classify } from './formats/layout';
import { bareManifest } from './formats/manifest';
import { PackMissions } from './missions';
import { packOf } from './pack';
import { BUILTIN_SCRIPTS, PackOrder } from './pack-order';
import type { CampaignEntry, Catalog, Library, MissionEntry, Pack } from './types';
import { usesFrom } from './uses';

/** Gathers packs, in the order that they were loaded. It is cheap: make another after any pack changes. */
export function createLibrary(loaded: readonly Pack[]): Library {
  const order = new PackOrder(loaded);
  const { packs } = order;
  const catalogOf = once((pack): Catalog => createCatalog(order, pack, catalogOf));
  const linksOf = once((pack) => new CrossChecks(order, pack, catalogOf(pack)));
  const flyableIn = once(({ contents }) => new PackMissions(contents));
  const missionsOf = once((pack) => flyableIn(pack).all);
  const problemsOf = once((pack) => {
    const { contents } = pack;
    const { model, mission } = contents.layout.named;
    const [links, flyable] = [linksOf(pack), flyableIn(pack)];
    const { outlying } = flyable;
    return inOrder([
      ...pack.problems,
      ...links.ofPack(),
      ...[...model.values()].flatMap((path) => modelProblems(contents, path)),
      ...outlying.flatMap((path) => {
        const reading = contents.read('mission', path);
        return [...reading.problems, ...links.ofFile('mission', reading)];
      }),
      ...distinct(
        [...mission.values(), ...outlying].flatMap((path) =>
          flyable.problemsBetween(path, contents.read('mission', path)),
        ),
      ),
    ]);
  });

  function packCalled(id: string): Pack {
    const pack = order.pack(id);
    if (!pack) throw new PackError(`The pack "${id}" is not loaded.`);
    return pack;
  }

  /** Splits `pack:name` into the packs to search and the name to search for. */
  function search(name: string, home?: string): [readonly Pack[], string] {
    const colon = name.lastIndexOf(':');
    const named = packs.filter(
      ({ id }) => colon > 0 && id.toLowerCase() === name.slice(0, colon).toLowerCase(),
    );
    return named.length > 0
      ? [named, name.slice(colon + 1)]
      : [order.search(order.pack(home ?? '') ?? undefined), name];
  }

  return Object.freeze<Library>({
    loaded,
    order,
    packs,
    pack: (id) => order.pack(id),
    get missions() {
      return packs.flatMap(missionsOf);
    },
    findMission(qualified) {
      const [among, name] = search(qualified);
      const find = (id: string): MissionEntry | null =>
        among.reduce<MissionEntry | null>((found, pack) => found ?? flyableIn(pack).find(id), null);
      // A template goes without its folder too, but hides no mission.
      return find(name.toLowerCase()) ?? find(`templates/${name.toLowerCase()}`);
    },
    findCampaign(qualified) {
      const [among, name] = search(qualified);
      return among.reduce<CampaignEntry | null>(
        (found, pack) => found ?? flyableIn(pack).findCampaign(name.toLowerCase()),
        null,
      );
    },
    get scripts() {
      return packs.flatMap(({ contents }) => contents.all('script'));
    },
    findScript(qualified, home) {
      const [among, name] = search(qualified, home);
      return order.script(name, among);
    },
    module: (...args) => order.module(...args),
    catalog: (id) => catalogOf(packCalled(id)),
    problems: (id) => problemsOf(packCalled(id)),
    check(packId, path, text) {
      const pack = packCalled(packId);
      const kind = classify(path, pack.loose)?.kind;
      if (!kind || kind === 'model') return [];
      const reading = FORMATS[kind](text, path, pack.id);
      const between =
        kind === 'mission' ? flyableIn(pack).problemsBetween(path, reading as MissionReading) : [];
      return inOrder([
        ...reading.problems,
        ...linksOf(pack).ofFile(kind, reading),
        ...distinct(between).filter(({ file }) => file === path),
      ]);
    },
  });
}

/** The `builtin:` scripts and their modules, and nothing else of the bundled packs: what the game has by itself. */
export function builtinScripts(library: Library): Pack {
  const roots = [...BUILTIN_SCRIPTS.keys()].flatMap((name) => {
    const script = library.findScript(name);
    return script ? [{ pack: library.pack(script.pack)!, path: script.path }] : [];
  });
  const modules = roots.flatMap((root) =>
    usesFrom(library, root.pack, [root], ({ kind }) => kind === 'module'),
  );
  const scripts = [...roots, ...modules.filter(({ kind }) => kind === 'module').map(({ file }) => file)];
  const files = filesFrom(Object.fromEntries(scripts.map(({ pack, path }) => [path, pack.files.read(path)])));
  return packOf('builtin', bareManifest('builtin'), files, { bundled: true, loose: false });
}

function once<T>(make: (pack: Pack) => T): (pack: Pack) => T {
  const made = new Map<Pack, T>();
  return (pack) => {
    if (!made.has(pack)) made.set(pack, make(pack));
    return made.get(pack) as T;
  };
}

function inOrder(problems: Problem[]): Problem[] {
  return problems.sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
}

/** One faulty frontline is met by its campaign, and again by each template. */
function distinct(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [formatProblem(problem), problem])).values()];
}

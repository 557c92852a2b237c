// From the paths on a command line to a library, and to the names of things in it. `disk` lists a pack's files, and
// `pack-snapshot` fixes them for a long job. `file` reads and writes single files, and `terminal` prints.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import {
  createLibrary,
  didYouMean,
  filesFrom,
  formatProblem,
  inline,
  type Library,
  loadPack,
  loosePack,
  MANIFEST_FILE,
  type MissionEntry,
  type Pack,
  PackError,
} from '../../pack';
import { refuseCampaign, UnusableInput } from '../../run';
import { qualifiedName } from '../../script';
import {
  BUNDLED_PACKS_FOLDER,
  enclosingPack,
  loadBundledPacks,
  loadLoosePack,
  packFolder,
  readPackFiles,
} from './disk';

export function loadPackAt(path: string): Pack {
  try {
    return loadPack(readPackFiles(path));
  } catch (error) {
    if (!(error instanceof PackError) || error.message.includes(path)) throw error;
    throw new PackError(`${path}: ${error.message}`, { cause: error });
  }
}

/** Gathers the packs that a command needs: the bundled ones, those of `--pack`, and those of loose files. */
export class PackList {
  private readonly packs = new Map<string, Pack>();
  private readonly looseScripts: Pack[] = [];

  constructor(paths: readonly string[]) {
    const given = new Map<string, string>();
    for (const path of paths) {
      const { id } = this.add(path);
      const earlier = given.get(id) ?? path;
      if (resolve(earlier) !== resolve(path))
        throw new UnusableInput(
          `${earlier} and ${path} both have the id "${id}". Load one, or give one another id.`,
        );
      given.set(id, path);
    }
  }

  add(path: string): Pack {
    const pack = this.packs.get(resolve(path)) ?? loadPackAt(path);
    this.packs.set(resolve(path), pack);
    return pack;
  }

  /** An alias, to compare with the pack that it is a version of. */
  addVersion(pack: Pack): Pack {
    this.packs.set(pack.id, pack);
    return pack;
  }

  /** The library's name for a mission that is given by name or as a file. */
  mission(nameOrPath: string): string {
    if (!/\.ya?ml$/i.test(nameOrPath)) return nameOrPath;
    const loose = loadLoosePack(nameOrPath);
    const folder = enclosingPack(nameOrPath);
    if (!folder) {
      this.packs.set(resolve(nameOrPath), loose);
      return `${loose.id}:${stemOf(nameOrPath)}`;
    }
    const path = relative(folder, nameOrPath).replaceAll(sep, '/');
    return `${this.add(folder).id}:${path.replace(/^missions\/|\.\w+$/gi, '')}`;
  }

  /** The `ai:` line for a controller that is given as such a line or as a `.lua` file. */
  controller(lineOrPath: string): string {
    if (!/\.lua$/i.test(lineOrPath)) return lineOrPath;
    const path = lineOrPath.replace(/^lua\s+/, '');
    const pack = loadLoosePack(path);
    const rejected = pack.problems.find(
      ({ file, severity }) => file === basename(path) && severity === 'error',
    );
    if (rejected) throw new PackError(formatProblem(rejected));
    this.looseScripts.push(pack);
    return `lua ${qualifiedName({ pack: pack.id, name: stemOf(path) })}`;
  }

  /** The pack whose modules a Lua file requires: the one that it lies in, else the last of `--pack`, else its folder. */
  homeOf(path: string): Pack {
    const folder = enclosingPack(path);
    if (folder) return this.add(folder);
    return [...this.packs.values()].at(-1) ?? this.addLoose(path);
  }

  /** A Lua file that is in no pack, with the scripts beside it. */
  addLoose(path: string): Pack {
    // What comes through a pipe has no neighbours.
    const loose = statSync(path).isFile() ? loadLoosePack(path) : loosePack(dirname(path), filesFrom({}));
    this.looseScripts.push(loose);
    return loose;
  }

  /** A path to a pack's file that a tool can open, from the working folder if it is below that. In a zip, none can. */
  pathOf({ id, bundled, loose }: Pack, file: string): string {
    if (loose) return join(id, file);
    const given = bundled
      ? join(BUNDLED_PACKS_FOLDER, id)
      : [...this.packs].findLast(([, pack]) => pack.id === id)?.[0];
    const root = given && (basename(given).toLowerCase() === MANIFEST_FILE ? dirname(given) : given);
    if (!root || !statSync(root, { throwIfNoEntry: false })?.isDirectory()) return join(id, file);
    const path = join(packFolder(root), file);
    return relative('', path).startsWith('..') ? path : relative('', path);
  }

  library(): Library {
    // A loose mission's pack holds its folder's scripts too, so it must win over theirs.
    return createLibrary([...loadBundledPacks(), ...this.looseScripts, ...this.packs.values()]);
  }
}

function stemOf(path: string): string {
  return basename(path, extname(path));
}

// Finding the mission that a command line names, and saying what there is when it names none.

/** A pack may hold thousands. */
const MOST_LISTED = 40;

function listOf({ packs, missions }: Library): string {
  const lines = packs.flatMap(({ id }) => {
    const names = missions.filter(({ pack }) => pack === id).map((mission) => mission.id);
    const shown = [...names.slice(0, MOST_LISTED), ...(names.length > MOST_LISTED ? ['…'] : [])];
    return names.length > 0 ? [`\n${inline(`${id}: ${shown.join(', ')}`)}`] : [];
  });
  return ` Load its pack with --pack, or choose one of these:${lines.join('')}`;
}

function adviceOn(library: Library, name: string): string {
  if (/\.lua$/i.test(name)) return ` To fly a script, name a mission too: sortie run duel --ai blue=${name}`;
  if (existsSync(name)) return ` To fly a pack, name one of its missions and add: --pack ${name}`;
  return (
    didYouMean(
      name,
      library.missions.map(({ id }) => id),
    ) || listOf(library)
  );
}

/** The mission of this name, even if its file was rejected. */
export function missionNamed(library: Library, name: string): MissionEntry {
  const entry = library.findMission(name);
  if (entry) return entry;
  refuseCampaign(library, name);
  throw new UnusableInput(`There is no mission "${name}".${adviceOn(library, name)}`);
}

// The packs of a replay: finding out what a run needs of them, and putting that together again.
import {
  classify,
  createLibrary,
  decodeUtf8,
  encodeUtf8,
  type Library,
  type Pack,
  PackError,
  type PackFiles,
  packLike,
} from '../../pack';
import { hashOf } from './container';
import type { StoredPack } from './schema';

/** Scripts, definitions and missions; not models, tiles and textures. */
function isText(path: string, loose: boolean): boolean {
  const kind = classify(path, loose)?.kind;
  return kind !== undefined && kind !== 'model';
}

/** A copy of a library that notes each file that is read from it. */
export class ReadTracker {
  readonly library: Library;
  private readonly stored: StoredPack[] = [];

  constructor(original: Library) {
    // A library lists first the packs that win, and of two that tie the later loaded wins.
    this.library = createLibrary(original.packs.toReversed().map((pack) => packLike(pack, this.watch(pack))));
  }

  get packs(): StoredPack[] {
    return this.stored.filter(({ texts }) => Object.keys(texts).length > 0);
  }

  private watch({ manifest: { id }, bundled, loose, files }: Pack): PackFiles {
    const stored: StoredPack = { id, bundled, loose, texts: {}, hashes: {} };
    this.stored.push(stored);
    return {
      ...files,
      read(path) {
        const bytes = files.read(path);
        if (isText(path, loose)) stored.texts[path] = decodeUtf8(bytes);
        else stored.hashes[path] ??= hashOf(bytes);
        return bytes;
      },
    };
  }
}

/** The stored texts, over the terrain and models of the loaded pack, and its other scripts for edits to use. */
function filesOf({ texts, loose }: StoredPack, loaded: Pack | undefined): PackFiles {
  const kept =
    loaded?.files.paths.filter((path) => !isText(path, loose) || classify(path, loose)?.kind === 'script') ??
    [];
  return {
    paths: [...new Set([...Object.keys(texts), ...kept])].sort(),
    read: (path) => (Object.hasOwn(texts, path) ? encodeUtf8(texts[path]) : loaded!.files.read(path)),
  };
}

/** Why the terrain that the run flew over, or the frontline that filled its template, is not to be had. A missing model changes only the picture. */
function terrainObstacle({ id, hashes }: StoredPack, loaded: Pack | undefined): string | null {
  const tiles = Object.keys(hashes).filter((path) => /^(?!aircraft\/).*\.(png|yaml)$/i.test(path));
  if (tiles.length === 0) return null;
  const needed = tiles.some((path) => /^terrain\//i.test(path)) ? 'terrain' : 'campaign';
  if (!loaded) return `It needs the ${needed} of the pack "${id}", which is not loaded.`;
  const present = new Set(loaded.files.paths);
  const odd = tiles.find((path) => !present.has(path) || hashOf(loaded.files.read(path)) !== hashes[path]);
  return odd
    ? `The pack "${id}" is not the one that it was flown with: ${odd} ${present.has(odd) ? 'differs' : 'is missing'}.`
    : null;
}

/** The library that a replay was flown with, as far as the loaded packs allow, and what is lacking for a rerun. */
export function restorePacks(
  stored: readonly StoredPack[],
  loaded: Library,
): { library: Library; obstacle: string | null } {
  try {
    const sources = stored.map((each) =>
      loaded.packs.find((pack) => pack.manifest.id === each.id && pack.bundled === each.bundled),
    );
    const library = createLibrary(stored.map((each, place) => packLike(each, filesOf(each, sources[place]))));
    const obstacles = stored.flatMap((each, place) => terrainObstacle(each, sources[place]) ?? []);
    return { library, obstacle: obstacles.join(' ') || null };
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return { library: loaded, obstacle: `One of its packs cannot be used: ${error.message}` };
  }
}

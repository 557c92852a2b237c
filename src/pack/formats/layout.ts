import type { TileKey } from '../defs';

/** Where each kind of file lives. The group is the name that other files know it by. The first match counts. */
const PLACES = {
  manifest: /^(manifest)\.toml$/,
  difficulty: /^data\/(difficulty)\.toml$/,
  data: /^data\/(.+)\.toml$/,
  figures: /^aircraft\/(.+)\.expect\.toml$/,
  flightModel: /^aircraft\/(.+)\.toml$/,
  model: /^aircraft\/(.+)\.(?:glb|gltf)$/,
  entity: /^entities\/(.+)\.toml$/,
  weapon: /^weapons\/(.+)\.toml$/,
  sensor: /^sensors\/(.+)\.toml$/,
  script: /^ai\/(.+)\.lua$/,
  // Templates and campaigns too. Those in folders of their own keep the folder in their names.
  mission: /^(?:missions\/|(?=templates\/|campaigns\/))(.+)\.yaml$/,
  theater: /^theaters\/(.+)\.toml$/,
  airport: /^airports\/(.+)\.toml$/,
  policy: /^zones\/(.+)\.toml$/,
} as const;

export type FileKind = keyof typeof PLACES;

const LOOSE_PLACES: Partial<Record<FileKind, RegExp>> = {
  script: /^(?:ai\/)?(.+)\.lua$/,
  mission: /^(.+)\.ya?ml$/,
};

/** Missions always fly over the terrain called `world`. */
const TILE_FILE = /^terrain\/world\/f([0-5])\/l(\d+)\/tile_(\d+)_(\d+)(_lc)?\.png$/;
/** Samples are 8 cm apart here, and a tile's code still fits a double. */
const DEEPEST_LEVEL = 20;

/** Files that an author meant the game to read, and the reason that it will not. */
const MISPLACED: readonly (readonly [RegExp, string])[] = [
  [/^missions\/.+\.yml$/, 'The game reads only missions that end in .yaml.'],
  [/\.(toml|yaml|lua)\.txt$/, 'The name ends in .txt, so the game does not read it.'],
  [
    /^(aircraft|entities|weapons|sensors|ai|missions|terrain)$/,
    'This is a link or a file, not a folder, so it is not read.',
  ],
];

export interface TileFiles {
  heights?: string;
  cover?: string;
}

/** What a pack's paths say by themselves. Names are in lower case; paths are as written. */
export interface Layout {
  readonly named: Readonly<Record<FileKind, ReadonlyMap<string, string>>>;
  /** Every path, by its lower-case form. */
  readonly paths: ReadonlyMap<string, string>;
  /** By `tileCode`. */
  readonly tiles: ReadonlyMap<number, TileFiles>;
  readonly tileLevels: ReadonlySet<number>;
  readonly ignored: readonly { readonly path: string; readonly reason: string }[];
}

export function tileCode({ face, level, i, j }: TileKey): number {
  return ((j * (1 << DEEPEST_LEVEL) + i) * 32 + level) * 6 + face;
}

export function isTile(path: string): boolean {
  return TILE_FILE.test(path.toLowerCase());
}

/** What the file at this path would be read as. */
export function classify(path: string, loose = false): { kind: FileKind; name: string } | null {
  const lower = path.toLowerCase();
  for (const [kind, place] of Object.entries(loose ? LOOSE_PLACES : PLACES)) {
    const name = place.exec(lower)?.[1];
    if (name) return { kind: kind as FileKind, name };
  }
  return null;
}

const layouts = new WeakMap<readonly string[], { layout: Layout; loose: boolean }>();

/** Worked out once for each list, so that editing a file of a large pack does not sort its tiles again. */
export function layoutOf(paths: readonly string[], loose: boolean): Layout {
  const known = layouts.get(paths);
  if (known?.loose === loose) return known.layout;
  const layout = survey(paths, loose);
  layouts.set(paths, { layout, loose });
  return layout;
}

function survey(allPaths: readonly string[], loose: boolean): Layout {
  const kinds = Object.keys(PLACES).map((kind) => [kind, new Map()]);
  const named = Object.fromEntries(kinds) as Record<FileKind, Map<string, string>>;
  const paths = new Map<string, string>();
  const tiles = new Map<number, TileFiles>();
  const tileLevels = new Set<number>();
  const ignored: { path: string; reason: string }[] = [];

  for (const path of allPaths.toSorted()) {
    const lower = path.toLowerCase();
    const twin = paths.get(lower);
    if (twin) {
      if (classify(path, loose))
        ignored.push({ path, reason: `Only letter case tells it from ${twin}, which is read instead.` });
      continue;
    }
    paths.set(lower, path);
    const tile = TILE_FILE.exec(lower);
    if (tile) {
      const [face, level, i, j] = tile.slice(1, 5).map(Number);
      if (level > DEEPEST_LEVEL || Math.max(i, j) >= 1 << level) {
        ignored.push({ path, reason: `Level ${level} has no tile ${i}, ${j}.` });
        continue;
      }
      const code = tileCode({ face, level, i, j });
      tiles.set(code, { ...tiles.get(code), [tile[5] ? 'cover' : 'heights']: path });
      if (!tile[5]) tileLevels.add(level);
      continue;
    }
    const file = classify(path, loose);
    // Sorted, a .glb comes before the .gltf that it hides.
    if (file && !named[file.kind].has(file.name)) named[file.kind].set(file.name, path);
    const reason = file ? undefined : MISPLACED.find(([pattern]) => pattern.test(lower))?.[1];
    if (reason) ignored.push({ path, reason });
  }
  return { named, paths, tiles, tileLevels, ignored };
}

import type { Fillings } from './campaigns';
import type {
  AirportDef,
  DataTable,
  DifficultyTable,
  EntityDef,
  FlightModelDef,
  MissionDef,
  PolicyDef,
  SensorDef,
  TheaterDef,
  Tile,
  TileKey,
  WeaponDef,
} from './defs';
import type { PackFiles } from './files/files';
import type { Problem } from './files/problem';
import type { CampaignDef, NamedFile } from './formats/campaign';
import type { Manifest } from './formats/manifest';
import type { Script } from './formats/script';
import type { Contents } from './pack';
import type { PackOrder } from './pack-order';

/** One pack, with each file read on its own. Names across files are resolved by a `Library`. */
export interface Pack {
  readonly id: string;
  readonly manifest: Manifest;
  readonly files: PackFiles;
  /** Shipped with Sortie. */
  readonly bundled: boolean;
  /** A folder with no manifest, around a `.lua` or `.yaml` file that was named by its path. */
  readonly loose: boolean;
  /** Another version of a pack, loaded under an id of its own. It hides nothing, and no other pack sees it. */
  readonly alias: boolean;
  readonly contents: Contents;
  /** The faults within single files. `Library.problems` adds those between files. */
  readonly problems: readonly Problem[];
}

/** `borrowed` marks a bundled module that the game would not find. `reason` is a sentence for the user. */
export type ModuleLookup =
  | { readonly script: Script; readonly borrowed: boolean }
  | { readonly script: null; readonly reason: string; readonly suggestion?: string };

/** A glTF file that has passed its checks. */
export interface Model {
  readonly pack: string;
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Reads a buffer or texture by the URI that the model gives. Null if it is missing or outside the pack. */
  resource(uri: string): Uint8Array | null;
}

export interface MissionEntry {
  readonly pack: string;
  readonly path: string;
  /** The name that it is run by. */
  readonly id: string;
  /** Null if the file was rejected; `problems` says why. */
  readonly def: MissionDef | null;
  readonly problems: readonly Problem[];
  /** Only a template has these. Its `def` is filling 0. */
  readonly fillings?: Fillings;
}

export interface CampaignEntry {
  readonly pack: string;
  readonly path: string;
  /** Null if it has an error, or names a file that is missing or of the wrong kind. */
  readonly def: CampaignDef | null;
  readonly problems: readonly Problem[];
  /** The mission or template of a `file` in `def`. */
  missionOf(file: NamedFile): MissionEntry;
}

/** All that the missions of one pack can see, `builtin:` ids included. Letter case never matters. It is frozen. */
export interface Catalog {
  entity(id: string): EntityDef | null;
  weapon(id: string): WeaponDef | null;
  sensor(id: string): SensorDef | null;
  /** By asset name, such as `f5e/f5e`, or `builtin:trainer`. */
  flightModel(name: string): FlightModelDef | null;
  /** By the name in `lua <name>` or `ai_script`, or `builtin:fighter` and the like. */
  script(name: string): Script | null;
  /** What `require(name)` finds for a script of the pack `from`. */
  module(name: string, from: string, strict: boolean): ModuleLookup;
  model(name: string): Model | null;
  /** `data/<name>.toml`, from the mission's own pack before any other, or a sentence on why there is none. */
  data(name: string): { readonly table: DataTable } | { readonly reason: string };
  /** Decoded on demand and kept in a bounded cache. Null if there is no such tile, or it is faulty. */
  tile(key: TileKey): Tile | null;
  /** Whether the tile's file exists, without decoding it. */
  hasTile(key: TileKey): boolean;
  /** The levels that have any tile, deepest first. */
  readonly tileLevels: readonly number[];
  /** `builtin:default` stands in for an unknown id. */
  policy(id: string): PolicyDef;
  /** `builtin:airfield` comes first. */
  readonly airports: readonly AirportDef[];
  /** Faults in the tiles decoded so far. Each such tile counts as absent. */
  tileProblems(): readonly Problem[];
  readonly theaters: readonly TheaterDef[];
  readonly difficulty: DifficultyTable;
  names(kind: NameKind): readonly string[];
  /** A sentence that says the name is unknown, with a near name if there is one. */
  unknown(kind: NameKind, name: string): string;
}

export type NameKind = 'entity' | 'weapon' | 'sensor' | 'script' | 'policy';

/** Every loaded pack. Its lists and searches reach everything, the users' packs first. */
export interface Library {
  /** What it was made from, in the order of loading: `createLibrary` of these makes the same library. */
  readonly loaded: readonly Pack[];
  /** Who sees whom. */
  readonly order: PackOrder;
  /** Those that win come first. */
  readonly packs: readonly Pack[];
  pack(id: string): Pack | null;
  readonly missions: readonly MissionEntry[];
  /** By name, or as `pack:name`. */
  findMission(name: string): MissionEntry | null;
  findCampaign(name: string): CampaignEntry | null;
  readonly scripts: readonly Script[];
  /** By name, as `pack:name`, or `builtin:fighter` and the like. The pack `home` wins a tie. */
  findScript(name: string, home?: string): Script | null;
  /** What `require(name)` finds for a script of the pack `from`. `requirer`, its name, is never suggested. */
  module(name: string, from: string, strict: boolean, requirer?: string): ModuleLookup;
  catalog(packId: string): Catalog;
  /** Every problem of one pack: within files, between files, and in its models. */
  problems(packId: string): readonly Problem[];
  /** The problems that one file would have with this text, for an editor. It changes nothing. */
  check(packId: string, path: string, text: string): readonly Problem[];
}

// Packs, from bytes to definitions. `files` lists a folder or a zip, `text` parses TOML and YAML and keeps each
// value's place, and `formats` checks each kind of file and makes the `defs`. A `Pack` does that lazily for one
// pack. A `Library` gathers packs, and gives each a `Catalog` in which its names are looked up.
export { BUILTIN_AIRFIELD, HOME } from './defs/airspace';
export { projectileDef } from './builtin/entities';
export { RULE_SET_NAMES, type RuleSetName } from './defs/mission';
export { BUILTIN_TRAINER, CARRIER_VESSEL } from './builtin/flight-models';
export {
  type AirportDef,
  ALERT_LEVELS,
  type AlertLevel,
  type BayDef,
  type Category,
  type Curve,
  type DifficultyDef,
  type Engine,
  type EntityDef,
  type EscalationDef,
  type FigureDef,
  type FixedWingDef,
  type FlightModelDef,
  type HardpointDef,
  isAircraft,
  type LobeDef,
  type MissionDef,
  type TriggerDef,
  type MissionObjectDef,
  type NavigationDef,
  type PortDef,
  type RunwayDef,
  type RunwaySurface,
  type SeatDef,
  type SeatOverride,
  type SeekerDef,
  type SeekerType,
  type SensorDef,
  type SensorType,
  type ShipDef,
  type ShockwaveDef,
  type SideDef,
  type Signatures,
  type SkillRange,
  type SpacecraftDef,
  type SubsystemName,
  type Table,
  type TheaterDef,
  type Tile,
  TILE_SIZE,
  type TileKey,
  type TriggerCondition,
  type TurretDef,
  VARIATION_KINDS,
  type VariationDef,
  type VariationKind,
  type VesselDef,
  type BallisticDef,
  type BodyDef,
  type HelicopterDef,
  type MultirotorDef,
  type PlainEngine,
  type RotorcraftDef,
  type DeckDef,
  type WeaponDef,
  WEATHER_PRESETS,
  type WeatherPreset,
  type WingSweep,
  type ZoneDef,
  type ZoneShape,
} from './defs';
export {
  editedPaths,
  equalBytes,
  type FileContent,
  filesFrom,
  filesFromEntries,
  type LazyFile,
  type PackFiles,
  readText,
  sizeOf,
  unedited,
  withEdits,
} from './files/files';
export { checkRoot, isStray, MANIFEST_FILE, noManifest, normalisePath } from './files/paths';
export { decodeUtf8, encodeUtf8, inline } from './files/text';
export { filesFromZip, ZipCutShort, zipOf } from './files/zip';
export { readFigures } from './formats/flight-model';
export { readFlightModel } from './formats/flight-model';
export { readMission } from './formats/mission';
export { pointOf, storeOf } from './formats/mission-object';
export { OF_THE_WORLD, PERIODS } from './formats/mission-vary';
export { label } from './formats/ids';
export { editedManifest, withoutTies } from './formats/manifest';
export { type Script, stringsIn } from './formats/script';
export { classify, isTile } from './formats/layout';
export {
  type LoadProblem,
  loadProblems,
  modulesAmong,
  pathInGame,
  startsWithBom,
  stemOf,
} from './game-loading';
export { builtinScripts, createLibrary } from './library';
export { didYouMean, nearestName } from './text/near-name';
export { aliasOf, loadPack, loosePack, packLike } from './pack';
export {
  formatProblem,
  PACK_LIMITS,
  PackError,
  type Problem,
  type Severity,
  type Source,
} from './files/problem';
export { type Document, format, type Reading } from './text/document';
export { parseYaml } from './text/syntax';
export { checkTerrain } from './assets';
export type { CampaignEntry, Catalog, Library, MissionEntry, ModuleLookup, Pack } from './types';
export {
  bundledGround,
  declaredIn,
  filesOf,
  findIn,
  hiddenFiles,
  type PackFile,
  scriptFile,
  type Use,
  usesFrom,
} from './uses';
export type { Fillings } from './campaigns';
export type { CampaignDef } from './formats/campaign';
export { type Sortie, War } from './war';
export { campaignFilesOf } from './missions';

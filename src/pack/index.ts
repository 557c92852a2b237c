export { BUILTIN_AIRFIELD, HOME } from './builtin/airspace';
export { projectileDef } from './builtin/entities';
export { BUILTIN_TRAINER } from './builtin/flight-models';
export * from './defs';
export { editedPaths, unedited, withEdits } from './files/edits';
export {
  type FileContent,
  filesFrom,
  filesFromEntries,
  type LazyFile,
  readText,
  sizeOf,
} from './files/files';
export { isStray, MANIFEST_FILE, normalisePath } from './files/paths';
export { filesFromZip } from './files/zip';
export { readFigures } from './formats/figures';
export { readFlightModel } from './formats/flight-model';
export { readMission } from './formats/mission';
export { pointOf, storeOf } from './formats/mission-object';
export { label } from './formats/mission-text';
export { classify } from './layout';
export { createLibrary } from './library';
export { PACK_LIMITS } from './limits';
export { didYouMean, nearestName } from './near-name';
export { loadPack, loosePack } from './pack';
export * from './problem';
export { type Document, format, type Reading } from './text/document';
export { parseYaml } from './text/yaml';
export { checkTerrain } from './tiles';
export type * from './types';

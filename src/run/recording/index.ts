// All that is needed to read a recording. It imports no simulation code, so the page's first load stays small.
export {
  type Channel,
  CHANNELS,
  DERIVED_CHANNELS,
  type DerivedChannel,
  type StoredChannel,
} from './channels';
export { buffersOf, type Chunk, CHUNK_ROWS } from './chunk';
export type { EntityFacets, WorldFacets } from './facets';
export type { EntityFrame, EntityInfo, Frame, Pose, RunwayInfo, SceneInfo, ZoneInfo } from './frame';
export { Recording } from './recording';
export type { RecordingHeader, RecordingUpdate, RunStatus } from './update';
export type { Finding } from '../findings/watcher';
export type { Param } from '../../script';

// All that is needed to read a recording. It imports no simulation code, so the page's first load stays small.
export type { Param } from '../../script';
export {
  type Channel,
  CHANNELS,
  DERIVED_CHANNELS,
  type DerivedChannel,
  type Pose,
  type StoredChannel,
} from '../channels';
export type { Finding } from '../findings/watcher';
export { buffersOf, type Chunk, CHUNK_ROWS } from './chunk';
export {
  CHANNEL_QUANTITIES,
  detailOf,
  namesIn,
  type Quantity,
  type RecordedCurve,
  recordedCurvesOf,
  titleOf,
  toCsv,
} from './curves';
export type { EntityFacets, WorldFacets } from './facets';
export {
  type EntityFrame,
  type EntityInfo,
  type Frame,
  nearestFoe,
  type RunwayInfo,
  type SceneInfo,
  type ZoneInfo,
} from './frame';
export { Recording } from './recording';
export type { RecordingHeader, RecordingUpdate, RunStatus } from './update';

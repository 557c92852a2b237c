// A whole run. A `RunSpec` and the packs decide it, and `live` flies it, while `findings` and `expectations` watch.
// `recording` is what the page plays, `inspect` flies parts of it again to answer questions, and `replay`, `acmi` and
// `link` store it. `arena` flies many.
export { readAcmi } from './acmi/read';
export { MAX_ACMI_BYTES } from './acmi/syntax';
export {
  type Attempt,
  beating,
  type Dial,
  type Fight,
  fightAll,
  type FlightRunner,
  flightsOf,
  type Goal,
  localRunner,
  MAX_FIGHTS,
  meetingExpectations,
  pairingsOf,
  paramsOf,
  percentText,
  pooledRunner,
  seated,
  type Seats,
  seatsOf,
  type Shard,
  specOf,
  type Standing,
  standingsOf,
  type Study,
  testPilotOf,
  type Tournament,
  tune,
  type Tuned,
  withDefault,
} from './arena';
export type { Verdict } from './expectations/expectation';
export { expectationProblems, MAX_SEEDS, planOf } from './expectations/plan';
export { firstFailure, scoreOf, type Tally, tallyOf, type Trial } from './expectations/tally';
export { exportPack, type PackZip, zipForGame } from './export/export';
export type { ExportChange, ExportProblem } from './export/mend';
export { FINDING_KINDS } from './findings/findings';
export { hiddenFileWarnings, loadProblemsOf } from './findings/loading';
export type { FlightLog } from './flight-log/flight-log';
export { FlightLogPlayer } from './flight-log/player';
export { reportOfFlightLog } from './flight-log/report';
export { type Coverage, coverageOf } from './inspect/coverage';
export { recordFile } from './inspect/record';
export { Divergence, Rerun } from './inspect/rerun';
export { type Edit, revise } from './inspect/revise';
export { findRun, type LineQuery, type LineResult } from './inspect/search';
export { type ScriptTrace, type TracedLine, traceTick, type WhyNot, whyNot } from './inspect/trace';
export { type Job, toEnd } from './job';
export {
  bundledChanges,
  decodeLink,
  encodeLink,
  isLink,
  type Link,
  LINK_EXTENSION,
  type LinkedPack,
  type LinkMoment,
  makeLink,
  openLink,
  packHash,
} from './link';
export { flyToEnd, reportOf, type RunReport } from './live/report';
export { Run, type TickReport } from './live/run';
export { endOfRecording, RunRecorder } from './live/run-recorder';
export { flyTrial, specToTest, trialOf } from './live/trial';
export {
  buffersOf,
  type Channel,
  CHUNK_ROWS,
  type EntityFacets,
  type EntityFrame,
  type EntityInfo,
  type Finding,
  type Frame,
  type Param,
  type Pose,
  Recording,
  type RecordingHeader,
  type RecordingUpdate,
  type RunwayInfo,
  type SceneInfo,
  type WorldFacets,
  type ZoneInfo,
} from './recording';
export type { RecordingSource } from './recording/update';
export { isReplay } from './replay/container';
export { type RecordingFormat, startFileRecorder } from './replay/file-recorder';
export { openReplay, type Replay } from './replay/replay';
export { defaultRuleSet, findMission, ruleSetOf } from './setup';
export { type Change, MAX_RUN_SECONDS, type RunInput, type RunSpec, runSpec, UnusableInput } from './spec';

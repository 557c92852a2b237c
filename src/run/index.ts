// A whole run. A `RunSpec` and the packs decide it, and `live` flies it, while `findings` and `expectations` watch.
// `recording` is what the page plays, `inspect` flies parts of it again to answer questions, and `replay`, `acmi` and
// `link` store it. `starts` varies a mission's start, and `arena`, `compare` and `hunt` fly many.
export type { FileCoverage } from '../script';
export { readAcmi } from './acmi/read';
export { MAX_ACMI_BYTES } from './acmi/syntax';
export {
  type Attempt,
  beating,
  canFightIn,
  climb,
  climbedFights,
  type Contestant,
  type ParamRange,
  type Estimate,
  type FightSetup,
  type Fight,
  fightAll,
  type FlightPool,
  type FlightRunner,
  flightsOf,
  gameLineOf,
  type Goal,
  LADDER,
  ladderSummaryOf,
  ladderTournament,
  localRunner,
  MAX_FIGHTS,
  meetingExpectations,
  pairingsOf,
  paramsOf,
  percentText,
  pooledRunner,
  type RungResult,
  rungsOf,
  withContestant,
  withParams,
  type Teams,
  teamsOf,
  type Shard,
  specOf,
  type Standing,
  standingsOf,
  START_MODES,
  type StartMode,
  type TuningPlan,
  summaryOf,
  testPilotOf,
  type Tournament,
  tune,
  type Tuned,
  variablesOf,
  type WinMap,
  winMapOf,
  withDefault,
} from './arena';
export {
  compare,
  type Comparison,
  type ComparisonResult,
  type ComparisonTerms,
  DEFAULT_MAX_FIGHTS,
  expectationComparison,
  fightComparison,
  flyComparisonShard,
  judgeRounds,
  maxRoundsOf,
  type Round,
  specsOf,
} from './compare/compare';
export { comparisonSummaryOf, type Flip, flipsOf } from './compare/summary';
export { earlierVersionOf, refuseTwoVersions } from './compare/versions';
export type { Debrief } from './debrief/debrief';
export type { Advantage, Engagement, Spell } from './debrief/engagements';
export type { Loss } from './debrief/losses';
export type { Shot, ShotResult } from './debrief/shots';
export {
  bandText,
  mergeShots,
  missesText,
  type ShotTotal,
  sumTotals,
  type Totals,
  totalsOf,
} from './debrief/totals';
export type { Verdict } from './expectations/expectation';
export { expectationProblems, MAX_SEEDS, type Plan, planOf, testPlansOf } from './expectations/plan';
export { firstFailure, scoreOf, type Tally, tallyOf, type Trial } from './expectations/tally';
export { exportPack, type PackZip, zipForGame } from './export/export';
export type { ExportChange, ExportProblem } from './export/mend';
export { FINDING_KINDS } from './findings/findings';
export { type FindingGroup, groupFindings } from './findings/groups';
export { hiddenFileWarnings, loadProblemsOf } from './findings/loading';
export type { FlightLog } from './flight-log/flight-log';
export { FlightLogPlayer } from './flight-log/player';
export { reportOfFlightLog } from './flight-log/report';
export {
  DEFAULT_HUNT_FLIGHTS,
  hunt,
  type HuntedFailure,
  type HuntResult,
  huntSummaryOf,
  mergeHunts,
} from './hunt/hunt';
export { missionFileOf } from './hunt/mission-file';
export { huntOf } from './hunt/plan';
export type { Hunt } from './hunt/search';
export { type Coverage, coverageOf } from './inspect/coverage';
export { coverageGapsOf, coverageText, lcovOf, mergeCoverage } from './line-coverage';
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
export { flyForErrors, flyTrial, specToTest, testFlightsOf, trialOf } from './live/trial';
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
export { defaultRuleSet, findMission, refuseCampaign, ruleSetOf, startsOf } from './starts/setup';
export {
  type Change,
  MAX_RUN_SECONDS,
  MAX_START,
  type RunInput,
  type RunSpec,
  runSpec,
  type StartValues,
  UnusableInput,
} from './spec';
export { startText, type StartVariable, valueText } from './starts/variables';
export { runLuaFile, runUnitTests, type UnitTestResult, unitTestFilesOf } from './expectations/unit-tests';
export {
  campaignOf,
  type CampaignReport,
  DEFAULT_SORTIES,
  flyCampaign,
  specOfSortie,
  TRIES,
} from './campaign';
export { headlessSpec, missionReportOf } from './live/mission-report';

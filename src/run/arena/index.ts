// Many flights at once. A `runner` flies each `fight` or `trial`, here or on other threads. A `tournament` or the
// `ladder` says who fights whom, and `standings`, the `win-map` and the `summary` say what came of it. The `tuner`
// searches parameters for a `goal`. Only `fight`, `trial` and `survey` need the packs; the rest takes plain data.
export { beating, type Goal, meetingExpectations, type Score, type Values } from './goal';
export { climb, climbedFights, LADDER, ladderTournament, type RungResult, rungsOf } from './ladder';
export { type FlightPool, type FlightRunner, localRunner, pooledRunner } from './runner';
export { type Contestant, withContestant, type Teams, withParams } from './teams';
export { type Standing, standingsOf } from './standings';
export { type Estimate, percentText } from './statistics';
export { ladderSummaryOf, summaryOf } from './summary';
export { canFightIn, gameLineOf, paramsOf, teamsOf, testPilotOf, variablesOf } from './survey';
export {
  type Fight,
  fightAll,
  MAX_FIGHTS,
  pairingsOf,
  type Shard,
  specOf,
  START_MODES,
  type StartMode,
  type Tournament,
} from './tournament';
export { type Attempt, type ParamRange, flightsOf, type TuningPlan, tune, type Tuned } from './tuner';
export { type FightSetup, type WinMap, winMapOf } from './win-map';
export { withDefault } from './write-back';

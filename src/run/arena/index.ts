export { type BoutResult, seatsOf } from './bout';
export { type FlightRunner, localRunner } from './runner';
export { beating, type Goal, meetingExpectations, type Score, type Values } from './goal';
export { paramsOf, testPilotOf } from './params';
export { pooledRunner } from './runner';
export { type Contestant, seated, type Seats } from './seats';
export { type Standing, standingsOf } from './standings';
export { type Estimate, percentText } from './statistics';
export {
  type Fight,
  fightAll,
  MAX_FIGHTS,
  type Pairing,
  pairingsOf,
  type Shard,
  specOf,
  type Tournament,
} from './tournament';
export { type Attempt, type Dial, flightsOf, type Study, tune, type Tuned } from './tuner';
export { withDefault } from './write-back';

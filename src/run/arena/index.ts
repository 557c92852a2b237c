export { type BoutResult, type Contestant, seated, type Seats, seatsOf } from './bout';
export { type Crew, pooledCrew, soloCrew } from './crew';
export { beating, type Goal, meetingExpectations, paramsOf, type Score, type Values } from './goal';
export { type Standing, standingsOf } from './standings';
export type { Estimate } from './statistics';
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

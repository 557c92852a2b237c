export type { Verdict } from './expectation';
export { expectationProblems, MAX_SEEDS, type Plan, planOf } from './plan';
export { firstFailure, scoreOf, type Tally, tallyOf, type Trial } from './tally';
export { flyTrial, specToTest, trialOf } from './trial';

export type { Verdict } from './expectation';
export { expectationProblems, MAX_SEEDS, planOf } from './plan';
export { firstFailure, scoreOf, type Tally, tallyOf, type Trial } from './tally';
export { flyTrial, specToTest, trialOf } from './trial';

export * from './recording';
export { flyToEnd, reportOf, type RunReport } from './report';
export type { Member } from './roster';
export { Run, type TickReport } from './run';
export { findMission, qualifiedLine } from './setup';
export { type Change, MAX_RUN_SECONDS, type RunInput, type RunSpec, runSpec } from './spec';
export { Studio } from './studio';
export { UnusableInput } from './unusable';
export { FINDING_KINDS } from './findings/watchers';

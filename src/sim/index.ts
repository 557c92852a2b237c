export { flyArrival } from './airspace/arrival';
export {
  clearanceOf,
  declareInbound,
  holdDepartures,
  requestLanding,
  requestTakeoff,
  scramble,
} from './airspace/atc';
export { fixOn } from './airspace/fix';
export { isInZone, zoneStage } from './airspace/zones';
export * from './annotations';
export { type CommandHelp, describeCommands, runCommand } from './commands/commands';
export * from './controller';
export * from './controllers';
export * from './controls';
export * from './copy';
export type * from './entity';
export type * from './events';
export { checkFigures, type FigureVerdict } from './flight/figures';
export type { Motion } from './flight/motion';
export { newCasualties } from './mission/casualties';
export { endMission, setMusic } from './mission/progress';
export { despawn, refuel, spawnByOrder, type SpawnOrder } from './mission/referee';
export {
  alertLevelOf,
  areHostile,
  factionOf,
  scoreObjective,
  setAlertLevel,
  setRelationship,
} from './mission/sides';
export { BadOverride, createWorld, type Overrides } from './mission/start';
export { startHazard } from './mission/start-hazard';
export { CONDITIONS, windAt } from './mission/weather';
export { type NavigationGraph, navigationOf } from './navigation/graph';
export { hazardsOf } from './navigation/hazards';
export { findPath, type Lookout } from './navigation/path';
export { type Audience, listen, type Parcel, type ParcelKey, type Payload, transmit } from './radio';
export * from './sensors';
export * from './settings';
export * from './space';
export {
  addEntity,
  DEFAULT_OUTFIT,
  defaultLine,
  isReachable,
  MAX_ENTITIES,
  setController,
  teleport,
} from './spawn';
export { createTerrain, type Terrain } from './terrain/terrain';
export { advance, consultControllers, decide, moveCraft, settle } from './tick';
export { CLEARANCES, FATAL_CAUSES } from './vocabulary';
export * from './weapons';
export * from './world';

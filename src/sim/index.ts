export { flyArrival } from './airspace/arrival';
export {
  clearanceOf,
  declareInbound,
  holdDepartures,
  requestLanding,
  requestTakeoff,
  scramble,
} from './airspace/atc';
export { type Fix, fixOn } from './airspace/fix';
export { runwayNumber, type Tower } from './airspace/tower';
export { isInZone, type Zone, zoneStage } from './airspace/zones';
export * from './annotations';
export { type CommandHelp, describeCommands, type Reply, runCommand } from './commands/commands';
export * from './controller';
export * from './controllers';
export * from './controls';
export * from './copy';
export type * from './entity';
export type * from './events';
export { checkFigures, type FigureVerdict } from './flight/figures';
export type { Instruments, Motion } from './flight/motion';
export { newCasualties } from './mission/casualties';
export { endMission, setMusic } from './mission/progress';
export { despawn, refuel, spawnByOrder, type SpawnOrder } from './mission/referee';
export {
  alertLevelOf,
  areHostile,
  factionOf,
  relationOf,
  scoreObjective,
  setAlertLevel,
  setRelationship,
  type Side,
} from './mission/sides';
export { BadOverride, createWorld, type Overrides } from './mission/start';
export { startHazard } from './mission/start-hazard';
export { CONDITIONS, isNight, type Weather, windAt } from './mission/weather';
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
export type { GroundSample } from './terrain/relief';
export type { Airport, Runway } from './terrain/runway';
export { createTerrain, type Terrain } from './terrain/terrain';
export { advance, consultControllers, decide, moveCraft, settle } from './tick';
export { type Clearance, CLEARANCES, FATAL_CAUSES, type MusicState, type ZoneStage } from './vocabulary';
export * from './weapons';
export * from './world';

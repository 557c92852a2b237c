// The simulation. `world` is all the state, as plain data. The other folders are the rules that change it, and each
// imports only from those before it: terrain, world, sensors, damage, weapons, flight, space, controllers, airspace,
// commands, mission. `tick.ts` calls them in the game's order.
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
export { type CommandHelp, describeCommands, runCommand } from './commands/commands';
export {
  BUILTIN_CONTROLLERS,
  controllerFromLine,
  DEFAULT_FIT,
  defaultLine,
  scriptOfLine,
  setController,
} from './controllers/assign';
export {
  bankLimitForSpeed,
  bankToTurnAileron,
  coordinatedRudder,
  elevatorForAltitudeHold,
  elevatorFromPitchError,
  measureHeadingError,
  pitchErrorFromAltitude,
  rudderToCoordinate,
  sideslip,
  turnAileron,
} from './controllers/guidance';
export { type Blast, wreck } from './damage/blast';
export { heal, type Hit, hurt, kill } from './damage/damage';
export { lethalityOf } from './damage/lethality';
export { balanceShields, shieldShares } from './damage/shields';
export { sitesOf } from './damage/subsystems';
export { checkFigures, type FigureVerdict } from './flight/figures';
export { reserveOf } from './flight/spacecraft';
export { stallSpeedMps } from './flight/trim';
export { despawn, refuel, spawnByOrder, type SpawnOrder } from './mission/referee';
export { BadOverride, createWorld, type Overrides, startHazard } from './mission/start';
export { isEmptySlot, OUTCOME_ACTION } from './mission/triggers';
export { type NavigationGraph, navigationOf } from './navigation/graph';
export { findPath, hazardsOf, type Lookout } from './navigation/path';
export { contactAgeS } from './sensors/contact';
export { explainSight, type SensorVerdict, type SightExplanation } from './sensors/explanation';
export { baseReachM, type Obstacle } from './sensors/lobe';
export { contactOn, sense } from './sensors/sensing';
export { type MissileWarning, missileWarnings, type RadarWarning, radarWarnings } from './sensors/warnings';
export { distanceText } from './sensors/wording';
export { callDoor, enterBay, leaveBay } from './space/bays';
export { latch, matedPose, partnerAt, partnerOf, unlatch } from './space/docking';
export {
  ammunitionShare,
  canScan,
  comingBlasts,
  sharesKnowledge,
  shotsHomingOn,
  shotsNear,
} from './space/knowledge';
export { warpOut, warpShare } from './space/ships';
export { terrainOf, type Terrain } from './terrain/terrain';
export { advance, consultControllers, decide, moveCraft, settle } from './tick';
export { type Fit, isBomb, rearm } from './weapons/armament';
export { ccip } from './weapons/ballistics';
export { explainShots, type ShotVerdict } from './weapons/explanation';
export { ticksBetweenRounds } from './weapons/gun';
export { type Envelope, envelopeOf } from './weapons/launch';
export {
  annotationsAfter,
  type Board,
  type Fault,
  type HeadingError,
  lineOf,
  type Marker,
  type Mode,
  NONE,
  type Shape,
  type SourceLine,
  type StackFrame,
  type TaskWeight,
} from './world/annotations';
export type { Armament, Damage, Decoy, Projectile, Seeker, Station } from './world/combat-state';
export { type Controller, type Controls, NEUTRAL } from './world/controller';
export { copyData } from './world/copy';
export { type Entity, isCombatant, isPresent } from './world/entity';
export type {
  ContactState,
  Death,
  DeathCause,
  EventDetails,
  EventKind,
  LogLevel,
  MatchResult,
  Mistake,
  Outcome,
  WorldEvent,
} from './world/events';
export { extentM, gapToHullM, nearestOnSegment, spinOf } from './world/hull';
export type { Motion } from './world/motion';
export { describeMatch, endMatch, endMission, newCasualties, setMusic } from './world/progress';
export { type Audience, listen, type Parcel, type ParcelKey, type Payload, transmit } from './world/radio';
export { type Rule, RULE_KEYS, RULE_SETS, RULES, type Rules, type RuleText } from './world/rules';
export type { Contact, Sensing } from './world/sensor-state';
export { DEFAULT_SETTINGS, difficultyOf, type Settings } from './world/settings';
export { isBig, isShip, type Starship } from './world/ship';
export {
  alertLevelOf,
  areHostile,
  factionOf,
  isTargetable,
  scoreObjective,
  setAlertLevel,
  setRelationship,
  sideKey,
} from './world/sides';
export { addEntity, isReachable, MAX_ENTITIES, teleport } from './world/spawn';
export { CLEARANCES, FATAL_CAUSES } from './world/vocabulary';
export { CONDITIONS, windAt } from './world/weather';
export {
  emit,
  gameTick,
  living,
  livingAt,
  log,
  recent,
  type ScriptHost,
  type Stage,
  type World,
} from './world/world';

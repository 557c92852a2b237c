// A tick is `decide`, then `advance`. Between the two, the world is as its controllers saw it.
import { ZERO } from '../math';
import { launchScrambles, updateTowers } from './airspace/atc';
import { watchZone } from './airspace/zones';
import { collide } from './collision';
import { ejectTheCrippled } from './damage/ejection';
import { findDecks } from './flight/deck';
import { checkTriggers, runWaitingTriggers } from './mission/triggers';
import { sense } from './sensors/sensing';
import { advanceShips } from './space/ships';
import { resolveCombat } from './weapons/combat';
import { type Entity, isPresent } from './world/entity';
import { atRest, type Motion } from './world/motion';
import { removeDead } from './world/spawn';
import { advanceWeather } from './world/weather';
import { log, type World } from './world/world';

/** Asks every controller for its controls. Nothing moves, so all of them see the same world. */
export function consultControllers(world: World): void {
  for (const entity of world.entities)
    if (entity.controller && !entity.death) entity.controls = entity.controller.control(entity, world);
}

export function decide(world: World): void {
  runWaitingTriggers(world);
  if (world.stage.rules.ticksFromOne) updateTowers(world);
  if (world.stage.rules.ejection) ejectTheCrippled(world);
  sense(world);
  consultControllers(world);
}

function move(self: Entity, motion: Motion, world: World): void {
  const { position, orientation } = self;
  motion.step(self, world);
  if (Number.isFinite(self.position.x + self.position.y + self.position.z + self.orientation.w)) return;
  Object.assign(self, { ruined: true, position, orientation, velocity: ZERO });
  Object.assign(motion, atRest(motion.fuelCapacityKg));
  motion.gauge(self, world);
  log(world, self, 'warn', `${self.name} is ruined: its position is no longer a number.`);
}

/** Steps every flight model. */
export function moveCraft(world: World): void {
  findDecks(world);
  for (const entity of world.entities) {
    entity.startPosition = entity.position;
    if (entity.motion && isPresent(entity)) move(entity, entity.motion, world);
  }
}

/** All that follows from the movement, up to the start of the next tick. */
export function settle(world: World): void {
  advanceShips(world);
  resolveCombat(world);
  collide(world);
  removeDead(world);
  if (!world.stage.mission.space) advanceWeather(world.weather, world.tick + 1, world.stage.salt);
  for (const zone of world.airspace.zones) watchZone(world, zone);
  if (!world.stage.rules.ticksFromOne) updateTowers(world);
  checkTriggers(world);
  launchScrambles(world);
  // A trigger's command may have killed something.
  removeDead(world);
  world.tick += 1;
}

export function advance(world: World): void {
  moveCraft(world);
  settle(world);
}

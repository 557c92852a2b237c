// A tick is `decide`, then `advance`. Between the two, the world is as its controllers saw it.
import { advanceAirspace, launchScrambles } from './airspace/atc';
import { collide } from './collision';
import { checkTriggers } from './mission/triggers';
import { sense } from './sensors/sensing';
import { advanceShips } from './space/ships';
import { resolveCombat } from './weapons/combat';
import { removeDead } from './world/spawn';
import { advanceWeather } from './world/weather';
import type { World } from './world/world';

/** Asks every controller for its controls. Nothing moves, so all of them see the same world. */
export function consultControllers(world: World): void {
  for (const entity of world.entities)
    if (entity.controller && !entity.death) entity.controls = entity.controller.control(entity, world);
}

export function decide(world: World): void {
  sense(world);
  consultControllers(world);
}

/** Steps every flight model. */
export function moveCraft(world: World): void {
  for (const entity of world.entities) {
    entity.startPosition = entity.position;
    if (!entity.death) entity.motion?.step(entity, world);
  }
}

/** All that follows from the movement, up to the start of the next tick. */
export function settle(world: World): void {
  advanceShips(world);
  resolveCombat(world);
  collide(world);
  removeDead(world);
  if (!world.stage.mission.space) advanceWeather(world.weather, world.tick + 1, world.stage.salt);
  advanceAirspace(world);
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

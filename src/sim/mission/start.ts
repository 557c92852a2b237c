import { atAltitude, levelAt } from '../../math';
import type { MissionObjectDef } from '../../pack';
import { createAirspace } from '../airspace/airspace';
import { departureThen } from '../airspace/departure';
import { lineOf } from '../annotations';
import type { Controller } from '../controller';
import { waypoints } from '../controllers/waypoint';
import type { Entity } from '../entity';
import { createRadio } from '../radio';
import { berthObjects } from '../space/ships';
import { defaultLine, setController, addEntity } from '../spawn';
import { deplete } from '../weapons/armament';
import { heal } from '../weapons/damage';
import { log, type ScriptHost, type Stage, type World } from '../world';
import { createProgress } from './progress';
import { createSides, factionOf } from './sides';
import { startHazard } from './start-hazard';
import { createWeather } from './weather';

/** Controllers that replace the mission's own, by object id. A string is an `ai:` line. */
export type Overrides = Readonly<Record<string, Controller | string>>;

/** A mission's bad line is a warning, as in the game. A person's own is a mistake to put right first. */
export class BadOverride extends Error {}

/** Where `parkedPlayer: 'airborne'` starts a player: fast enough for any of the game's scripts to hold height. */
const AIR_START = { heightM: 1500, speedMps: 200 };

/** A parked player slot with nobody to fly it but its type's script, which may not know how to take off. */
function isParkedPlayer(object: MissionObjectDef, overrides: Overrides): boolean {
  return object.player && object.start === 'ground' && !Object.hasOwn(overrides, object.id);
}

function liftIntoAir(object: MissionObjectDef, { terrain }: Stage): MissionObjectDef {
  const position = atAltitude(object.position, terrain.heightAt(object.position) + AIR_START.heightM);
  return { ...object, start: 'air', position, speedMps: AIR_START.speedMps };
}

function place(world: World, object: MissionObjectDef): Entity | null {
  const { catalog, terrain } = world.stage;
  const def = catalog.entity(object.type);
  if (!def) {
    log(
      world,
      null,
      'warn',
      `${object.id} does not spawn. ${catalog.unknown('entity', object.type)}`,
      lineOf(object.source),
    );
    return null;
  }
  const position = object.start === 'ground' ? terrain.groundAt(object.position) : object.position;
  const entity = addEntity(world, {
    def,
    name: object.id,
    faction: factionOf(world.sides, object.side),
    position,
    orientation: levelAt(position, object.headingRad),
    playerOwned: object.player,
  });
  if (!entity) return null;
  world.progress.objects.set(object.id, entity.id);
  if (object.hull < 1) {
    entity.hp = 0;
    heal(world, entity, object.hull * def.maxHp);
  }
  return entity;
}

function pilotOf(object: MissionObjectDef, self: Entity, world: World): Controller | string | null {
  if (object.route) return waypoints(object.route, false);
  const line = object.ai?.line ?? defaultLine(self.def);
  const parked = object.player && object.start === 'ground' && self.def.flightModel?.kind === 'fixed-wing';
  return parked && world.stage.settings.parkedPlayer === 'take-off' ? departureThen(self, line) : line;
}

/** Gives an object its controller, or says why that cannot be done. */
function crew(
  world: World,
  self: Entity,
  object: MissionObjectDef,
  pilot: Controller | string | null,
): string | null {
  if (!pilot) return null;
  const problem = setController(world, self, pilot, object);
  if (object.ammo < 1) deplete(self, object.ammo);
  const hazard = startHazard(self, world);
  if (hazard) log(world, self, 'warn', hazard.text, lineOf(object.source));
  return problem && `${self.name} has no controller: ${problem}`;
}

/**
 * The world before its first tick, with every object placed and every script's top level run. Throws `BadOverride`
 * if one of `overrides` cannot be used.
 */
export function createWorld(stage: Stage, scripts: ScriptHost, overrides: Overrides = {}): World {
  const { mission, settings } = stage;
  const world: World = {
    stage,
    scripts,
    tick: 0,
    entities: [],
    byIndex: [],
    byId: new Map(),
    nextId: 0,
    events: [],
    newcomers: [],
    sides: createSides(mission.sides),
    weather: createWeather(mission, stage.salt),
    progress: createProgress(),
    airspace: createAirspace(mission),
    radio: createRadio(),
    decoys: [],
    shockwaves: [],
  };
  const overridden: [Entity, MissionObjectDef][] = [];
  // Player slots come last, so that the others have the indices that the game gives them.
  for (const written of mission.objects.toSorted((a, b) => Number(a.player) - Number(b.player))) {
    const lifted = settings.parkedPlayer === 'airborne' && isParkedPlayer(written, overrides);
    const object = lifted ? liftIntoAir(written, stage) : written;
    const entity = place(world, object);
    if (!entity) continue;
    if (Object.hasOwn(overrides, object.id)) {
      overridden.push([entity, object]);
      continue;
    }
    const problem = crew(world, entity, object, pilotOf(object, entity, world));
    if (problem) log(world, entity, 'warn', problem, lineOf((object.ai ?? object).source));
  }
  // An override waits for all the objects, so that its line may name any of them.
  for (const [entity, object] of overridden) {
    const problem = crew(world, entity, object, overrides[object.id]);
    if (problem) throw new BadOverride(problem);
  }
  berthObjects(world, mission.objects);
  return world;
}

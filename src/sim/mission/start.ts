// Builds a mission's first world. From then on its `triggers` and its `referee` scripts move it along.
import { atAltitude, levelAt } from '../../math';
import type { MissionObjectDef } from '../../pack';
import { departureThen } from '../airspace/departure';
import { defaultLine, setController } from '../controllers/assign';
import { waypoints } from '../controllers/waypoint';
import { heal } from '../damage/damage';
import { aircraftOf } from '../flight/aircraft';
import { massOf } from '../flight/airframe';
import { needsRunway } from '../flight/kinds';
import { stallSpeedMps } from '../flight/trim';
import { berthObjects } from '../space/ships';
import { deplete } from '../weapons/armament';
import { createAirspace } from '../world/airspace-state';
import { lineOf } from '../world/annotations';
import type { Controller } from '../world/controller';
import type { Entity } from '../world/entity';
import { createProgress } from '../world/progress';
import { createRadio } from '../world/radio';
import { createSides, factionOf } from '../world/sides';
import { addEntity } from '../world/spawn';
import { createWeather } from '../world/weather';
import { log, type ScriptHost, type Stage, type World } from '../world/world';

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
  const parked = object.player && object.start === 'ground' && needsRunway(self.def, world.stage);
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
  if (self.motion) self.motion.fuelKg *= object.fuel;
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
    deadIndices: [],
    nextId: 0,
    events: [],
    newcomers: [],
    removed: [],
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
    if (written.player && !settings.players) {
      if (Object.hasOwn(overrides, written.id))
        throw new BadOverride(`${written.id} is a player slot, and the player slots are left empty.`);
      continue;
    }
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

/** Why an aircraft cannot fly from where it starts. */
export interface StartHazard {
  readonly kind: 'buried' | 'slow';
  readonly text: string;
}

export function startHazard(self: Entity, world: World): StartHazard | null {
  const aircraft = aircraftOf(self);
  if (!aircraft || !self.def.flightModel) return null;
  const depthM = -world.stage.terrain.heightAbove(self.position);
  if (depthM > 1)
    return { kind: 'buried', text: `${self.name} starts ${Math.round(depthM)} m below the ground.` };
  if (aircraft.onGround) return null;
  const altitudeM = aircraft.groundElevationM + aircraft.heightM;
  const massKg = massOf(aircraft, self.armament?.massKg ?? 0);
  const stallMps = stallSpeedMps({
    model: aircraft.model,
    altitudeM,
    massKg,
    storesCd: 0,
    afterburner: false,
  });
  if (stallMps !== null && aircraft.airspeedMps >= stallMps) return null;
  const where = `at ${Math.round(altitudeM)} m and ${Math.round(massKg)} kg`;
  const shortfall =
    stallMps === null
      ? 'no speed gives it enough lift'
      : `${Math.round(aircraft.airspeedMps)} m/s, where it needs ${stallMps} m/s`;
  return { kind: 'slow', text: `${self.name} starts below stall speed: ${shortfall} ${where}.` };
}

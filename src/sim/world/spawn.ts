import {
  altitudeOf,
  attitudeOf,
  fromAttitude,
  IDENTITY,
  levelAt,
  type Quaternion,
  toBody,
  toWorld,
  type WorldVector,
  ZERO,
} from '../../math';
import type { EntityDef } from '../../pack';
import { blankAnnotations } from './annotations';
import { createDamage } from './combat-state';
import { NEUTRAL } from './controller';
import type { Entity } from './entity';
import { endOf } from './feed';
import { createShip } from './ship';
import { emit, warnOnce, type World } from './world';

/** Alive at one time, projectiles included. */
export const MAX_ENTITIES = 2000;

export interface EntitySpec {
  readonly def: EntityDef;
  /** Made from the type and the id if absent. */
  readonly name?: string;
  readonly faction: number;
  readonly position: WorldVector;
  readonly orientation: Quaternion;
  readonly velocity?: WorldVector;
  readonly playerOwned?: boolean;
}

/** False for a point that is not finite, is deep inside the planet, or is far out in space. */
export function isReachable(point: WorldVector): boolean {
  const altitudeM = altitudeOf(point);
  return altitudeM > -6e6 && altitudeM < 1e9;
}

function takeIndex({ stage, byIndex, deadIndices }: World): number {
  const isFree = (index: number): boolean => byIndex[index] === null;
  const index = stage.rules.lastFreedIndex ? (deadIndices.findLast(isFree) ?? -1) : byIndex.indexOf(null);
  if (index < 0) return byIndex.length;
  deadIndices.splice(deadIndices.lastIndexOf(index), 1);
  return index;
}

/** The attitude of what a script or a command spawns. */
export function spawnAttitude({ stage }: World, position: WorldVector, headingRad: number): Quaternion {
  return stage.rules.identitySpawn ? IDENTITY : levelAt(position, headingRad);
}

/**
 * Adds an entity that is only an object: until `setController` gives it a controller it does not fly, sense
 * or shoot. Null when the world is full.
 */
export function addEntity(world: World, spec: EntitySpec): Entity | null {
  if (world.entities.length >= MAX_ENTITIES) {
    world.progress.refusedSpawns++;
    warnOnce(world, 'The world is at its limit of 2,000 entities: nothing spawns until some are gone.');
    return null;
  }
  const { def, position } = spec;
  const index = takeIndex(world);
  const id = world.nextId++;
  const entity: Entity = {
    id,
    index,
    name: spec.name ?? `${def.id.slice(def.id.lastIndexOf(':') + 1)}#${id}`,
    def,
    faction: spec.faction,
    spawnTick: world.tick,
    playerOwned: spec.playerOwned ?? false,
    sheltered: false,
    ruined: false,
    position,
    startPosition: position,
    velocity: spec.velocity ?? ZERO,
    orientation: spec.orientation,
    hp: def.maxHp,
    damage: createDamage(def),
    death: null,
    controller: null,
    controls: NEUTRAL,
    annotations: blankAnnotations(),
    inbox: {
      briefing: null,
      nextMessage: endOf(world.radio.messages),
      nextCasualty: endOf(world.progress.casualties),
    },
    motion: null,
    sensing: null,
    armament: null,
    projectile: null,
    ship: def.ship && createShip(def.ship),
  };
  world.byIndex[index] = entity;
  world.byId.set(id, entity);
  const place = world.entities.findLastIndex((other) => other.index < index) + 1;
  world.entities = world.entities.toSpliced(place, 0, entity);
  world.newcomers.push(entity);
  emit(world, 'spawn', { entity: id });
  return entity;
}

/** Moves an entity at once. It keeps its heading, attitude and speed against the new horizon. */
export function teleport(world: World, self: Entity, position: WorldVector): void {
  const orientation = fromAttitude(attitudeOf(self.orientation, self.position), position);
  self.velocity = toWorld(orientation, toBody(self.orientation, self.velocity));
  self.orientation = orientation;
  self.position = self.startPosition = position;
  if (self.motion) self.motion.deck = null;
  self.motion?.gauge(self, world);
}

/** Frees the indices of the dead. */
export function removeDead(world: World): void {
  if (!world.entities.some((entity) => entity.death)) return;
  for (const entity of world.entities) {
    if (!entity.death) continue;
    world.byIndex[entity.index] = null;
    world.byId.delete(entity.id);
    world.removed.push(entity);
  }
  world.entities = world.entities.filter((entity) => !entity.death);
}

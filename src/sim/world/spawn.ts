import {
  altitudeOf,
  attitudeOf,
  fromAttitude,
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

/**
 * Adds an entity that is only an object: until `setController` gives it a controller it does not fly, sense
 * or shoot. Null when the world is full.
 */
export function addEntity(world: World, spec: EntitySpec): Entity | null {
  if (world.entities.length >= MAX_ENTITIES) {
    warnOnce(world, 'The world is at its limit of 2,000 entities: nothing spawns until some are gone.');
    return null;
  }
  const { def, position } = spec;
  const free = world.byIndex.indexOf(null);
  const index = free < 0 ? world.byIndex.length : free;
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
  // Every lower index is taken, so the index is also its place in the list.
  world.entities = world.entities.toSpliced(index, 0, entity);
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
  self.motion?.gauge(self, world);
}

/** Frees the indices of the dead. */
export function removeDead(world: World): void {
  if (!world.entities.some((entity) => entity.death)) return;
  for (const { death, id, index } of world.entities) {
    if (!death) continue;
    world.byIndex[index] = null;
    world.byId.delete(id);
  }
  world.entities = world.entities.filter((entity) => !entity.death);
}

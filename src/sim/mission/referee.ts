// What a director script may do to the world.
import { altitudeOf, radians, type WorldVector } from '../../math';
import { DEFAULT_FIT, type InitialFit, setController } from '../controllers/assign';
import { loiter, USUAL_ORBIT } from '../controllers/loiter';
import { kill } from '../damage/damage';
import { flightModelFor } from '../flight/kinds';
import type { Entity } from '../world/entity';
import type { Payload } from '../world/radio';
import { factionOf } from '../world/sides';
import { addEntity, isReachable, spawnAttitude } from '../world/spawn';
import { livingAt, log, warnOnce, type World } from '../world/world';

export interface SpawnOrder extends Partial<InitialFit> {
  readonly type: string;
  readonly position: WorldVector;
  readonly headingDeg: number;
  /** An absent or unknown side is neutral. */
  readonly side?: string;
  /** An `ai:` line. Without one, an aircraft circles the place where it appears. */
  readonly ai?: string;
  readonly name?: string;
  readonly briefing?: Payload;
}

/** The name asked for or, if the run has used it, that with the id of the entity about to spawn. */
function freeName({ progress, stage, nextId }: World, name: string): string {
  const used = progress.givenNames.has(name) || stage.mission.objects.some(({ id }) => id === name);
  progress.givenNames.add(name);
  return used ? `${name}#${nextId}` : name;
}

/** Null, with a warning in the log, if nothing could be spawned. */
export function spawnByOrder(world: World, order: SpawnOrder): Entity | null {
  const { catalog, rules } = world.stage;
  const { position, headingDeg } = order;
  const def = catalog.entity(order.type);
  if (!def || !isReachable(position) || !Number.isFinite(headingDeg)) {
    const reason = def ? 'Its position or heading is out of range.' : catalog.unknown('entity', order.type);
    warnOnce(world, `Nothing spawns. ${reason}`);
    return null;
  }
  const faction = factionOf(world.sides, order.side ?? '');
  const entity = addEntity(world, {
    def,
    name: order.name && freeName(world, order.name),
    faction,
    position,
    orientation: spawnAttitude(world, position, radians(headingDeg)),
  });
  if (!entity) return null;
  entity.inbox.briefing = order.briefing ?? null;
  const altitudeM = rules.identitySpawn ? USUAL_ORBIT.altitudeM : altitudeOf(position);
  const flies = flightModelFor(def, world.stage);
  const chosen = flies ? world.stage.sidePilots?.get(world.sides[faction].id) : undefined;
  const pilot = chosen ?? order.ai ?? (flies && loiter({ centre: position, altitudeM }));
  const { speedMps = DEFAULT_FIT.speedMps, loadout = [], crew = null } = order;
  const problem = pilot && setController(world, entity, pilot, { speedMps, loadout, crew });
  if (problem) log(world, entity, 'warn', `${entity.name} has no controller: ${problem}`);
  return entity;
}

/** Kills the entity at this index, crediting nobody. */
export function despawn(world: World, index: number): void {
  const entity = livingAt(world, index);
  if (entity) kill(world, entity, 'removed', null);
}

export function refuel({ motion }: Entity): void {
  if (motion) motion.fuelKg = motion.fuelCapacityKg;
}

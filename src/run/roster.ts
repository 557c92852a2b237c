import { type Death, type Entity, type Fault, isCombatant, type World } from '../sim';

/** What a run's report says of one entity. Projectiles and parachutes are not listed. */
export interface Member {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly side: string;
  /** Whether it moves by itself. */
  readonly craft: boolean;
  readonly referee: boolean;
  readonly hp: number;
  readonly shots: number;
  /** Whether a shot or a blast has struck it. */
  readonly wasShot: boolean;
  readonly faults: readonly Fault[];
  readonly death: Death | null;
}

/** Everyone who has taken part: the living as they are, the dead as they were. In order of spawning. */
export type Roster = Map<number, Entity | Member>;

/** Whether the mission gave it a controller that could not be had, so that it hangs where it was put. */
function lacksItsController({ name, def, controller }: Entity, { stage }: World): boolean {
  const object = controller ? undefined : stage.mission.objects.find(({ id }) => id === name);
  return object !== undefined && (object.ai !== null || def.aiScript !== '');
}

function memberOf(entity: Entity, world: World): Member {
  return {
    id: entity.id,
    name: entity.name,
    type: entity.def.id,
    side: world.sides[entity.faction]?.id ?? `faction ${entity.faction}`,
    craft: entity.def.flightModel !== null && (entity.motion !== null || lacksItsController(entity, world)),
    referee: entity.def.referee,
    hp: entity.hp,
    shots: entity.armament?.shots ?? 0,
    wasShot: entity.damage.lastHit !== null,
    faults: entity.annotations.faults,
    death: entity.death,
  };
}

export function enrol(roster: Roster, entity: Entity): void {
  if (isCombatant(entity)) roster.set(entity.id, entity);
}

/** Keeps only the record of a dead entity, and freezes it, so that snapshots neither hold nor copy its script. */
export function retire(roster: Roster, id: number, world: World): void {
  const entity = roster.get(id);
  if (entity && 'def' in entity) roster.set(id, Object.freeze(memberOf(entity, world)));
}

export function membersOf(roster: Roster, world: World): Member[] {
  return Array.from(roster.values(), (each) => ('def' in each ? memberOf(each, world) : each));
}

/** A craft that has left the mission is alive. */
export function isAlive({ death }: Pick<Member, 'death'>): boolean {
  return !death || death.cause === 'departed';
}

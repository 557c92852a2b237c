// Who has died lately, and by whose hand, for referees.
import { expire, type Notice, noticesFrom } from '../bulletin';
import type { Entity } from '../entity';
import type { DeathCause } from '../events';
import type { World } from '../world';

type Identity = Pick<Entity, 'id' | 'name' | 'faction'>;

export interface Casualty extends Notice, Identity, Pick<Entity, 'index' | 'position'> {
  readonly cause: DeathCause;
  readonly killer: Identity | null;
}

/** Projectiles are left out. */
export function noteCasualty(world: World, victim: Entity, cause: DeathCause, by: number | null): void {
  if (victim.projectile) return;
  const { casualties } = world.progress;
  const { id, index, name, faction, position } = victim;
  // A missile may outlive its shooter.
  const found =
    by === null ? null : (world.byId.get(by) ?? casualties.notices.find((dead) => dead.id === by));
  const killer = found ? { id: found.id, name: found.name, faction: found.faction } : null;
  expire(casualties, world.tick);
  casualties.notices.push(
    Object.freeze({ tick: world.tick, id, index, name, faction, position, cause, killer }),
  );
}

/** Those that this entity has not yet been told of, up to a number. */
export function newCasualties(world: World, self: Entity, most: number): Casualty[] {
  const news: Casualty[] = [];
  for (const [casualty, next] of noticesFrom(
    world.progress.casualties,
    self.inbox.nextCasualty,
    world.tick,
  )) {
    self.inbox.nextCasualty = next;
    if (news.push(casualty) >= most) break;
  }
  return news;
}

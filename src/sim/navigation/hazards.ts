import type { Entity } from '../entity';
import type { Contact } from '../sensors';
import { living, type World } from '../world';

export interface Hazard {
  readonly contact: Contact;
  readonly radiusM: number;
}

/** The contacts that a pilot would steer round: bombs, rockets, and whatever is flagged `ai_avoid`. */
export function hazardsOf(world: World, self: Entity): Hazard[] {
  const hazards: Hazard[] = [];
  for (const contact of self.sensing?.contacts ?? []) {
    const other = contact.reacted ? living(world, contact.id) : null;
    if (!other || other.projectile?.shooterId === self.id) continue;
    const weapon = other.projectile?.weapon;
    if (other.def.aiAvoid || weapon?.type === 'bomb' || weapon?.type === 'rocket')
      hazards.push({ contact, radiusM: weapon?.blastRadiusM ?? other.def.collisionRadiusM });
  }
  return hazards;
}

import { angleBetween, distance, radians, subtract, type WorldVector } from '../../math';
import { NONE } from '../world/annotations';
import type { Entity } from '../world/entity';
import type { Contact } from '../world/sensor-state';
import { areHostile, isTargetable } from '../world/sides';
import type { World } from '../world/world';

export interface Cone {
  readonly rangeM: number;
  readonly halfAngle: number;
}

/** Where a pilot's missile may be given its target, whatever the missile's own range. */
export const DESIGNATION: Cone = { rangeM: 15_000, halfAngle: radians(15) };

/** A hostile contact, placed by its last known position. */
export interface Candidate {
  readonly contact: Contact;
  readonly rangeM: number;
  /** Off the axis of the search. */
  readonly angle: number;
}

export function hostileContacts(world: World, self: Entity): Contact[] {
  return (self.sensing?.contacts ?? NONE).filter((contact) =>
    areHostile(world.sides, self.faction, contact.faction),
  );
}

export function candidates(world: World, self: Entity, axis: WorldVector): Candidate[] {
  const targets = (self.sensing?.contacts ?? NONE).filter(({ faction }) =>
    isTargetable(world, self.faction, faction),
  );
  return targets.map((contact) => ({
    contact,
    rangeM: distance(contact.position, self.position),
    angle: angleBetween(axis, subtract(contact.position, self.position)),
  }));
}

export function isWithin(cone: Cone, { rangeM, angle }: Candidate): boolean {
  return rangeM <= cone.rangeM && angle <= cone.halfAngle;
}

/** The item with the lowest cost; the first of them on a tie. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | null {
  return items.reduce<Item | null>(
    (best, item) => (best === null || costOf(item) < costOf(best) ? item : best),
    null,
  );
}

/** Any lock beats any other contact; then the smallest angle wins. Reaction, age and category play no part. */
export function designate(among: readonly Candidate[], cone: Cone): Candidate | null {
  const inside = among.filter((candidate) => isWithin(cone, candidate));
  const locked = inside.filter(({ contact }) => contact.state === 'locked');
  return cheapest(locked.length > 0 ? locked : inside, ({ angle }) => angle);
}

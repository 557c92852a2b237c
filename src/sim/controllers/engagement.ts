// What the controllers that fight share: they know a target only as their own sensors last saw it.
import { addScaled, distance, dot, subtract, TICK_S, unit, type WorldVector } from '../../math';
import type { Controller } from '../controller';
import type { Entity } from '../entity';
import type { Contact } from '../sensors/contact';
import { contactOn } from '../sensors/sensing';
import { cheapest, hostileContacts } from '../weapons/designation';
import type { World } from '../world';
import { type Command, FLOOR_M, pilotOf } from './laws';

/** Picks the contact to fly by on this tick. */
export type Quarry = (self: Entity, world: World) => Contact | null;

export function quarryOf({ id }: Entity): Quarry {
  return (self) => contactOn(self, id);
}

export function nearestHostile(world: World, self: Entity, point: WorldVector): Contact | null {
  return cheapest(hostileContacts(world, self), ({ position }) => distance(position, point));
}

export function hasHostileWithin(world: World, self: Entity, point: WorldVector, rangeM: number): boolean {
  return hostileContacts(world, self).some(({ position }) => distance(position, point) <= rangeM);
}

/** Flies by the seconds since it began. */
export function manoeuvre(
  label: string,
  law: (elapsedS: number, self: Entity, world: World) => Command | null,
): Controller {
  return pilotOf(label, FLOOR_M.combat, { ticks: 0 }, (clock, self, world) =>
    law(clock.ticks++ * TICK_S, self, world),
  );
}

/** Flies by a contact. With none, every control is neutral. */
export function engagement(
  label: string,
  quarry: Quarry,
  law: (self: Entity, contact: Contact, elapsedS: number, world: World) => Command | null,
): Controller {
  return manoeuvre(label, (elapsedS, self, world) => {
    const contact = quarry(self, world);
    return contact && law(self, contact, elapsedS, world);
  });
}

/** Where the contact will be after `factor` times the time to close with it. A negative factor looks back. */
export function offsetPoint(self: Entity, { position, velocity }: Contact, factor: number): WorldVector {
  const closingMps = dot(subtract(self.velocity, velocity), unit(subtract(position, self.position)));
  const closeS = Math.min(distance(position, self.position) / Math.max(closingMps, 10), 30);
  return addScaled(position, velocity, factor * closeS);
}

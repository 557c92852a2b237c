// The game wastes a bad shot in silence. Here it is said.
import type { Entity } from '../entity';
import type { Mistake } from '../events';
import { emit, log, type World } from '../world';
import type { Armament } from './armament';

export interface Waste {
  readonly mistake: Mistake;
  /** A clause for the pilot's author, with the particulars. */
  readonly reason: string;
}

export function reportWaste(world: World, self: Entity, waste: Waste): void {
  emit(world, 'wasted', { entity: self.id, ...waste });
  log(world, self, 'warn', waste.reason);
}

/** Says why a request came to nothing, once for each entity and reason, since a script asks 60 times a second. */
export function refuse(world: World, self: Entity, armament: Armament, waste: Waste): void {
  if (armament.refusals.has(waste.reason)) return;
  armament.refusals.add(waste.reason);
  reportWaste(world, self, waste);
}

// The game wastes a bad shot in silence. Here it is said.
import type { Entity } from '../entity';
import { emit, log, type World } from '../world';
import type { Armament } from './armament';

export function reportWaste(world: World, self: Entity, reason: string): void {
  emit(world, 'wasted', { entity: self.id, reason });
  log(world, self, 'warn', reason);
}

/** Says why a request came to nothing, once for each entity and reason, since a script asks 60 times a second. */
export function refuse(world: World, self: Entity, armament: Armament, reason: string): void {
  if (armament.refusals.has(reason)) return;
  armament.refusals.add(reason);
  reportWaste(world, self, reason);
}

import { TICKS_PER_SECOND } from '../../math';
import { type Controller, controllerOf } from '../world/controller';
import type { Entity } from '../world/entity';
import { emit, type World } from '../world/world';

export interface Exit<Name> {
  readonly to: Name;
  /** It is not considered until the phase has lasted this long. */
  readonly afterS?: number;
  readonly reason: string;
  when(self: Entity, world: World): boolean;
}

export interface Phase<Name> {
  /** Called on each entry, so a phase always starts fresh. */
  start(self: Entity): Controller;
  /** The first that holds is taken. */
  readonly exits: readonly Exit<Name>[];
}

/** A controller that hands over among others. The phase in force shows as the entity's mode. */
export function composite<Name extends string>(
  label: string,
  first: NoInfer<Name>,
  phases: Record<Name, Phase<NoInfer<Name>>>,
): Controller {
  const memory = { name: first, reason: 'it starts here', ticks: 0, pilot: null as Controller | null };
  return controllerOf(label, memory, (now, self, world) => {
    const { start, exits } = phases[now.name];
    if (!now.pilot) self.annotations.mode = { name: now.name, submode: '', reason: now.reason };
    now.pilot ??= start(self);
    const controls = now.pilot.control(self, world);
    now.ticks += 1;

    const exit = exits.find(
      ({ afterS = 0, when }) => now.ticks >= afterS * TICKS_PER_SECOND && when(self, world),
    );
    if (exit) {
      const { to, reason } = exit;
      emit(world, 'switch', { entity: self.id, what: 'mode', from: now.name, to, reason, source: null });
      Object.assign(now, { name: to, reason, ticks: 0, pilot: null });
    }
    return controls;
  });
}

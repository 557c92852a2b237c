import type { Controls } from './controls';
import { copyData } from './copy';
import type { Entity } from './entity';
import type { World } from './world';

/**
 * Whatever flies: a script, a built-in behaviour, a person's recorded stick. It keeps entity ids, never
 * entities or the world, so that its copy works in a copy of the world.
 */
export interface Controller {
  /** As an `ai:` line would name it. */
  readonly label: string;
  /** Called once a tick, before anything moves. */
  control(self: Entity, world: World): Controls;
  /** An independent controller that goes on exactly as this one would. */
  copy(): Controller;
}

/** A controller made of plain data, which it may change, and a law that keeps nothing else. */
export function controllerOf<Memory>(
  label: string,
  memory: Memory,
  law: (memory: Memory, self: Entity, world: World) => Controls,
): Controller {
  return {
    label,
    control: (self, world) => law(memory, self, world),
    copy: () => controllerOf(label, copyData(memory), law),
  };
}

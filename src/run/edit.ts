import { chunkName, ScriptController, type ScriptFile, Scripts } from '../script';
import { setController, type World } from '../sim';

/** Changes a Lua file in mid-flight, and reloads every script that runs or has required it. */
export function editInFlight(world: World, file: ScriptFile, text: string): void {
  Scripts.of(world).edit(file, text);
  for (const entity of world.entities) {
    const { controller } = entity;
    if (controller instanceof ScriptController && controller.chunks.has(chunkName(file))) {
      setController(world, entity, controller.label);
    }
  }
}

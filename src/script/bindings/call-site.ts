// Tying what a binding notices to the line that called it.
import { log, type SourceLine } from '../../sim';
import { sourceOf } from '../chunks';
import type { Trap } from '../course';
import type { Call } from '../host';

export function callSite(call: Call): SourceLine | null {
  return sourceOf(call.caller(), call.host.memory.chunks);
}

/** Logs a warning the first time that this script gives cause for it. */
export function warnOnce(call: Call, text: string): void {
  const { self, world, memory } = call.host;
  if (memory.said.has(text)) return;
  memory.said.add(text);
  log(world, self, 'warn', text, callSite(call));
}

/** Remembers the line of the latest unbroken run of calls, so that a finding can point to it. */
export function noteTrap(call: Call, trap: Trap): void {
  const { memory, world } = call.host;
  const use = memory.traps[trap];
  if (use && use.lastTick >= world.tick - 1) use.lastTick = world.tick;
  else memory.traps[trap] = { source: callSite(call), lastTick: world.tick };
}

// Tying what a binding notices to the line that called it.
import { log, type SourceLine } from '../../sim';
import { sourceOf } from '../chunks';
import type { Trap } from '../course';
import type { Call } from '../host';

export function callSite(call: Call): SourceLine | null {
  return sourceOf(call.caller(), call.host.course.chunks);
}

/** Logs a warning the first time that this script gives cause for it. */
export function warnOnce(call: Call, text: string): void {
  const { self, world, course } = call.host;
  if (course.said.has(text)) return;
  course.said.add(text);
  log(world, self, 'warn', text, callSite(call));
}

/** Remembers the line of the latest unbroken run of calls, so that a finding can point to it. */
export function noteTrap(call: Call, trap: Trap): void {
  const { course, world } = call.host;
  const use = course.traps[trap];
  if (use && use.lastTick >= world.tick - 1) use.lastTick = world.tick;
  else course.traps[trap] = { source: callSite(call), lastTick: world.tick };
}

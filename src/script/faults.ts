// What becomes of a script's errors: they are counted, logged now and then, and some stop the script.
import type { LuaError } from '../lua';
import { TICKS_PER_SECOND } from '../math';
import { type Entity, type Fault, log, type SourceLine } from '../sim';
import { sourceOf } from './chunks';
import type { Host } from './host';

/** Errors past this many different ones are counted with the last. */
const MAX_FAULTS = 20;

/** Text from a script is cut to this length before it is logged. */
export const MAX_LOG_LINE = 4000;

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** Errors from one line are one fault, even if their messages hold changing numbers. */
function repeats(fault: Fault, message: string, source: SourceLine | null): boolean {
  if (!source || !fault.source) return !source && !fault.source && fault.message === message;
  return (
    fault.source.line === source.line &&
    fault.source.path === source.path &&
    fault.source.pack === source.pack
  );
}

/** Adds one error to an entity's faults. */
function noteFault(self: Entity, fault: Omit<Fault, 'count'>): void {
  const faults = [...self.annotations.faults];
  let place = faults.findIndex(
    (known) => known.fatal === fault.fatal && repeats(known, fault.message, fault.source),
  );
  if (place < 0 && faults.length >= MAX_FAULTS && !fault.fatal) place = faults.length - 1;
  if (place < 0) faults.push({ ...fault, count: 1 });
  else faults[place] = { ...faults[place], count: faults[place].count + 1 };
  self.annotations.faults = faults;
}

/** Counts an error, and logs it unless one was logged within the last second. */
export function report(
  { self, world, course, loading }: Host,
  text: string,
  source: SourceLine | null,
  fatal: boolean,
): void {
  const message = shorten(text, MAX_LOG_LINE);
  noteFault(self, { message, source, firstTick: world.tick, fatal });
  if (world.tick < course.quietUntilTick) return;
  course.quietUntilTick = world.tick + TICKS_PER_SECOND;
  log(world, self, 'error', loading ? message : `[LUA WARN] ${message}`, source);
}

/** Reports a Lua error, which may end a phase. An overrun stops the script for good, whatever raised it. */
export function fail(host: Host, error: LuaError, phase: 'idle' | 'stopped' | null = null): void {
  const next = error.kind === 'budget' || error.kind === 'memory' ? 'stopped' : phase;
  if (next) Object.assign(host.course, { phase: next, quietUntilTick: 0 });
  report(host, error.message, sourceOf(error, host.course.chunks), next !== null);
}

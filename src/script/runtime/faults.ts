// What becomes of a script's errors: they are counted, logged now and then, and some stop the script.
import { definitionOf, isFunction, isTable, type LuaError, type LuaFunction } from '../../lua';
import { TICKS_PER_SECOND } from '../../math';
import { nearestName } from '../../pack';
import { type Entity, type Fault, log, type SourceLine } from '../../sim';
import { ENTRY_POINTS } from '../api';
import { chunkName, sourceOf } from './chunks';
import type { Host, ScriptState } from './host';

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
function report(
  { self, world, status, loading }: Host,
  text: string,
  source: SourceLine | null,
  fatal: boolean,
): void {
  const message = shorten(text, MAX_LOG_LINE);
  noteFault(self, { message, source, firstTick: world.tick, fatal });
  if (world.tick < status.quietUntilTick) return;
  status.quietUntilTick = world.tick + TICKS_PER_SECOND;
  log(world, self, 'error', loading ? message : `[LUA WARN] ${message}`, source);
}

/** Reports a Lua error, which may end a phase. An overrun stops the script for good, whatever raised it. */
export function fail(host: Host, error: LuaError, phase: 'idle' | 'stopped' | null = null): void {
  const next = error.kind === 'budget' || error.kind === 'memory' ? 'stopped' : phase;
  if (next) Object.assign(host.status, { phase: next, quietUntilTick: 0 });
  report(host, error.message, sourceOf(error, host.status.chunks), next !== null);
}

// Faults of an entry point as a whole, for which Lua itself raises nothing.

/** Reports a fault at a function's definition or, without one, at the top of the script. */
export function complainAt(host: Host, culprit: LuaFunction | null, cause: string, fatal: boolean): void {
  const { script, chunks } = host.status;
  const source = sourceOf(culprit ? definitionOf(culprit) : undefined, chunks) ?? {
    pack: script.pack,
    path: script.path,
    line: 1,
  };
  report(host, `${chunkName(source)}:${source.line}: ${cause}`, source, fatal);
}

export function missEntryPoint(lua: ScriptState, host: Host): void {
  // The search for a near name is dear, so it is made once.
  const known = host.self.annotations.faults.find((fault) => fault.fatal);
  if (known) return report(host, known.message, known.source, true);
  const globals = lua.global('_G');
  const names = isTable(globals)
    ? [...globals.entries()].flatMap(([name, value]) => (isFunction(value) ? [String(name)] : []))
    : [];
  for (const wanted of Object.keys(ENTRY_POINTS)) {
    const near = nearestName(wanted, names);
    if (!near || near === wanted) continue;
    return complainAt(
      host,
      lua.global(near) as LuaFunction,
      `no entry point: the script defines "${near}". Did you mean "${wanted}"?`,
      true,
    );
  }
  complainAt(host, null, 'no entry point: define a global function compute_control or ai_main', true);
}

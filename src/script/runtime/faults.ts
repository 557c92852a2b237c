// What becomes of a script's errors: they are counted, logged now and then, and some stop the script.
import { definitionOf, isFunction, isTable, type LuaError, type LuaFunction, TOP_LEVEL } from '../../lua';
import { TICKS_PER_SECOND } from '../../math';
import { nearestName } from '../../pack';
import { emit, type Fault } from '../../sim';
import { ENTRY_POINTS } from '../api';
import { chunkName, sourceOf } from './chunks';
import type { Host, ScriptState } from './host';

/** Errors past this many different ones are counted with the last. */
const MAX_FAULTS = 20;

/** Text from a script is cut to this length before it is logged. */
export const MAX_LOG_LINE = 4000;
const MAX_NAME = 120;

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

type NewFault = Omit<Fault, 'count'>;

/** Errors from one line are one fault, even if their messages hold changing numbers. An edit may move lines. */
function repeats(known: Fault, { message, source, fatal }: NewFault, loadedTick: number): boolean {
  if (known.fatal !== fatal) return false;
  if (!source || !known.source || known.firstTick < loadedTick) return known.message === message;
  return (
    known.source.line === source.line &&
    known.source.path === source.path &&
    known.source.pack === source.pack
  );
}

/** Adds one error to an entity's faults. */
function noteFault({ self, status }: Host, fault: NewFault): void {
  const faults = [...self.annotations.faults];
  let place = faults.findIndex((known) => repeats(known, fault, status.loadedTick));
  if (place < 0 && faults.length >= MAX_FAULTS && !fault.fatal) place = faults.length - 1;
  if (place < 0) faults.push({ ...fault, count: 1 });
  else faults[place] = { ...faults[place], count: faults[place].count + 1 };
  self.annotations.faults = faults;
}

/** Counts an error, and logs it unless one was logged within the last second. */
function report(host: Host, fault: Omit<NewFault, 'firstTick'>): void {
  const { self, world, status, loading } = host;
  const { source, stack, fatal } = fault;
  const message = shorten(fault.message, MAX_LOG_LINE);
  noteFault(host, { message, source, stack, firstTick: world.tick, fatal });
  if (world.tick < status.quietUntilTick) return;
  status.quietUntilTick = world.tick + TICKS_PER_SECOND;
  const text = loading ? message : `[LUA WARN] ${message}`;
  emit(world, 'log', { entity: self.id, level: 'error', text, source, stack });
}

/** Reports a Lua error, which may end a phase. An overrun stops the script for good, whatever raised it. */
export function fail(host: Host, error: LuaError, phase: 'idle' | 'stopped' | null = null): void {
  const next = error.kind === 'budget' || error.kind === 'memory' ? 'stopped' : phase;
  if (next) Object.assign(host.status, { phase: next, quietUntilTick: 0 });
  const { chunks } = host.status;
  // Code that was made with `load` has no file, so its errors are placed at the line that called it.
  const stack = error.stack.flatMap((frame) => {
    const line = sourceOf(frame, chunks);
    return line ? { ...line, name: shorten(frame.name, MAX_NAME) } : [];
  });
  // A callback that is one of the library's functions fails with no line of Lua running.
  if (stack.length === 0) return complainAt(host, null, error.message, next !== null);
  const { pack, path, line } = sourceOf(error, chunks) ?? stack[0];
  report(host, { message: error.message, source: { pack, path, line }, stack, fatal: next !== null });
}

/** Reports a fault that has no line of its own: at a function's definition or, without one, at the top of the script. */
export function complainAt(host: Host, culprit: LuaFunction | null, cause: string, fatal: boolean): void {
  const { script, chunks } = host.status;
  const definition = culprit ? definitionOf(culprit) : undefined;
  const defined = sourceOf(definition, chunks);
  const source = defined ?? { pack: script.pack, path: script.path, line: 1 };
  const stack = [{ ...source, name: definition && defined ? definition.name : TOP_LEVEL }];
  report(host, { message: `${chunkName(source)}:${source.line}: ${cause}`, source, stack, fatal });
}

export function missEntryPoint(lua: ScriptState, host: Host): void {
  // The search for a near name is dear, so it is made once.
  const known = host.self.annotations.faults.find((fault) => fault.fatal);
  if (known) return report(host, known);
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

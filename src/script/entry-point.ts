// Faults of an entry point as a whole, for which Lua itself raises nothing.
import { definitionOf, isFunction, isTable, type LuaFunction } from '../lua';
import { nearestName } from '../pack';
import { ENTRY_POINTS } from './api';
import { chunkName, sourceOf } from './chunks';
import type { ScriptState } from './course';
import { report } from './faults';
import type { Host } from './host';

/** Reports a fault at a function's definition or, without one, at the top of the script. */
export function complainAt(host: Host, culprit: LuaFunction | null, cause: string, fatal: boolean): void {
  const { script, chunks } = host.course;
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

// All that a script was given in a real flight: its modules, its arguments on each tick, and each answer of the API.
import { isTable, LuaTable, type LuaValue } from '../../src/lua';
import { payloadOf } from '../../src/lua/vm/cell';
import { Native } from '../../src/lua/vm/native';
import { toHost } from '../../src/lua/vm/value';
import { mix } from '../../src/math';
import { scriptOf } from '../../src/script';
import { EXTENDED_ENVIRONMENT } from '../../src/script/bindings/environment';
import type { Call } from '../../src/script/runtime/host';
import { type Scene, scenario } from '../../test/scenario';

export interface Recording {
  readonly source: string;
  readonly modules: Map<string, string>;
  readonly seed: number;
  readonly isCoroutine: boolean;
  /** Of the entry point, by tick. */
  readonly args: LuaValue[][];
  /** By function, such as `guidance.altitude`; then by tick from 1, with the top level at 0; then by call. */
  readonly answers: Map<string, LuaValue[][][]>;
}

/** A table with the same contents, and tables of its own. */
export function fresh<Value>(value: Value): Value {
  if (!isTable(value as LuaValue)) return value;
  const original = value as LuaTable;
  const copy = new LuaTable(original.build(), freshSlots(original.fields));
  copy.items = freshSlots(original.items);
  copy.lengthHint = original.lengthHint;
  original.shape.shared = true;
  return copy as Value;
}

function freshSlots(slots: unknown[]): unknown[] {
  if (slots.length === 0) return slots;
  const copy = slots.slice();
  for (let at = 1; at < copy.length; at += 2) if (typeof copy[at] === 'object') copy[at] = fresh(copy[at]);
  return copy;
}

function apiFunctions(): Native[] {
  const { globals } = EXTENDED_ENVIRONMENT;
  const inTables = ['guidance', 'world', 'atc', 'sortie'].flatMap((name) =>
    [...(globals.get(name) as LuaTable).entries()].map(([, value]) => value),
  );
  const loose = ['detected_contacts', 'nearby_entities', 'get_entity', 'require'].map((name) =>
    globals.get(name),
  );
  return [...inTables, ...loose].filter((value) => value instanceof Native);
}

/** Records the object with this id, for as long as it lives. */
export function record(scene: Scene, id: string, seconds: number): Recording {
  const [modules, answers] = [new Map<string, string>(), new Map<string, LuaValue[][][]>()];
  const args: LuaValue[][] = [];

  function listen({ name }: Native, call: Call): void {
    const { self, scripts, status } = call.host;
    if (self.name !== id) return;
    if (name === 'require')
      return void modules.set(
        call.string(1),
        scripts.module(call.string(1), status.script, false).script!.text,
      );
    const { stack, ci, top } = call.thread;
    const results = stack.slice(ci.l_base, top).map((cell) => fresh(toHost(cell.type, payloadOf(cell))));
    if (!answers.has(name)) answers.set(name, []);
    (answers.get(name)![args.length] ??= []).push(results);
  }

  const bodies = new Map(apiFunctions().map((native) => [native, native.body]));
  for (const [native, body] of bodies)
    Object.assign(native, { body: (call: Call) => (body(call), listen(native, call)) });
  try {
    const flight = scenario(scene);
    const self = flight.entity(id);
    const { lua, status } = scriptOf(self.controller)!;
    const isCoroutine = status.phase === 'coroutine';
    const method = isCoroutine ? 'resume' : 'call';
    const enter = lua[method].bind(lua);
    lua[method] = (entry, given, host) => {
      if (given.length > 0) args.push(given.map(fresh));
      return enter(entry, given, host);
    };
    flight.fly(seconds, () => self.death !== null);
    const seed = mix(flight.world.stage.salt + self.id);
    return { source: status.script.text, modules, seed, isCoroutine, args, answers };
  } finally {
    for (const [native, body] of bodies) Object.assign(native, { body });
  }
}

// Joins the API's description to its bindings. The description decides how each argument is checked and
// read, and how each result is returned; the compiler holds every binding to it.
import type { Direct, HostFunction, LuaFunction, LuaTable, LuaValue } from '../../lua';
import type { Quaternion, WorldVector } from '../../math';
import { log, type SourceLine } from '../../sim';
import { type FunctionDescription, isOptional, type ParameterDescription, type ParameterType } from '../api';
import { sourceOf } from '../runtime/chunks';
import { type Call, type Host, MAX_SPAWNS, type Trap } from '../runtime/host';
import { readQuaternion, readVector, vectorTable } from './tables';

interface ArgumentTypes {
  number: number;
  integer: number;
  string: string;
  boolean: boolean;
  function: LuaFunction;
  table: LuaTable;
  any: LuaValue;
  Vector: WorldVector;
  Quaternion: Quaternion;
}

type ArgumentOf<P> = P extends ParameterDescription
  ? ArgumentTypes[P['type']] | (P extends { optional: true } ? undefined : never)
  : never;
type ArgumentsOf<Ps extends readonly unknown[]> = { -readonly [I in keyof Ps]: ArgumentOf<Ps[I]> };

/** Lists and records are built by the binding. `any` leaves the binding to push its own results. */
type ValueOf<Type> = Type extends `${infer Inner}?`
  ? ValueOf<Inner> | null
  : Type extends 'any'
    ? void
    : Type extends keyof ArgumentTypes
      ? ArgumentTypes[Type]
      : LuaTable;
type ValuesOf<Rs> = { -readonly [I in keyof Rs]: Rs[I] extends { type: infer Type } ? ValueOf<Type> : never };
type ResultOf<Rs> = Rs extends readonly []
  ? void
  : Rs extends readonly [{ type: infer Type }]
    ? ValueOf<Type>
    : ValuesOf<Rs>;

type Descriptions = Readonly<Record<string, FunctionDescription>>;

export type Bindings<Functions extends Descriptions> = {
  [Name in keyof Functions]: (
    call: Call,
    ...args: ArgumentsOf<Functions[Name]['parameters']>
  ) => ResultOf<Functions[Name]['returns']>;
};

const READERS: { [Type in ParameterType]: (call: Call, place: number) => ArgumentTypes[Type] } = {
  number: (call, place) => call.number(place),
  integer: (call, place) => call.integer(place),
  string: (call, place) => call.string(place),
  boolean: (call, place) => call.truthy(place),
  function: (call, place) => call.function(place),
  table: (call, place) => call.table(place),
  any: (call, place) => call.value(place),
  Vector: (call, place) => readVector(call.table(place)),
  Quaternion: (call, place) => readQuaternion(call.table(place)),
};

function readerOf(parameter: ParameterDescription, index: number): (call: Call) => unknown {
  const [read, place, fallback] = [READERS[parameter.type], index + 1, parameter.default];
  if (!isOptional(parameter)) return (call) => read(call, place);
  return (call) => (call.isNil(place) ? fallback : read(call, place));
}

type Pusher = (call: Call, value: unknown) => void;

function pusherOf(type: string): Pusher {
  if (type.endsWith('?')) {
    const push = pusherOf(type.slice(0, -1));
    return (call, value) => (value === null ? call.push(undefined) : push(call, value));
  }
  if (type === 'any') return () => {};
  if (type === 'number') return (call, value) => call.pushFloat(value as number);
  if (type === 'integer') return (call, value) => call.pushInteger(value as number);
  if (type === 'Vector') return (call, value) => call.push(vectorTable(value as WorldVector));
  return (call, value) => call.push(value as LuaValue);
}

type AnyBinding = (call: Call, ...args: unknown[]) => unknown;

/** The usual numbers of arguments are spelt out, to spare an array on each call. */
function callerOf(binding: AnyBinding, readers: ((call: Call) => unknown)[]): (call: Call) => unknown {
  const [a, b, c, d] = readers;
  switch (readers.length) {
    case 0:
      return binding;
    case 1:
      return (call) => binding(call, a(call));
    case 2:
      return (call) => binding(call, a(call), b(call));
    case 3:
      return (call) => binding(call, a(call), b(call), c(call));
    case 4:
      return (call) => binding(call, a(call), b(call), c(call), d(call));
    default:
      return (call) => binding(call, ...readers.map((read) => read(call)));
  }
}

const QUIET = new WeakSet<object>();

/**
 * Marks a binding that raises no error, charges nothing and does not ask where it was called. Compiled scripts call it
 * far more quickly. It must take numbers, vectors and quaternions, five at most, and give a number or a vector.
 */
export function quiet<Args extends unknown[], Result>(
  binding: (call: Pick<Call, 'host'>, ...args: Args) => Result,
): (call: Call, ...args: Args) => Result {
  QUIET.add(binding);
  return binding;
}

function converterOf(parameter: ParameterDescription | undefined): (payload: never) => unknown {
  if (parameter?.type === 'Vector') return readVector;
  return parameter?.type === 'Quaternion' ? readQuaternion : (number) => number ?? parameter?.default;
}

function directOf({ parameters, returns }: FunctionDescription, binding: AnyBinding): Direct {
  const [a, b, c, d, e] = [0, 1, 2, 3, 4].map((place) => converterOf(parameters[place]));
  const givesVector = returns[0].type === 'Vector';
  return {
    parameters: parameters.map(({ type }) => (type === 'number' ? 'number' : 'table')),
    required: parameters.filter((parameter) => !isOptional(parameter)).length,
    result: givesVector ? 'table' : 'float',
    surcharge: CALL_SURCHARGE,
    run(call, first, second, third, fourth, fifth) {
      const result = binding(call, a(first), b(second), c(third), d(fourth), e(fifth));
      return givesVector ? vectorTable(result as WorldVector) : (result as number);
    },
  };
}

function hostFunction({ parameters, returns }: FunctionDescription, binding: AnyBinding): HostFunction<Host> {
  const callBinding = callerOf(binding, parameters.map(readerOf));
  const invoke = (call: Call): unknown => {
    call.surcharge(CALL_SURCHARGE, 'calls of the API');
    return callBinding(call);
  };
  const pushers = returns.map(({ type }) => pusherOf(type));
  const [push] = pushers;
  if (pushers.length === 0) return invoke;
  if (pushers.length === 1) return (call) => push(call, invoke(call));
  return (call) => (invoke(call) as unknown[]).forEach((value, place) => pushers[place](call, value));
}

export function bind<Functions extends Descriptions>(
  functions: Functions,
  bindings: Bindings<Functions>,
): Record<string, HostFunction<Host>> {
  return Object.fromEntries(
    Object.entries(functions).map(([name, description]) => {
      const binding = bindings[name] as AnyBinding;
      const bound = hostFunction(description, binding);
      if (QUIET.has(binding)) bound.direct = directOf(description, binding);
      return [name, bound];
    }),
  );
}

// What work that several bindings do counts against a script's budget, in instructions.

/** Building the tables that tell of one entity. */
export const ENTITY_COST = 20;
export const SPAWN_COST = 2000;
/** Copying one value into a script or out of it. */
export const VALUE_COST = 8;
/** Reading the arguments of any function, and making its results. */
const CALL_SURCHARGE = 50;
/** Logging or recording one event. */
export const EVENT_SURCHARGE = 300;
/** Looking for the name that was probably meant. */
export const NEAR_NAME_SURCHARGE = 25_000;

export function callSite(call: Call): SourceLine | null {
  return sourceOf(call.caller(), call.host.status.chunks);
}

/** Logs a warning the first time that this script gives cause for it. */
export function warnOnce(call: Call, text: string): void {
  const { self, world, status } = call.host;
  if (status.said.has(text)) return;
  status.said.add(text);
  log(world, self, 'warn', text, callSite(call));
}

/** Remembers the line of the latest unbroken run of calls, so that a finding can point to it. */
export function noteTrap(call: Call, trap: Trap): void {
  const { status, world } = call.host;
  const use = status.traps[trap];
  if (use && use.lastTick >= world.tick - 1) use.lastTick = world.tick;
  else status.traps[trap] = { source: callSite(call), lastTick: world.tick };
}

/** Each craft is flown and looked for on every later tick, which no one tick's budget could pay for. */
export function payForCraft(call: Call, count: number): void {
  const { status, loading } = call.host;
  if (!loading && (status.spawnsLeft -= count) < 0)
    call.surcharge(Infinity, `spawning. It may spawn ${MAX_SPAWNS} craft at once, and then one a tick`);
}

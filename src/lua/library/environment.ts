// The standard library. Each of its tables is a file of `Definitions`, written against `Call`, and charges for work
// that grows with its arguments. This file gathers them, with the host's own, into the globals that a state starts with.
import { textOfBytes } from '../vm/bytes';
import type { Call } from '../vm/call';
import { checkEncoding, compile, type LuaError } from '../vm/compile';
import { type HostFunction, Native } from '../vm/native';
import { type Environment, LuaState } from '../vm/state';
import { Table } from '../vm/table';
import type { LuaValue } from '../vm/value';
import { BASE } from './base';
import { COROUTINE } from './coroutine';
import { display } from './display';
import { MATH } from './math';
import { STRING, STRING_ARITHMETIC } from './string';
import { TABLE } from './table';

/** Names and what they stand for. A plain object becomes a table; `undefined` leaves the name out. */
export interface Definitions<Host = unknown> {
  [name: string]:
    HostFunction<Host> | Definitions<Host> | Native | boolean | number | bigint | string | undefined;
}

export interface EnvironmentSpec<Host> {
  /** Gets each line that a script prints, without its line break: as text, and with one byte to a character. */
  print(call: Call<Host>, text: string, bytes: string): void;
  /** Added to the standard library. */
  globals?: Definitions<Host>;
}

/** Handing a line to the host takes as long as this many instructions. */
const PRINT_COST = 10;

/** The sandbox's globals: the base, `coroutine`, `math`, `string` and `table` libraries, and the host's own. */
export function defineEnvironment<Host>(spec: EnvironmentSpec<Host>): Environment<Host> {
  const print: HostFunction<Host> = (call) => {
    const parts: string[] = [];
    for (let index = 1; index <= call.count; index++) {
      parts.push(display(call, call.cell(index)));
      call.chargeScan(parts[index - 1]);
    }
    call.charge(PRINT_COST);
    const line = parts.join('\t');
    spec.print(call, textOfBytes(line), line);
  };

  const libraries = { coroutine: COROUTINE, math: MATH, string: STRING, table: TABLE };
  const globals = tableOf({ ...BASE, print, ...libraries, ...spec.globals }, '');
  globals.set('_G', globals);
  const stringMetatable = tableOf(STRING_ARITHMETIC, '');
  stringMetatable.set('__index', globals.get('string'));
  return { globals, stringMetatable };
}

function tableOf<Host>(definitions: Definitions<Host>, prefix: string): Table {
  const table = new Table();
  for (const [name, definition] of Object.entries(definitions)) {
    let value: LuaValue;
    if (typeof definition === 'function') value = new Native(prefix + name, definition as HostFunction);
    else if (typeof definition !== 'object' || definition instanceof Native) value = definition;
    else value = tableOf(definition, `${prefix}${name}.`);
    table.set(name, value);
  }
  return table;
}

/** The instructions that a script may take to load, and a plain chunk to run. */
export const LOAD_BUDGET = 20_000_000;

/** `bytes` is the line exactly, one byte to a character, for output that is not UTF-8. */
type Print = (text: string, bytes: string) => void;

const PLAIN = defineEnvironment<Print>({ print: (call, text, bytes) => call.host(text, bytes) });

/** Runs a chunk in the sandbox, with the standard library alone. Returns its error, if it has one. */
export function runPlain(source: string, name: string, print: Print, seed = 0): LuaError | undefined {
  const refusal = checkEncoding(source, name);
  if (refusal) return refusal;
  const compiled = compile(source, name);
  if (!compiled.ok) return compiled.error;
  const state = LuaState.create(PLAIN, seed);
  state.setBudget(LOAD_BUDGET);
  const outcome = state.run(compiled.chunk, print);
  return outcome.ok ? undefined : outcome.error;
}

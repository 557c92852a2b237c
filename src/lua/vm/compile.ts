import { pastingHint } from '../../pack/text/pasted';
import { findLostByte } from '../syntax/lexer';
import { LINE_BREAK } from '../syntax/lines';
import { lower } from '../syntax/lower';
import { arrayOfBytes, bytesOfArray, bytesOfText, textOfBytes } from './bytes';
import { cellOf } from './cell';
import {
  type Cell,
  type Closure,
  type CompilerString,
  lapi,
  lobject,
  lstate,
  type Prototype,
  Status,
} from './fengari';
import { watchFields } from './field-origins';
import './hooks';
import { decode } from './program';
import type { Thread } from './thread';
import type { Place, StackFrame } from './value';

/** A compiled source file. It holds no state, so any number of states can run it. */
export interface Chunk {
  readonly name: string;
  readonly prototype: Prototype;
}

export interface LuaError extends Place {
  /** After `budget` or `memory` the state is left half-way through its work, and should not be run again. */
  kind: 'syntax' | 'runtime' | 'budget' | 'memory';
  /** As Lua words it, but always with a "chunk:line: ", unless no Lua function was running: then `line` is 0. */
  message: string;
  /** Innermost first. Of a deep stack, only the two ends. */
  stack: readonly StackFrame[];
}

export type Compiled = { ok: true; chunk: Chunk } | { ok: false; error: LuaError };

export const BYTECODE_MARK = '\x1b';

/** What a call stack calls a chunk's own code, outside any function. */
export const TOP_LEVEL = 'top level';

function syntaxError(place: Place, message: string): LuaError {
  return { kind: 'syntax', ...place, message, stack: [{ ...place, name: TOP_LEVEL }] };
}

/** Refuses the text of a file that was not saved as UTF-8, if that would change what it does. */
export function checkEncoding(source: string, name: string): LuaError | undefined {
  const problem = findLostByte(source);
  if (!problem) return undefined;
  return syntaxError({ chunk: name, line: problem.line }, `${name}:${problem.line}: ${problem.message}`);
}

/**
 * Compiles the text of a file. As in Lua, a byte-order mark and a first line that starts with `#` are skipped.
 * @param watched Up to 32 names of fields, for `LuaState.whereSet`.
 */
export function compile(source: string, name: string, watched: readonly string[] = []): Compiled {
  const compiled = compileBytes(bytesOfText(source.replace(/^\ufeff?(?:#[^\r\n]*)?/, '')), name, true);
  if (compiled.ok) watchFields(compiled.chunk.prototype, watched);
  else compiled.error.message = withHint(textOfBytes(compiled.error.message), source, compiled.error.line);
  return compiled;
}

/** Lua names a character that it cannot read by its first byte, which tells a person nothing. */
function withHint(message: string, source: string, line: number): string {
  const isStray = /near '(<\\\d+>|`)'$/.test(message);
  const hint = isStray ? pastingHint(source.split(LINE_BREAK)[line - 1] ?? '') : '';
  return hint ? `${message}.${hint}` : message;
}

/** As `compile`, but the source and any message are bytes. For `isFile`, see `decode`. */
export function compileBytes(source: string, name: string, isFile: boolean): Compiled {
  const refuse = (line: number, reason: string): Compiled => ({
    ok: false,
    error: syntaxError({ chunk: name, line }, `${bytesOfText(name)}:${line}: ${reason}`),
  });
  if (source.startsWith(BYTECODE_MARK)) return refuse(1, 'bytecode is refused: a script must be Lua source');

  const lowered = lower(source);
  if (!lowered.ok) return refuse(lowered.error.line, lowered.error.message);

  const L = lstate.lua_newstate();
  const pieces = [arrayOfBytes(lowered.code)];
  const status = lapi.lua_load(L, () => pieces.pop() ?? null, null, '=', 't');
  const { value } = L.stack[L.top - 1];
  if (status !== Status.OK) {
    // The front end has passed the source, so this is one of the compiler's limits, such as that on registers.
    const message = bytesOfArray((value as CompilerString).realstring);
    const [, line = 1, reason = message] = /^:(\d+): (.*)/s.exec(message) ?? [];
    return refuse(Number(line), reason);
  }
  const prototype = decode(
    (value as Closure).p,
    name,
    [TOP_LEVEL, ...lowered.functionNames].values(),
    isFile,
  );
  return { ok: true, chunk: { name, prototype } };
}

/** A chunk as a function of one state, with `environment` as its `_ENV`. */
export function instantiate(L: Thread, chunk: Chunk, environment: Cell): Closure {
  const closure = new lobject.LClosure(L, 1);
  closure.p = chunk.prototype;
  closure.upvals[0] = cellOf();
  closure.upvals[0].setfrom(environment);
  return closure;
}

import { bytesOfArray } from '../vm/bytes';
import { cellOf, isTruthy, payloadOf, Tag, typeNameOf } from '../vm/cell';
import { type Chunk, compile, type Compiled } from '../vm/compile';
import { Copier } from '../vm/copier';
import { closureOf } from '../vm/errors';
import type { Cell, Closure, CompilerString, Frame, Prototype } from '../vm/fengari';
import type { GlobalState } from '../vm/global-state';
import { Native } from '../vm/native';
import { Op } from '../vm/opcodes';
import { LuaState } from '../vm/state';
import { Table } from '../vm/table';
import type { Thread } from '../vm/thread';
import { fromHost } from '../vm/value';

export interface Binding {
  name: string;
  kind: 'local' | 'upvalue' | 'global';
  cell: Cell;
}

const names = new WeakMap<CompilerString, string>();

function nameOf(compiled: CompilerString): string {
  let name = names.get(compiled);
  if (name === undefined) names.set(compiled, (name = bytesOfArray(compiled.realstring)));
  return name;
}

export function upvaluesOf({ p, upvals }: Closure): Binding[] {
  return upvals.map((cell, index) => ({ name: nameOf(p.upvalues[index].name), kind: 'upvalue', cell }));
}

/**
 * The variables that a Lua frame can name at an instruction: its locals in order, then the upvalues that they do not
 * hide. With `after`, a local that the instruction has just completed is among them.
 */
export function scopeOf(L: Thread, frame: Frame, pc: number, after = false): Binding[] {
  const closure = closureOf(frame);
  const visible = new Map<string, Binding>();
  let slot = frame.l_base;
  for (const { varname, startpc, endpc } of closure.p.locvars) {
    if (startpc > (after ? pc + 1 : pc) || endpc <= pc) continue;
    const name = nameOf(varname);
    visible.set(name, { name, kind: 'local', cell: L.stack[slot++] });
  }
  for (const upvalue of upvaluesOf(closure))
    if (!visible.has(upvalue.name)) visible.set(upvalue.name, upvalue);
  // The compiler's own variables have names in brackets.
  return [...visible.values()].filter(({ name }) => !name.startsWith('(') && !name.startsWith('__lowered'));
}

/** A library has a function among its first few entries. */
const LIBRARY_HEAD = 8;

/** A library's functions are named after it, as `math.abs` is. */
function isLibrary(name: string, table: Table): boolean {
  const [key, value] = [cellOf(), cellOf()];
  for (let read = 0, position = 0; read < LIBRARY_HEAD; read++) {
    position = table.loadEntry(position, key, value);
    if (position < 0) break;
    if (value.value instanceof Native && value.value.name.startsWith(`${name}.`)) return true;
  }
  return name === '_G';
}

const globalNames = new WeakMap<Prototype, Set<string>>();

function globalsNamedBy(prototype: Prototype): Set<string> {
  let named = globalNames.get(prototype);
  if (named) return named;
  globalNames.set(prototype, (named = new Set()));
  const environment = prototype.upvalues.findIndex(({ name }) => nameOf(name) === '_ENV');
  for (const { op, a, b, key } of prototype.program) {
    if (op === Op.GetUpvalueField ? b === environment : op === Op.SetUpvalueField && a === environment)
      named.add(key);
  }
  return named;
}

/** `scopeOf`, and then the globals that the frame's function names, other than functions and libraries. */
export function variablesOf(L: Thread, frame: Frame, pc: number, after = false): Binding[] {
  const scope = scopeOf(L, frame, pc, after);
  const taken = new Set(scope.map(({ name }) => name));
  for (const name of globalsNamedBy(closureOf(frame).p)) {
    const cell = L.l_G.globals.load(name, cellOf());
    if (cell.type === Tag.NIL || typeNameOf(cell.type) === 'function' || taken.has(name)) continue;
    if (!(cell.value instanceof Table && isLibrary(name, cell.value)))
      scope.push({ name, kind: 'global', cell });
  }
  return scope;
}

const CONDITION_BUDGET = 100_000;

/** A Lua expression, to be tested in the scope of some line. */
export class Condition {
  /** Every word of the expression that could be a variable. */
  private readonly words: Set<string>;
  /** By the list of variables that they take. */
  private readonly chunks = new Map<string, Compiled>();

  constructor(private readonly expression: string) {
    this.words = new Set([...(expression.match(/[a-z_]\w*/gi) ?? []), '_ENV']);
  }

  /** Why the expression does not compile, if it does not. */
  get problem(): string | undefined {
    const compiled = this.compiledFor([]);
    return compiled.ok ? undefined : withoutPlace(compiled.error.message);
  }

  /**
   * Whether it holds, or the error that it raises. It runs on a copy of all that it can reach, and host functions
   * get no context, so whatever it does is lost.
   */
  test(globalState: GlobalState, scope: Binding[]): boolean | string {
    const used = scope.filter(({ name }) => this.words.has(name));
    const compiled = this.compiledFor(used);
    if (!compiled.ok) return withoutPlace(compiled.error.message);

    const state = new LuaState();
    const copier = new Copier(state.globalState);
    copier.copyGlobalState(globalState);
    const values = new Table();
    used.forEach(({ cell }, index) =>
      values.store(index + 1, cell.type, cell.type === Tag.NIL ? null : copier.copy(payloadOf(cell))),
    );
    return run(state, compiled.chunk, values);
  }

  private compiledFor(used: Binding[]): Compiled {
    const locals = used.map(({ name }, index) => `local ${name} = (...)[${index + 1}] `).join('');
    let compiled = this.chunks.get(locals);
    if (!compiled)
      this.chunks.set(locals, (compiled = compile(`${locals}return ${this.expression}`, 'condition')));
    return compiled;
  }
}

function run(state: LuaState, chunk: Chunk, values: Table): boolean | string {
  state.globalState.isDetached = true;
  state.setBudget(CONDITION_BUDGET);
  const outcome = state.call(state.load(chunk), [values], undefined);
  return outcome.ok ? isTruthy(fromHost(outcome.values[0], cellOf())) : withoutPlace(outcome.error.message);
}

function withoutPlace(message: string): string {
  return message.replace(/^condition:\d+: /, '');
}

import { cellOf, isTruthy, payloadOf, Tag } from '../vm/cell';
import { type Chunk, compile, type Compiled } from '../vm/compile';
import { Copier } from '../vm/copier';
import { LuaState } from '../vm/state';
import { Table } from '../vm/table';
import type { Universe } from '../vm/universe';
import { fromHost } from '../vm/value';
import type { Binding } from './scope';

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
  test(universe: Universe, scope: Binding[]): boolean | string {
    const used = scope.filter(({ name }) => this.words.has(name));
    const compiled = this.compiledFor(used);
    if (!compiled.ok) return withoutPlace(compiled.error.message);

    const state = new LuaState();
    const copier = new Copier(state.universe);
    copier.copyUniverse(universe);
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
  state.universe.isDetached = true;
  state.setBudget(CONDITION_BUDGET);
  const outcome = state.call(state.load(chunk), [values], undefined);
  return outcome.ok ? isTruthy(fromHost(outcome.values[0], cellOf())) : withoutPlace(outcome.error.message);
}

function withoutPlace(message: string): string {
  return message.replace(/^condition:\d+: /, '');
}

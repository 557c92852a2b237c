// A Lua file that flies nothing: one given to `sortie lua`, or a unit test. It has all that a script has, on behalf of
// an aircraft whose world never moves.
import {
  checkEncoding,
  compile,
  definitionOf,
  isFunction,
  isTable,
  LOAD_BUDGET,
  type LuaError,
  LuaState,
} from '../lua';
import type { Script } from '../pack';
import type { World } from '../sim';
import { environmentsWith } from './bindings/environment';
import { type Host, initialStatus, type ScriptState } from './runtime/host';
import { Scripts } from './scripts';

/** `bytes` is the line exactly, one byte to a character, for output that is not UTF-8. */
export type Print = (text: string, bytes: string) => void;

interface PrintingHost extends Host {
  readonly print: Print;
}

let environments: ReturnType<typeof environmentsWith> | undefined;

export class StandaloneScript {
  private readonly lua: ScriptState;
  private readonly host: PrintingHost;

  /** @param script Its `pack` is where `require` looks. `name` is what its errors call it. */
  constructor(
    private readonly script: Script,
    private readonly name: string,
    world: World,
    print: Print,
  ) {
    environments ??= environmentsWith((call, text, bytes) => (call.host as PrintingHost).print(text, bytes));
    const scripts = Scripts.of(world);
    this.lua = LuaState.create(world.stage.strict ? environments.strict : environments.extended, 0);
    this.host = {
      self: world.entities[0],
      world,
      scripts,
      status: initialStatus(script, 0),
      loading: true,
      print,
    };
    scripts.coverage?.watch(this.lua);
  }

  /** Runs the top level. Gives its error, if it has one. */
  load(): LuaError | undefined {
    const { lua, script, name } = this;
    const refusal = checkEncoding(script.text, name);
    if (refusal) return refusal;
    const compiled = compile(script.text, name);
    lua.setBudget(LOAD_BUDGET);
    const outcome = compiled.ok ? lua.run(compiled.chunk, this.host) : compiled;
    return outcome.ok ? undefined : outcome.error;
  }

  /** The global functions that the file itself has defined, in the order of their lines. */
  get functions(): { name: string; line: number }[] {
    const globals = this.lua.global('_G');
    return [...(isTable(globals) ? globals.entries() : [])]
      .flatMap(([name, value]) => {
        const place = isFunction(value) ? definitionOf(value) : undefined;
        return typeof name === 'string' && place?.chunk === this.name ? [{ name, line: place.line }] : [];
      })
      .sort((a, b) => a.line - b.line);
  }

  /** Calls a global function. Gives its error, if it has one. */
  call(name: string): LuaError | undefined {
    const { lua } = this;
    lua.setBudget(LOAD_BUDGET);
    const outcome = lua.call(lua.global(name), [], { ...this.host, loading: false });
    return outcome.ok ? undefined : outcome.error;
  }
}

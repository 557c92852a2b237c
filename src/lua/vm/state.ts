// The virtual machine, as the host sees it. A `LuaState` wraps a `GlobalState`, which has the globals and the meters,
// and its `Thread`s, which have the stacks. fengari compiles (compile.ts) and keeps the call frames; hooks.ts plugs in
// our dispatch loop, tables and errors. Values are `Cell`s inside and `LuaValue`s outside, and a `Call` is what a
// function written in JavaScript sees. copier.ts clones a state, and memory.ts measures one.
import { textOfBytes } from './bytes';
import { cellOf, payloadOf, Tag } from './cell';
import { callProtected, closeAll } from './closing';
import { type Chunk, instantiate, type LuaError } from './compile';
import { Copier } from './copier';
import { resume } from './coroutines';
import { type Origin, originOf } from './errors';
import { ALL_RESULTS, type Cell, Status } from './fengari';
import { GlobalState, Overrun } from './global-state';
import { measure, reachableFrom } from './memory';
import { describeType, Event, metamethodOf } from './metamethods';
import { bytesOf } from './operators';
import { seedRandom } from './random';
import { Field } from './shape';
import { Table } from './table';
import { KEPT_STACK_SIZE, Thread } from './thread';
import {
  type Argument,
  fromHost,
  type LuaFunction,
  type LuaValue,
  type Place,
  SafeInteger,
  toHost,
} from './value';

/** The globals that states start with. Make one with `defineEnvironment`, once, and every state from that. */
export interface Environment<Host> {
  readonly globals: Table;
  readonly stringMetatable: Table;
  /** Never set: it ties the environment to the type of context that its functions expect. */
  readonly host?: Host;
}

/** `yielded` tells a coroutine that can be resumed again from one that has returned. */
export type Outcome = { ok: true; values: LuaValue[]; yielded: boolean } | { ok: false; error: LuaError };

/** A sandboxed Lua state. Nothing that a script does makes a method throw: errors come back as outcomes. */
export class LuaState<Host = unknown> {
  /** For `src/lua` only. */
  readonly globalState: GlobalState = new GlobalState(this);

  /**
   * @param seed Starts `math.random`, as `math.randomseed` would.
   * @param isVersion1 See `GlobalState`.
   */
  static create<Host>(environment: Environment<Host>, seed: number, isVersion1 = false): LuaState<Host> {
    const state = new LuaState<Host>();
    const { globalState } = state;
    globalState.isVersion1 = isVersion1;
    const copier = new Copier(globalState);
    globalState.globals = copier.copy(environment.globals);
    globalState.mt[Tag.STRING & 15] = copier.copy(environment.stringMetatable);
    seedRandom(globalState.random, Math.trunc(seed), 0);
    return state;
  }

  /** An independent copy, which goes on exactly as this state would. Only between calls. */
  clone(): LuaState<Host> {
    const state = new LuaState<Host>();
    new Copier(state.globalState).copyGlobalState(this.globalState);
    return state;
  }

  /** Call once a script's top level has run. With a copy kept, `carryVariables` can later tell what has changed since. */
  markLoaded(keepsCopy = true): void {
    const { globalState } = this;
    for (const object of reachableFrom(globalState))
      if (object instanceof Table) object.id ||= globalState.id_counter++;
    // Loading goes deeper than most ticks do. A clone starts with a new stack too, so this cannot show.
    globalState.mainthread.reset();
    if (keepsCopy) globalState.loaded = this.clone().globalState;
  }

  /** Instructions run and charged since the state was made. */
  get instructions(): number {
    return this.globalState.instructions;
  }

  /** Walks the state to find what counts against its memory limit. */
  measureBytes(): number {
    return measure(this.globalState).bytes;
  }

  /** Walks the state to estimate what one clone of it takes. */
  measureCloneBytes(): number {
    const { bytes, sharedBytes } = measure(this.globalState);
    return bytes - sharedBytes;
  }

  /** Allows this many instructions from now on, over any number of calls. A new state has none. */
  setBudget(instructions: number): void {
    this.globalState.setBudget(instructions);
  }

  /** Takes away what is left for surcharges, and says how much of it has been spent since the budget was set. */
  emptyReserve(): number {
    const { globalState } = this;
    const spent = globalState.reserveAtStart - globalState.reserve;
    globalState.reserve = globalState.reserveAtStart = 0;
    return spent;
  }

  /** The line that gave a watched field this value, if that is known. `field` is its place in the list for `compile`. */
  whereSet(field: number, value: LuaValue): Place | undefined {
    return this.globalState.fieldOrigins.placeOf(field, value);
  }

  /** A `Field` is the quicker key. */
  global(name: string | Field): LuaValue {
    const { globals } = this.globalState;
    return name instanceof Field ? globals.read(name) : globals.get(name);
  }

  setGlobal(name: string, value: LuaValue): void {
    this.globalState.globals.set(name, value);
  }

  /** Keeps a value under a handle, which is good for this state and its clones. */
  hold(value: LuaValue): number {
    const handle = this.globalState.nextHandle++;
    this.globalState.held.set(handle, value);
    return handle;
  }

  held(handle: number): LuaValue {
    return this.globalState.held.get(handle);
  }

  release(handle: number): void {
    this.globalState.held.set(handle, undefined);
  }

  /** A chunk as a function over this state's globals. */
  load(chunk: Chunk): LuaFunction {
    return instantiate(this.globalState.mainthread, chunk, cellOf(Tag.TABLE, this.globalState.globals));
  }

  run(chunk: Chunk, host: Host): Outcome {
    return this.call(this.load(chunk), [], host);
  }

  call(fn: LuaValue, args: readonly Argument[], host: Host): Outcome {
    return this.enter(fn, args, host, undefined);
  }

  createCoroutine(body: LuaFunction): Thread {
    const coroutine = new Thread(this.globalState);
    fromHost(body, coroutine.nextCell());
    return coroutine;
  }

  /** @param coroutine What `createCoroutine` gave, or `held` gives back. */
  resume(coroutine: LuaValue, args: readonly Argument[], host: Host): Outcome {
    if (!(coroutine instanceof Thread)) throw new TypeError('Only a coroutine can be resumed.');
    return this.enter(coroutine, args, host, coroutine);
  }

  private enter(callee: LuaValue, args: readonly Argument[], host: Host, coroutine?: Thread): Outcome {
    const { globalState } = this;
    const L = globalState.mainthread;
    const { top: slot, ci, nny, nCcalls, errfunc, errorJmp } = L;
    const { running, host: outerHost } = globalState;
    globalState.host = host;
    globalState.running = L;
    globalState.errorOrigin = undefined;
    globalState.fieldOrigins.beginCall();
    try {
      fromHost(callee, L.nextCell());
      for (const argument of args) {
        if (argument instanceof SafeInteger) L.push(Tag.INTEGER, argument.number);
        else fromHost(argument, L.nextCell());
      }
      const first = coroutine ? L.top : slot;
      const error = coroutine ? resume(L, coroutine, slot + 1, L.top) : callProtected(L, slot, ALL_RESULTS);
      if (error) {
        // A `__close` may raise and catch errors of its own.
        const origin = globalState.errorOrigin;
        const last = closeAll(L, coroutine ?? L, coroutine ? 0 : slot, error)!;
        return { ok: false, error: this.describe(last, last === error ? origin : globalState.errorOrigin) };
      }
      const values = Array<LuaValue>(L.top - first);
      for (let at = first; at < L.top; at++)
        values[at - first] = toHost(L.stack[at].type, payloadOf(L.stack[at]));
      return { ok: true, values, yielded: coroutine?.status === Status.YIELD };
    } catch (thrown) {
      if (!(thrown instanceof Overrun)) throw thrown;
      globalState.observer?.fault(globalState.running);
      const error = errorAt(originOf(globalState.running), thrown.kind, thrown.message);
      Object.assign(L, { ci, nny, nCcalls, errfunc, errorJmp, pendingCloses: [] });
      if (ci === L.base_ci) L.reset();
      return { ok: false, error };
    } finally {
      L.top = slot;
      globalState.running = running;
      globalState.host = outerHost;
      if (ci === L.base_ci) clearStack(L);
    }
  }

  private describe(error: Cell, origin: Origin | undefined): LuaError {
    const L = this.globalState.mainthread;
    let message = bytesOf(L, error);
    if (message === undefined && metamethodOf(L, error, Event.tostring).type !== Tag.NIL) {
      const slot = L.top;
      L.pushCell(metamethodOf(L, error, Event.tostring));
      L.pushCell(error);
      if (!callProtected(L, slot, 1)) message = bytesOf(L, L.stack[slot]);
    }
    message ??= `(error object is a ${describeType(L, error)} value)`;
    return errorAt(origin, 'runtime', textOfBytes(message));
  }
}

/** Lua gives no place to an error that is not a string, nor to some of its library's, so those are led by one here. */
function errorAt(origin: Origin | undefined, kind: LuaError['kind'], text: string): LuaError {
  const { place, stack = [] } = origin ?? {};
  if (!place) return { kind, message: text, chunk: '', line: 0, stack };
  const { chunk, line } = place;
  const isPlaced =
    text.startsWith(`${chunk}:${line}: `) ||
    /^[^\n]{1,200}?(?:\.lua|"\]):\d+: /.test(text) ||
    stack.some((frame) => text.startsWith(`${frame.chunk}:`));
  return { kind, message: isPlaced ? text : `${chunk}:${line}: ${text}`, chunk, line, stack };
}

/** By the first release's count, what a call leaves on the stack would be memory in the next, but not in a clone. */
function clearStack(L: Thread): void {
  const { stack } = L;
  if (stack.length > KEPT_STACK_SIZE) L.reset();
  else if (L.l_G.isVersion1) for (let slot = 0; slot < stack.length; slot++) stack[slot].type = Tag.NIL;
}

import { textOfBytes } from './bytes';
import { cellOf, payloadOf, Tag } from './cell';
import { callProtected, closeAll } from './closing';
import { type Chunk, instantiate, type LuaError } from './compile';
import { Copier } from './copier';
import { resume } from './coroutines';
import { currentPlace } from './errors';
import { describeType, Event, metamethodOf } from './events';
import { ALL_RESULTS, type Cell, Status } from './fengari';
import { measure, reachableFrom } from './memory';
import { bytesOf } from './operators';
import { seedRandom } from './random';
import { rehearse } from './rehearsal';
import { Field } from './shape';
import { Table } from './table';
import { Thread } from './thread';
import { Overrun, Universe } from './universe';
import { fromHost, type LuaFunction, type LuaValue, toHost } from './value';

/** The globals that states start with. Make one with `defineEnvironment`, once, and every state from that. */
export interface Environment<Host> {
  readonly globals: Table;
  readonly stringMetatable: Table;
  /** Never set: it ties the environment to the type of context that its functions expect. */
  readonly host?: Host;
}

/** `yielded` tells a coroutine that can be resumed again from one that has returned. */
export type Outcome = { ok: true; values: LuaValue[]; yielded: boolean } | { ok: false; error: LuaError };

/** A main stack that has grown beyond this is given back after the call. */
const KEPT_STACK_SIZE = 512;

let hasRehearsed = false;

/** A sandboxed Lua state. Nothing that a script does makes a method throw: errors come back as outcomes. */
export class LuaState<Host = unknown> {
  /** For `src/lua` only. */
  readonly universe: Universe = new Universe(this);

  /** @param seed Starts `math.random`, as `math.randomseed` would. */
  static create<Host>(environment: Environment<Host>, seed: number): LuaState<Host> {
    if (!hasRehearsed) {
      hasRehearsed = true;
      rehearse(LuaState.create(environment, 0));
    }
    const state = new LuaState<Host>();
    const { universe } = state;
    const copier = new Copier(universe);
    universe.globals = copier.copy(environment.globals);
    universe.mt[Tag.STRING & 15] = copier.copy(environment.stringMetatable);
    seedRandom(universe.random, Math.trunc(seed), 0);
    return state;
  }

  /** An independent copy, which goes on exactly as this state would. Only between calls. */
  clone(): LuaState<Host> {
    const state = new LuaState<Host>();
    new Copier(state.universe).copyUniverse(this.universe);
    return state;
  }

  /** Call once a script's top level has run, so that `carryVariables` can later tell what it has changed since. */
  markLoaded(): void {
    const { universe } = this;
    for (const object of reachableFrom(universe))
      if (object instanceof Table) object.id ||= universe.id_counter++;
    universe.loaded = this.clone().universe;
  }

  /** Instructions run and charged since the state was made. */
  get instructions(): number {
    return this.universe.instructions;
  }

  /** Walks the state to find what counts against its memory limit. */
  measureBytes(): number {
    return measure(this.universe).bytes;
  }

  /** Walks the state to estimate what one clone of it takes. */
  measureCloneBytes(): number {
    const { bytes, sharedBytes } = measure(this.universe);
    return bytes - sharedBytes;
  }

  /** Allows this many instructions from now on, over any number of calls. A new state has none. */
  setBudget(instructions: number): void {
    this.universe.setBudget(instructions);
  }

  /** A `Field` is the quicker key. */
  global(name: string | Field): LuaValue {
    const { globals } = this.universe;
    return name instanceof Field ? globals.read(name) : globals.get(name);
  }

  setGlobal(name: string, value: LuaValue): void {
    this.universe.globals.set(name, value);
  }

  /** Keeps a value under a handle, which is good for this state and its clones. */
  hold(value: LuaValue): number {
    const handle = this.universe.nextHandle++;
    this.universe.held.set(handle, value);
    return handle;
  }

  held(handle: number): LuaValue {
    return this.universe.held.get(handle);
  }

  release(handle: number): void {
    this.universe.held.set(handle, undefined);
  }

  /** A chunk as a function over this state's globals. */
  load(chunk: Chunk): LuaFunction {
    return instantiate(this.universe.mainthread, chunk, cellOf(Tag.TABLE, this.universe.globals));
  }

  run(chunk: Chunk, host: Host): Outcome {
    return this.call(this.load(chunk), [], host);
  }

  call(fn: LuaValue, args: readonly LuaValue[], host: Host): Outcome {
    return this.enter(fn, args, host, undefined);
  }

  createCoroutine(body: LuaFunction): Thread {
    const coroutine = new Thread(this.universe);
    fromHost(body, coroutine.nextCell());
    return coroutine;
  }

  /** @param coroutine What `createCoroutine` gave, or `held` gives back. */
  resume(coroutine: LuaValue, args: readonly LuaValue[], host: Host): Outcome {
    if (!(coroutine instanceof Thread)) throw new TypeError('Only a coroutine can be resumed.');
    return this.enter(coroutine, args, host, coroutine);
  }

  private enter(callee: LuaValue, args: readonly LuaValue[], host: Host, coroutine?: Thread): Outcome {
    const { universe } = this;
    const L = universe.mainthread;
    const { top: slot, ci, nny, nCcalls, errfunc, errorJmp } = L;
    const { running, host: outerHost } = universe;
    universe.host = host;
    universe.running = L;
    universe.errorPlace = undefined;
    try {
      fromHost(callee, L.nextCell());
      for (const argument of args) fromHost(argument, L.nextCell());
      const first = coroutine ? L.top : slot;
      const error = coroutine ? resume(L, coroutine, slot + 1, L.top) : callProtected(L, slot, ALL_RESULTS);
      if (error)
        return { ok: false, error: this.describe(closeAll(L, coroutine ?? L, coroutine ? 0 : slot, error)!) };
      const values: LuaValue[] = [];
      for (let at = first; at < L.top; at++) values.push(toHost(L.stack[at].type, payloadOf(L.stack[at])));
      return { ok: true, values, yielded: coroutine?.status === Status.YIELD };
    } catch (thrown) {
      if (!(thrown instanceof Overrun)) throw thrown;
      universe.observer?.fault(universe.running);
      const place = currentPlace(universe.running) ?? currentPlace(L);
      const message = place ? `${place.chunk}:${place.line}: ${thrown.message}` : thrown.message;
      Object.assign(L, { ci, nny, nCcalls, errfunc, errorJmp, pendingCloses: [] });
      if (ci === L.base_ci) L.reset();
      return { ok: false, error: { kind: thrown.kind, message, chunk: '', line: 0, ...place } };
    } finally {
      L.top = slot;
      universe.running = running;
      universe.host = outerHost;
      if (ci === L.base_ci) clearStack(L);
    }
  }

  private describe(error: Cell): LuaError {
    const L = this.universe.mainthread;
    const place = this.universe.errorPlace;
    let message = bytesOf(L, error);
    if (message === undefined && metamethodOf(L, error, Event.tostring).type !== Tag.NIL) {
      const slot = L.top;
      L.pushCell(metamethodOf(L, error, Event.tostring));
      L.pushCell(error);
      if (!callProtected(L, slot, 1)) message = bytesOf(L, L.stack[slot]);
    }
    message ??= `(error object is a ${describeType(L, error)} value)`;
    return { kind: 'runtime', message: textOfBytes(message), chunk: '', line: 0, ...place };
  }
}

/** What a call leaves on the stack would count as memory in the next, but not in a clone. */
function clearStack(L: Thread): void {
  const { stack } = L;
  if (stack.length > KEPT_STACK_SIZE) L.reset();
  else for (let slot = 0; slot < stack.length; slot++) stack[slot].type = Tag.NIL;
}

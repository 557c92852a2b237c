import {
  definitionOf,
  Field,
  isFunction,
  isTable,
  type LuaError,
  type LuaFunction,
  LOAD_BUDGET,
  LuaState,
  type LuaTable,
  type LuaValue,
} from '../lua';
import { mix, TICK_S, TICKS_PER_SECOND } from '../math';
import { nearestName, type Script } from '../pack';
import {
  type Controller,
  type Controls,
  copyData,
  type Entity,
  flyArrival,
  log,
  NEUTRAL,
  NONE,
  type SourceLine,
  type World,
} from '../sim';
import { ENTRY_POINTS } from './api';
import { readControls, stateTable } from './bindings/tables';
import { chunkName, compileScript, type ScriptFile, sourceOf } from './chunks';
import { EXTENDED_ENVIRONMENT, STRICT_ENVIRONMENT } from './environment';
import { MAX_LOG_LINE, noteFault, shorten } from './faults';
import type { Host, ScriptMemory } from './host';
import type { Scripts } from './scripts';

/** In instructions. */
export const TICK_BUDGET = 1_000_000;

const COMPUTE_CONTROL = new Field('compute_control');

/** Timers allow for the rounding in a sum of ticks. */
const TIMER_SLACK_S = 1e-9;

/** Where a script stands. It is plain data, copied with the Lua state. */
interface Course extends ScriptMemory {
  /** `idle` is a script whose `ai_main` is over, and whose timers go on; `stopped` is one that never runs again. */
  phase: 'function' | 'coroutine' | 'idle' | 'stopped';
  /** The handle of the coroutine of `ai_main`. */
  coroutine: number;
  /** The game logs one run-time error a second. */
  quietUntilTick: number;
}

function isEmpty(table: LuaTable): boolean {
  return table.entries()[Symbol.iterator]().next().done === true;
}

/** A Lua script flying one entity, by the game's rules for entry points and errors. */
export class ScriptController implements Controller {
  private constructor(
    readonly label: string,
    readonly lua: LuaState<Host>,
    private readonly course: Course,
  ) {}

  /** Runs the script's top level. */
  static load(name: string, script: Script, self: Entity, world: World): ScriptController {
    const { strict, salt } = world.stage;
    const lua = LuaState.create(strict ? STRICT_ENVIRONMENT : EXTENDED_ENVIRONMENT, mix(salt + self.id));
    const controller = new ScriptController(name.startsWith('builtin:') ? name : `lua ${name}`, lua, {
      script,
      chunks: new Map([[chunkName(script), script]]),
      elapsedS: 0,
      timers: [],
      triggers: [],
      held: 0,
      traps: {},
      said: new Set(),
      phase: 'function',
      coroutine: 0,
      quietUntilTick: 0,
    });
    controller.start(controller.hostFor(self, world, true));
    return controller;
  }

  get script(): Script {
    return this.course.script;
  }

  /** The script and the modules that it has required, by chunk name. */
  get chunks(): ReadonlyMap<string, ScriptFile> {
    return this.course.chunks;
  }

  /** Whether its `ai_main` is over. */
  get finished(): boolean {
    return this.course.phase === 'idle';
  }

  get traps(): Readonly<ScriptMemory['traps']> {
    return this.course.traps;
  }

  copy(): ScriptController {
    // A script that has stopped never touches its state again, which may be as large as the limit allows.
    return new ScriptController(
      this.label,
      this.stopped ? this.lua : this.lua.clone(),
      copyData(this.course),
    );
  }

  control(self: Entity, world: World): Controls {
    const { annotations } = self;
    annotations.shapes = annotations.headingErrors = annotations.plots = NONE;
    if (this.stopped) return NEUTRAL;
    const host = this.hostFor(self, world, false);
    const unmoved = this.course.elapsedS === 0 && world.tick <= self.spawnTick + 1;
    this.lua.setBudget(TICK_BUDGET);
    this.course.elapsedS += TICK_S;
    if (this.course.timers.length > 0) this.fireTimers(host);
    if (this.course.triggers.length > 0) this.pollTriggers(host);
    if (this.stopped || this.course.phase === 'idle') return NEUTRAL;

    const args = [stateTable(self, world, unmoved), BigInt(world.tick), TICK_S];
    const result =
      this.course.phase === 'coroutine' ? this.resumeMain(args, host) : this.computeControl(args, host);
    if (!isTable(result)) return NEUTRAL;
    const { strict } = world.stage;
    const leftToTower = !strict && world.airspace.towers.length > 0 && isEmpty(result);
    return (leftToTower && flyArrival(self, world)) || readControls(result, strict);
  }

  private get stopped(): boolean {
    return this.course.phase === 'stopped';
  }

  private hostFor(self: Entity, world: World, loading: boolean): Host {
    return { self, world, scripts: world.scripts as Scripts, memory: this.course, loading };
  }

  private start(host: Host): void {
    const compiled = compileScript(this.script);
    this.lua.setBudget(LOAD_BUDGET);
    const result = compiled.ok ? this.lua.run(compiled.chunk, host) : compiled;
    if (!result.ok) return this.fail(host, result.error, 'stopped');
    const main = this.lua.global('ai_main');
    if (!isFunction(main)) return;
    this.course.phase = 'coroutine';
    this.course.coroutine = this.lua.hold(this.lua.createCoroutine(main));
  }

  private computeControl(args: LuaValue[], host: Host): LuaValue {
    const entry = this.lua.global(COMPUTE_CONTROL);
    if (!isFunction(entry)) return this.missEntryPoint(host);
    const result = this.lua.call(entry, args, host);
    if (!result.ok) return void this.fail(host, result.error);
    const [controls] = result.values;
    if (!isTable(controls))
      this.complainAt(host, entry, 'compute_control did not return a table of controls', false);
    return controls;
  }

  private resumeMain(args: LuaValue[], host: Host): LuaValue {
    const result = this.lua.resume(this.lua.held(this.course.coroutine), args, host);
    if (!result.ok) return void this.fail(host, result.error, 'idle');
    if (result.yielded) return result.values[0];
    this.course.phase = 'idle';
    if (host.self.motion)
      log(host.world, host.self, 'warn', 'ai_main has returned, so the controls are neutral from here on.');
  }

  /** Callbacks may add to the list, and what they add is examined on this same tick. */
  private fireTimers(host: Host): void {
    const { course } = this;
    const waiting: Course['timers'] = [];
    for (const timer of course.timers) {
      if (this.stopped || course.elapsedS + TIMER_SLACK_S < timer.dueS) waiting.push(timer);
      else this.callOnce(timer.callback, host);
    }
    course.timers = waiting;
  }

  private pollTriggers(host: Host): void {
    const { course, lua } = this;
    const waiting: Course['triggers'] = [];
    for (const trigger of course.triggers) {
      if (this.stopped) break;
      const result = lua.call(lua.held(trigger.predicate), [], host);
      if (result.ok && (result.values[0] ?? false) === false) {
        waiting.push(trigger);
        continue;
      }
      this.release(trigger.predicate);
      if (result.ok) this.callOnce(trigger.callback, host);
      else {
        this.release(trigger.callback);
        this.fail(host, result.error);
      }
    }
    course.triggers = waiting;
  }

  private callOnce(handle: number, host: Host): void {
    const result = this.lua.call(this.lua.held(handle), [], host);
    this.release(handle);
    if (!result.ok) this.fail(host, result.error);
  }

  private release(handle: number): void {
    this.lua.release(handle);
    this.course.held--;
  }

  private missEntryPoint(host: Host): undefined {
    // The search for a near name is dear, so it is made once.
    const known = host.self.annotations.faults.find((fault) => fault.fatal);
    if (known) return void this.report(host, known.message, known.source, true);
    const globals = this.lua.global('_G');
    const names = isTable(globals)
      ? [...globals.entries()].filter(([, value]) => isFunction(value)).map(([name]) => String(name))
      : [];
    for (const wanted of Object.keys(ENTRY_POINTS)) {
      const near = nearestName(wanted, names);
      const message = `no entry point: the script defines "${near}". Did you mean "${wanted}"?`;
      if (near && near !== wanted)
        return void this.complainAt(host, this.lua.global(near) as LuaFunction, message, true);
    }
    this.complainAt(host, null, 'no entry point: define a global function compute_control or ai_main', true);
  }

  /** Reports a fault of a whole function, or of the script. */
  private complainAt(host: Host, culprit: LuaFunction | null, cause: string, fatal: boolean): void {
    const { pack, path } = this.script;
    const source = sourceOf(culprit ? definitionOf(culprit) : undefined, this.chunks) ?? {
      pack,
      path,
      line: 1,
    };
    this.report(host, `${chunkName(source)}:${source.line}: ${cause}`, source, fatal);
  }

  /** Reports a Lua error. An overrun stops the script for good, whatever raised it. */
  private fail(host: Host, error: LuaError, phase: 'idle' | 'stopped' | null = null): void {
    const next = error.kind === 'budget' || error.kind === 'memory' ? 'stopped' : phase;
    if (next) Object.assign(this.course, { phase: next, quietUntilTick: 0 });
    this.report(host, error.message, sourceOf(error, this.chunks), next !== null);
  }

  private report(
    { self, world, loading }: Host,
    text: string,
    source: SourceLine | null,
    fatal: boolean,
  ): void {
    const message = shorten(text, MAX_LOG_LINE);
    noteFault(self, { message, source, firstTick: world.tick, fatal });
    if (world.tick < this.course.quietUntilTick) return;
    this.course.quietUntilTick = world.tick + TICKS_PER_SECOND;
    log(world, self, 'error', loading ? message : `[LUA WARN] ${message}`, source);
  }
}

/** The script that a controller is, if it is one. */
export function scriptOf(controller: Controller | null): ScriptController | null {
  return controller instanceof ScriptController ? controller : null;
}

import {
  type Argument,
  Field,
  isFunction,
  isTable,
  LOAD_BUDGET,
  LuaState,
  type LuaValue,
  SafeInteger,
} from '../lua';
import { mix, TICK_S } from '../math';
import type { Script } from '../pack';
import {
  type Controller,
  type Controls,
  copyData,
  type Entity,
  flyArrival,
  gameTick,
  log,
  NEUTRAL,
  NONE,
  type SourceLine,
  type World,
} from '../sim';
import { controlSource, readControls } from './bindings/controls';
import { EXTENDED_ENVIRONMENT, STRICT_ENVIRONMENT } from './bindings/environment';
import { ruinedStateTable, stateTable } from './bindings/tables';
import { compileScript, type TracedControl } from './runtime/chunks';
import { complainAt, fail, missEntryPoint } from './runtime/faults';
import {
  type Host,
  initialStatus,
  MAX_SPAWNS,
  nameOfMode,
  type ScriptState,
  type ScriptStatus,
} from './runtime/host';
import { fireTimers, pollTriggers } from './runtime/timers';
import type { Scripts } from './scripts';

/** In instructions. */
const TICK_BUDGET = 1_000_000;

const COMPUTE_CONTROL = new Field('compute_control');

/** A Lua script flying one entity, by the game's rules for entry points and errors. */
export class ScriptController implements Controller {
  /** What the entry point last returned or yielded, for inspection. A copy starts without it. */
  answer: LuaValue;

  private constructor(
    readonly label: string,
    readonly lua: ScriptState,
    readonly status: ScriptStatus,
  ) {}

  /** Runs the script's top level. `watch` is given the state just before. */
  static load(
    label: string,
    script: Script,
    self: Entity,
    world: World,
    watch?: (lua: ScriptState) => void,
  ): ScriptController {
    const { strict, salt } = world.stage;
    const { isVersion1, started, coverage } = world.scripts as Scripts;
    const environment = strict ? STRICT_ENVIRONMENT : EXTENDED_ENVIRONMENT;
    const lua = LuaState.create(environment, mix(salt + self.id), isVersion1);
    const controller = new ScriptController(label, lua, initialStatus(script, world.tick));
    started?.push(lua);
    coverage?.watch(lua);
    watch?.(lua);
    controller.start(controller.hostFor(self, world, true));
    return controller;
  }

  copy(): ScriptController {
    // A script that has stopped never touches its state again, which may be as large as the limit allows.
    return new ScriptController(
      this.label,
      this.stopped ? this.lua : this.lua.clone(),
      copyData(this.status),
    );
  }

  /** An estimate of what one copy takes. */
  measureCopyBytes(): number {
    return this.stopped ? 0 : this.lua.measureCloneBytes();
  }

  control(self: Entity, world: World): Controls {
    const { lua, status } = this;
    const { annotations } = self;
    annotations.shapes = annotations.headingErrors = annotations.plots = NONE;
    this.answer = undefined;
    if (this.stopped) return NEUTRAL;
    const host = this.hostFor(self, world, false);
    const unmoved = status.elapsedS === 0 && world.tick <= self.spawnTick + 1;
    lua.setBudget(TICK_BUDGET);
    status.elapsedS += TICK_S;
    if (status.spawnsLeft < MAX_SPAWNS) status.spawnsLeft++;
    if (status.timers.length > 0) fireTimers(lua, host);
    if (status.triggers.length > 0) pollTriggers(lua, host);
    if (this.stopped || status.phase === 'idle') return NEUTRAL;

    const { strict, rules } = world.stage;
    const args = [
      self.ruined ? ruinedStateTable(self, world) : stateTable(self, world, unmoved),
      rules.ticksFromOne ? gameTick(world) : new SafeInteger(world.tick),
      TICK_S,
    ];
    const answer =
      status.phase === 'coroutine' ? this.resumeMain(args, host) : this.computeControl(args, host);
    this.answer = answer;
    if (!isTable(answer)) return NEUTRAL;
    const leftToTower = !strict && world.airspace.towers.length > 0 && answer.isEmpty();
    return (leftToTower && flyArrival(self, world)) || readControls(answer, host, lua);
  }

  /** The line that set a control on this tick. Null where that is not certain, and for nil and false. */
  whereSet(field: TracedControl): SourceLine | null {
    return isTable(this.answer) ? controlSource(this.answer, field, this.lua, this.status) : null;
  }

  get failedToLoad(): boolean {
    return this.stopped && this.status.elapsedS === 0;
  }

  private get stopped(): boolean {
    return this.status.phase === 'stopped';
  }

  private hostFor(self: Entity, world: World, loading: boolean): Host {
    return { self, world, scripts: world.scripts as Scripts, status: this.status, loading };
  }

  private start(host: Host): void {
    const { lua, status } = this;
    const compiled = compileScript(status.script, host.scripts.isVersion1);
    if (compiled.ok) host.scripts.willRun(status.script, compiled.chunk);
    lua.setBudget(LOAD_BUDGET);
    const result = compiled.ok ? lua.run(compiled.chunk, host) : compiled;
    if (!result.ok) return fail(host, result.error, 'stopped');
    lua.markLoaded(host.scripts.mayBeEdited);
    status.firstMode = nameOfMode(host.self.annotations.mode);
    const main = lua.global('ai_main');
    if (!isFunction(main)) return;
    status.phase = 'coroutine';
    status.coroutine = lua.hold(lua.createCoroutine(main));
  }

  private computeControl(args: Argument[], host: Host): LuaValue {
    const entry = this.lua.global(COMPUTE_CONTROL);
    if (!isFunction(entry)) return void missEntryPoint(this.lua, host);
    const result = this.lua.call(entry, args, host);
    if (!result.ok) return void fail(host, result.error);
    const controls = result.values[0];
    if (!isTable(controls))
      complainAt(host, entry, 'compute_control did not return a table of controls', false);
    return controls;
  }

  private resumeMain(args: Argument[], host: Host): LuaValue {
    const result = this.lua.resume(this.lua.held(this.status.coroutine), args, host);
    if (!result.ok) return void fail(host, result.error, 'idle');
    if (result.yielded) return result.values[0];
    this.status.phase = 'idle';
    if (host.self.def.flightModel)
      log(host.world, host.self, 'warn', 'ai_main has returned, so the controls are neutral from here on.');
  }
}

/** The script that a controller is, if it is one. */
export function scriptOf(controller: Controller | null): ScriptController | null {
  return controller instanceof ScriptController ? controller : null;
}

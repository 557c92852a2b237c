// Looking into a running state. A `Tracer` notes the lines that a call runs and the variables there, which scope.ts
// finds and trees.ts turns into plain data. carry.ts moves a state's variables into an edited version of its script.
import { cellOf, Tag } from '../vm/cell';
import { closureOf, isLuaFrame, placeOf } from '../vm/errors';
import { type Closure, type Frame, Status } from '../vm/fengari';
import type { Observer } from '../vm/global-state';
import { Op } from '../vm/opcodes';
import type { LuaState } from '../vm/state';
import { Thread } from '../vm/thread';
import { fromHost, type LuaValue, type Place } from '../vm/value';
import { observe } from './observe';
import { type Condition, scopeOf, variablesOf } from './scope';
import { Describer, type ValueTree, type Variable } from './trees';

export interface LineTrace extends Place {
  /** How often the line was entered. */
  hits: number;
  /** What it spent of the budget, with what the library charged it but without the Lua functions that it called. */
  instructions: number;
  /** Its scope as it stood when the line was done, for each of its first few hits. Empty unless asked for. */
  visits: Variable[][];
  /** Its scope when it last raised an error, caught or not. */
  atError?: Variable[];
}

export interface TraceOptions {
  variables?: boolean;
  /** A line to look out for. Its condition is tested before the line runs. */
  watch?: Place & { condition?: Condition };
}

export interface Trace {
  /** In the order in which they first ran. */
  lines: LineTrace[];
  /** The line that ran last. */
  last?: Place;
  /** Whether the watched line ran, with its condition true. */
  matched: boolean;
  /** The first error that the condition raised. */
  conditionError?: string;
}

const MAX_VISITS = 4;

/** Bounds on the time that a trace takes: the values described, and the tests of a condition. */
const MAX_DESCRIBED = 1_000_000;
const MAX_TESTS = 1000;

/** The last instruction that a frame ran. */
interface Footprint {
  closure: Closure;
  pc: number;
  line: LineTrace;
}

/** Follows all that a state runs, from now until `finish`. The state does, and spends, just what it would have. */
export class Tracer implements Observer {
  private readonly trace: Trace = { lines: [], matched: false };
  private readonly linesByChunk = new Map<string, LineTrace[]>();
  private readonly footprints = new WeakMap<Frame, Footprint>();
  private readonly describer = new Describer();
  private readonly stopObserving: () => void;
  private current: LineTrace | undefined;
  private counted = 0;
  private tests = 0;

  constructor(
    private readonly state: LuaState,
    private readonly options: TraceOptions = {},
  ) {
    this.stopObserving = observe(state, this);
  }

  finish(): Trace {
    this.count(this.state.instructions);
    this.stopObserving();
    if (this.current) this.trace.last = { chunk: this.current.chunk, line: this.current.line };
    return this.trace;
  }

  step(L: Thread): void {
    const frame = L.ci;
    const closure = closureOf(frame);
    const { program, lineinfo, chunk } = closure.p;
    const pc = frame.l_savedpc - 1;
    this.count(L.l_G.instructions - 1);

    let last = this.footprints.get(frame);
    // An error leaves the footprints of the calls that it unwinds.
    if (last && (last.closure !== closure || (pc === 0 && !canJump(program[last.pc].op)))) last = undefined;
    if (last && last.line.line === lineinfo[pc] && pc > last.pc) {
      last.pc = pc;
    } else {
      if (last) this.leave(L, last);
      last = { closure, pc, line: this.lineAt(chunk, lineinfo[pc]) };
      this.footprints.set(frame, last);
      this.enter(L, last);
    }
    this.current = last.line;

    const { op, a } = program[pc];
    const isTailCall = op === Op.TailCall && L.stack[frame.l_base + a].type === Tag.CLOSURE;
    if (op === Op.Return || isTailCall) {
      this.leave(L, last);
      this.footprints.delete(frame);
    }
  }

  fault(L: Thread): void {
    const frame = luaFramesOf(L).next().value;
    if (!frame || !this.options.variables || this.describer.work > 2 * MAX_DESCRIBED) return;
    const { chunk, line } = placeOf(frame);
    this.lineAt(chunk, line).atError = this.describer.variables(variablesOf(L, frame, frame.l_savedpc - 1));
  }

  private count(instructions: number): void {
    if (this.current) this.current.instructions += instructions - this.counted;
    this.counted = instructions;
  }

  private lineAt(chunk: string, line: number): LineTrace {
    let lines = this.linesByChunk.get(chunk);
    if (!lines) this.linesByChunk.set(chunk, (lines = []));
    if (!lines[line])
      this.trace.lines.push((lines[line] = { chunk, line, hits: 0, instructions: 0, visits: [] }));
    return lines[line];
  }

  private enter(L: Thread, { pc, line }: Footprint): void {
    const { trace } = this;
    const { watch } = this.options;
    line.hits++;
    if (trace.matched || watch?.line !== line.line || watch.chunk !== line.chunk) return;
    if (++this.tests > MAX_TESTS) {
      trace.conditionError ??= `the line ran more than ${MAX_TESTS} times, and only so many were tested`;
      return;
    }
    const verdict = watch.condition?.test(L.l_G, scopeOf(L, L.ci, pc)) ?? true;
    if (typeof verdict === 'string') trace.conditionError ??= verdict;
    else trace.matched = verdict;
  }

  private leave(L: Thread, { pc, line }: Footprint): void {
    if (!this.options.variables || line.visits.length >= MAX_VISITS || this.describer.work > MAX_DESCRIBED)
      return;
    const fellThrough = L.ci.l_savedpc - 1 === pc + 1;
    line.visits.push(this.describer.variables(variablesOf(L, L.ci, pc, fellThrough)));
  }
}

function canJump(op: Op): boolean {
  return (op >= Op.Jump && op <= Op.TestSet) || op === Op.CloseAndJump;
}

function* luaFramesOf(L: Thread): Generator<Frame, undefined> {
  for (let frame = L.ci; frame !== L.base_ci; frame = frame.previous) if (isLuaFrame(frame)) yield frame;
}

/** One call that a suspended coroutine is in the middle of. */
export interface Wait extends Place {
  variables: Variable[];
}

const MAX_WAITS = 20;

/** Where a coroutine waits, innermost call first. Empty unless it has started and is suspended. */
export function waitsOf(coroutine: LuaValue): Wait[] {
  if (!(coroutine instanceof Thread) || coroutine.status !== Status.YIELD) return [];
  const describer = new Describer();
  const waits: Wait[] = [];
  for (const frame of luaFramesOf(coroutine)) {
    const variables = describer.variables(variablesOf(coroutine, frame, frame.l_savedpc - 1));
    if (waits.push({ ...placeOf(frame), variables }) === MAX_WAITS) break;
  }
  return waits;
}

export function treeOf(value: LuaValue): ValueTree {
  return new Describer().tree(fromHost(value, cellOf()));
}

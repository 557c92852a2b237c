// The compiling tier. The interpreter counts how often it starts each function, loop and stretch after a call. Once
// such a place is hot, the function from there on is turned into JavaScript (jit-opcodes.ts and jit-calls.ts, with
// jit-writer.ts), which every state that runs the same chunk then shares.
//
// Generated code works on the interpreter's own frames. It keeps registers in variables, but before anything else can
// look (a call, a metamethod, an error, a yield) it puts those that matter on the stack, with the position and the
// count of instructions. The interpreter can take over at any such point, and does so near a limit, under an observer,
// and when an assumption fails. So nothing can tell which of the two ran.
//
// Most of a pilot's functions only do sums and call others like them, so nothing ever looks. Those also get frameless
// code, a plain JavaScript function that touches no stack. Should it have to stop, jit-exits.ts makes the frames then.
import { beginCall, iterate, tailCall } from './calls';
import { Tag } from './cell';
import { closureOf } from './errors';
import { ALL_RESULTS, type Closure, type Frame, lvm, type Prototype, Status } from './fengari';
import { rebuildFrames, type SideExit, unwind } from './jit-exits';
import { translate } from './jit-opcodes';
import { CALL_ROOM, type Code, Exit, type FramelessCode, RUNTIME } from './jit-runtime';
import type { Translation } from './jit-writer';
import type { Instruction } from './program';
import type { Thread } from './thread';

// A script is not charged for being compiled, since that would show. These bound the time that it can make that take.
// Effort is a function's instructions times its registers. All of `ace` comes to about 60,000.
const MAX_INSTRUCTIONS = 1200;
const MAX_EFFORT = 40_000;
/** Credit is counted in visits, since a fraction would make the engine compile the interpreter again. */
const VISITS_PER_EFFORT = 100;
const MAX_CREDIT = 1_000_000 * VISITS_PER_EFFORT;

export const JIT = {
  /** The effort that may yet be spent. The interpreter earns it back, in about the time that it stands for. */
  credit: MAX_CREDIT,
  /**
   * The visits still to pass, in all of this process or worker, before anything is compiled. Until the engine has
   * optimised it, generated code is the slower of the two, so a job of a duel or two does better without.
   */
  delay: 600_000,
  /** How often the interpreter passes a place before it is compiled. With `Infinity`, no generated code runs. */
  hotAfter: 1000,
};

/** An error unwinds generated calls far more slowly than interpreted ones, so a tick with more goes on without them. */
const FEW_ERRORS = 8;

/**
 * How many registers' worth of the JavaScript stack generated code may use from here on. Deeper calls are left to the
 * interpreter, which takes none. The room halves with each call through JavaScript, so that its sum is bounded too.
 */
export function roomFor(L: Thread): number {
  const { isVersion1, isDetached, errorCount } = L.l_G;
  if (isVersion1 || isDetached || errorCount > FEW_ERRORS || JIT.hotAfter === Infinity) return 0;
  return 4096 >> Math.min(L.nCcalls, 31);
}

/** Runs the top frame as far as there is code for it. Returns whether it has returned. If not, it may have callees. */
export function runCompiled(L: Thread, room: number): boolean {
  if (JIT.delay === 0) return runCode(L, room);
  JIT.delay--;
  return false;
}

function runCode(L: Thread, room: number): boolean {
  for (;;) {
    const frame = L.ci;
    const prototype = closureOf(frame).p;
    const pc = frame.l_savedpc;
    if (L.l_G.fuel < prototype.fuelToRun || room < prototype.maxstacksize) return false;
    const code = (pc === 0 ? prototype.start : prototype.program[pc].code) ?? warm(prototype, pc);
    if (code === null) return false;
    const exit = code(L, frame, room - prototype.maxstacksize - CALL_ROOM, -1, 0, 0);
    if (exit !== Exit.MOVED) return exit === Exit.RETURNED;
  }
}

/** Counts a visit to a place that has no code, and gives it some if that makes it hot. */
function warm(prototype: Prototype, pc: number): Code | null {
  const instruction = prototype.program[pc];
  if (instruction.heat < 0) return null;
  if (JIT.credit < MAX_CREDIT) JIT.credit++;
  // The start goes first, since its code serves the other places too. Once a function has code, the interpreter sees it
  // only now and then, as near a checkpoint, and code that is so seldom run would never be optimised.
  const patience = prototype.start || prototype.frameless ? 20 : pc === 0 ? 1 : 2;
  if (instruction.heat < JIT.hotAfter * patience) {
    instruction.heat++;
    return null;
  }
  if (!payFor(prototype)) return null;
  compileCallees([prototype]);
  const code = generate<Code>(translate(prototype, pc, false));
  return pc === 0 ? (prototype.start = code) : (instruction.code = code);
}

function payFor(prototype: Prototype): boolean {
  const { length } = prototype.program;
  const effort = length * prototype.maxstacksize + 100;
  if (length > MAX_INSTRUCTIONS || effort > MAX_EFFORT) prototype.needsFrame = true;
  else if (effort * VISITS_PER_EFFORT <= JIT.credit) {
    JIT.credit -= effort * VISITS_PER_EFFORT;
    return true;
  }
  return false;
}

/** How deep a chain of calls is compiled in one go. */
const MAX_CHAIN = 12;
/** A callee is compiled along with its caller once it has had this share of the calls that make a function hot. */
const WARM_SHARE = 0.1;

/** Finds which callees of the last function of a chain of calls can do without a frame. */
function compileCallees(chain: Prototype[]): void {
  for (const { called } of chain.at(-1)!.program) {
    // The first may be about to get code with a frame, and call itself.
    if (called && chain.length < MAX_CHAIN && !chain.includes(called, 1)) compileFrameless(called, chain);
  }
}

function isWarm({ calls }: Prototype): boolean {
  return calls >= WARM_SHARE * JIT.hotAfter;
}

/** Returns whether it has given the function new code. */
function compileFrameless(prototype: Prototype, callers: Prototype[]): boolean {
  if (prototype.frameless || prototype.needsFrame || !isWarm(prototype) || !payFor(prototype)) return false;
  compileCallees([...callers, prototype]);
  const translation = translate(prototype, 0, true);
  if (translation.needsFrame) prototype.needsFrame = true;
  else {
    prototype.frameless = generate<FramelessCode>(translation);
    prototype.resultCount = translation.resultCount;
  }
  return prototype.frameless !== null;
}

let generated = 0;

function generate<Generated>({ text, data }: Translation): Generated | null {
  const names = [...Object.keys(HELPERS), ...data.map((_, index) => `k${index}`)];
  try {
    // The number keeps two like functions apart. An engine would share their code, and not fold in their constants.
    const make = new Function(...names, `'use strict';return ${text}//${generated++}`);
    return make(...Object.values(HELPERS), ...data) as Generated;
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    // This host may not generate code.
    JIT.hotAfter = Infinity;
    return null;
  }
}

/** Hands a frame over to the interpreter, with the frameless calls that have stopped above it. */
function leave(L: Thread, exit: SideExit, ...values: unknown[]): number {
  learnFrom(L, rebuildFrames(L, exit, values));
  return exit.cause === 'jump' ? Exit.MOVED : Exit.STOPPED;
}

/** Sees to it that the top frame's code does not go on stopping at this place. */
function learnFrom(L: Thread, exit: SideExit): void {
  const prototype = closureOf(L.ci).p;
  const instruction = prototype.program[exit.pc];
  if (exit.cause === 'assumption') setBack(prototype, instruction);
  else if (exit.cause === 'frame' || exit.cause === 'untried') {
    if (!isUsual(exit, prototype)) return;
    prototype.frameless = null;
    prototype.needsFrame = exit.cause === 'frame';
  } else if (exit.cause === 'call') {
    const { type, value } = L.stack[L.ci.l_base + instruction.a];
    const callee = type === Tag.CLOSURE ? (value as Closure).p : null;
    // A callee that is only waiting for its code is no fault of the call.
    if (callee && (!isWarm(callee) || compileFrameless(callee, [prototype]))) exit.cost = 0;
    else if (isUsual(exit, prototype)) setBack(prototype, instruction);
  }
}

/** To stop costs about as much as a hundred frames. The first few times prove nothing. */
function isUsual(exit: SideExit, { calls }: Prototype): boolean {
  return 100 * (exit.cost - 10) > calls;
}

/** Drops a function's code, to be written again without what it assumed of an instruction. */
function setBack(prototype: Prototype, instruction: Instruction): void {
  prototype.setbacks++;
  instruction.setbacks++;
  prototype.start = prototype.frameless = null;
  for (const each of prototype.program) {
    each.code = null;
    each.heat = Math.min(each.heat, 0);
  }
}

/** Runs the Lua function that `frame` has just called, until it returns or the thread yields. */
function runCallee(L: Thread, frame: Frame, room: number): void {
  const callee = frame.next!;
  const { nresults } = callee;
  if (L.status === Status.OK) lvm.luaV_execute(L, room, callee);
  if (nresults !== ALL_RESULTS && L.status === Status.OK) L.top = frame.top;
}

const HELPERS = {
  ...RUNTIME,
  leave,
  unwind,
  runCallee,
  /** Makes any call from start to end, as the interpreter would. */
  callInFull(L: Thread, frame: Frame, room: number, slot: number, end: number, wanted: number): number {
    if (beginCall(L, slot, end, wanted)) runCallee(L, frame, room);
    return Exit.CALLED;
  },
  /** Returns whether another function has taken the frame's place. */
  tailCall(L: Thread, frame: Frame, instruction: Instruction, room: number): boolean {
    if (tailCall(L, instruction)) return true;
    if (L.ci !== frame) runCallee(L, frame, room);
    return false;
  },
  iterate(L: Thread, frame: Frame, slot: number, variableCount: number, body: number, room: number): void {
    iterate(L, slot, variableCount, body);
    if (L.ci !== frame) runCallee(L, frame, room);
  },
};

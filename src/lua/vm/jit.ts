// The compiling tier. The interpreter counts how often it starts each function, loop and stretch after a call. Once
// such a place is hot, the function from there on is turned into JavaScript (jit-opcodes.ts, with jit-writer.ts), which
// every state that runs the same chunk then shares.
//
// Generated code works on the interpreter's own frames. It keeps registers in variables, but before anything else can
// look (a call, a metamethod, an error, a yield) it puts those that matter on the stack, with the position and the
// count of instructions. The interpreter can take over at any such point, and does so near a limit, under an observer,
// and when an assumption fails. So nothing can tell which of the two ran.
import { beginCall, iterate, tailCall } from './calls';
import { closureOf } from './errors';
import { ALL_RESULTS, type Frame, lvm, type Prototype, Status } from './fengari';
import { translate } from './jit-opcodes';
import { type Code, CALL_ROOM, Exit, fuelToRun, RUNTIME } from './jit-runtime';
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
  delay: 2_000_000,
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
  const { isVersion1, errorCount } = L.l_G;
  if (isVersion1 || errorCount > FEW_ERRORS || JIT.hotAfter === Infinity) return 0;
  return 4096 >> Math.min(L.nCcalls, 31);
}

/** Runs the top frame as far as there is code for it. Returns whether it has returned. */
export function runCompiled(L: Thread, room: number): boolean {
  if (JIT.delay === 0) return runCode(L, room);
  JIT.delay--;
  return false;
}

function runCode(L: Thread, room: number): boolean {
  for (;;) {
    const frame = L.ci;
    const prototype = closureOf(frame).p;
    if (L.l_G.fuel < fuelToRun(prototype) || room < prototype.maxstacksize) return false;
    const code = prototype.program[frame.l_savedpc].code ?? warm(prototype, frame.l_savedpc);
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
  // The start goes first, since its code serves the other places too.
  if (instruction.heat < JIT.hotAfter * (pc === 0 ? 1 : 2)) {
    instruction.heat++;
    return null;
  }
  const { length } = prototype.program;
  const effort = length * prototype.maxstacksize + 100;
  if (length > MAX_INSTRUCTIONS || effort > MAX_EFFORT || effort * VISITS_PER_EFFORT > JIT.credit)
    return null;
  JIT.credit -= effort * VISITS_PER_EFFORT;
  return (instruction.code = generate(prototype, pc));
}

let generated = 0;

function generate(prototype: Prototype, pc: number): Code | null {
  const { text, data } = translate(prototype, pc);
  const names = [...Object.keys(HELPERS), ...data.map((_, index) => `k${index}`)];
  try {
    // The number keeps two like functions apart. An engine would share their code, and not fold in their constants.
    const make = new Function(...names, `'use strict';return ${text}//${generated++}`);
    return make(...Object.values(HELPERS), ...data) as Code;
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    // This host may not generate code.
    JIT.hotAfter = Infinity;
    return null;
  }
}

/** Runs the Lua function that `frame` has just called, until it returns or the thread yields. */
function runCallee(L: Thread, frame: Frame, room: number): void {
  const { nresults } = L.ci;
  if (L.status === Status.OK) lvm.luaV_execute(L, room);
  if (nresults !== ALL_RESULTS && L.status === Status.OK) L.top = frame.top;
}

const HELPERS = {
  ...RUNTIME,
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

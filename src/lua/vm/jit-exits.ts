// How generated code hands over to the interpreter in the middle of a function.
import { beginCall, tailCall } from './calls';
import { fill } from './cell';
import { closureOf } from './errors';
import { MAX_SPARE } from './jit-runtime';
import { Op } from './opcodes';
import type { Thread } from './thread';

/** A place where generated code stops, just before an instruction. */
export interface SideExit {
  /**
   * - `jump`: to a place that this code does not have, or a loop that is short of fuel.
   * - `assumption`: a type or a shape is not what it was.
   * - `frame`: the code has no frame, and this instruction needs one.
   * - `untried`: the same, for an instruction that had never run, and may yet turn out not to.
   * - `call`: the callee has no frame, and has refused the call or has stopped in its turn.
   */
  readonly cause: 'jump' | 'assumption' | 'frame' | 'untried' | 'call';
  readonly pc: number;
  /** Instructions that have run and are not yet taken off the fuel. */
  readonly uncounted: number;
  /** The register after an open list of values, if there is one. */
  readonly top: number | undefined;
  /** Those that matter and are not on the stack. The code passes each one's payload, after its tag if `kind` is no tag. */
  readonly registers: readonly { readonly register: number; readonly kind: number }[];
  /** How often it has been the innermost to be taken. A time with many frames to make counts as several. */
  cost: number;
}

/** What frameless code gives in place of its number of results, when it has refused the call or has stopped. */
export const UNFINISHED = -1;

/** The frameless calls that have stopped and are yet to be given frames, innermost first. */
const unwound: { exit: SideExit; values: unknown[] }[] = [];

/** Stops frameless code. Its callers all stop too, as far as the first that has a frame, which calls `rebuildFrames`. */
export function unwind(exit: SideExit, ...values: unknown[]): number {
  unwound.push({ exit, values });
  return UNFINISHED;
}

/**
 * Makes the top frame what the interpreter would have at an exit. Then it begins each call that has been unwound, as the
 * interpreter would have, and does the same for that. Gives the innermost exit.
 */
export function rebuildFrames(L: Thread, exit: SideExit, values: unknown[]): SideExit {
  const cost = 1 + (unwound.length >> 3);
  restore(L, exit, values);
  for (let inner; (inner = unwound.pop()); exit = inner.exit) {
    const frame = L.ci;
    const call = closureOf(frame).p.program[frame.l_savedpc++];
    const slot = frame.l_base + call.a;
    L.l_G.fuel--;
    if (call.op === Op.TailCall) tailCall(L, call);
    else beginCall(L, slot, call.b === 0 ? L.top : slot + call.b, call.c - 1);
    restore(L, inner.exit, inner.values);
  }
  // For a while before each checkpoint, all frameless code stops.
  if (L.l_G.fuel > MAX_SPARE) exit.cost += cost;
  return exit;
}

function restore(L: Thread, { pc, uncounted, top, registers }: SideExit, values: unknown[]): void {
  const frame = L.ci;
  let at = 0;
  for (const { register, kind } of registers)
    fill(L.stack[frame.l_base + register], kind < 0 ? (values[at++] as number) : kind, values[at++]);
  if (top !== undefined) L.top = frame.l_base + top;
  frame.l_savedpc = pc;
  L.l_G.fuel -= uncounted;
}

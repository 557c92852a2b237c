// Which registers matter at each instruction: the variables in scope, and the temporaries that are yet to be read.
// Compiled code writes only those to the stack, and a walk of memory or a copy reads only those. So what the others
// hold, which differs between compiled and interpreted code, never shows.
import { closureOf, isLuaFrame } from './errors';
import type { Prototype } from './fengari';
import { Op } from './opcodes';
import type { Instruction } from './program';
import type { Thread } from './thread';

/** A bit for each register. A negative set goes on for ever, as an open list of arguments or results does. */
export type Registers = bigint;

export function holds(registers: Registers, register: number): boolean {
  return ((registers >> BigInt(register)) & 1n) === 1n;
}

/** A negative count means all from `first` up. */
function run(first: number, count = 1): Registers {
  return (count < 0 ? -1n : (1n << BigInt(count)) - 1n) << BigInt(first);
}

/** The registers that matter as each instruction begins. */
export function liveRegisters(prototype: Prototype): Registers[] {
  return (prototype.live ??= analyse(prototype));
}

/** Visits the slots of a stack that matter. The first release also counted what dead registers still held. */
export function forEachLiveSlot({ top, ci, base_ci, l_G }: Thread, visit: (slot: number) => void): void {
  let slot = 0;
  for (let frame = base_ci; frame !== ci && !l_G.isVersion1;) {
    frame = frame.next!;
    if (!isLuaFrame(frame)) continue;
    const live = liveRegisters(closureOf(frame).p)[Math.max(frame.l_savedpc - 1, 0)];
    const end = Math.min(frame.top, frame === ci ? top : frame.next!.funcOff);
    for (; slot < end; slot++) if (slot < frame.l_base || holds(live, slot - frame.l_base)) visit(slot);
  }
  for (; slot < top; slot++) visit(slot);
}

function analyse({ program, locvars }: Prototype): Registers[] {
  const inScope = new Int32Array(program.length + 1);
  for (const { startpc, endpc } of locvars) {
    inScope[startpc]++;
    inScope[endpc]--;
  }
  for (let pc = 1; pc < program.length; pc++) inScope[pc] += inScope[pc - 1];

  // No temporary outlives its statement, so a jump back needs only the variables, and one pass is enough.
  const live = program.map(({ op, a }, pc) =>
    // A `goto` may reach the end of a scope past a variable's declaration.
    run(0, op === Op.Return ? 0 : op === Op.CloseAndJump ? Math.min(a, inScope[pc]) : inScope[pc]),
  );
  for (let pc = program.length - 1; pc >= 0; pc--) {
    const [reads, writes] = effectsOf(program[pc]);
    const after = successorsOf(program[pc], pc).reduce((all, next) => all | live[next], 0n);
    live[pc] |= reads | (after & ~writes);
  }
  return live;
}

/** Where the function may go on after an instruction. */
export function successorsOf({ op, c, target }: Instruction, pc: number): number[] {
  if (op >= Op.Equal && op <= Op.TestSet) return [target, pc + 2];
  switch (op) {
    case Op.Return:
      return [];
    case Op.Jump:
    case Op.CloseAndJump:
      return [target];
    case Op.LoadBoolean:
      return [c === 0 ? pc + 1 : pc + 2];
    case Op.ForPrepare:
      return [pc + 1, target + 1];
    case Op.ForLoop:
    case Op.IteratorLoop:
      return [pc + 1, target];
    case Op.IteratorCall:
      return [pc + 1, pc + 2, target];
    default:
      return [pc + 1];
  }
}

function effectsOf({ op, a, b, c, left, right }: Instruction): [reads: Registers, writes: Registers] {
  const operands = (): Registers => (left ? 0n : run(b)) | (right ? 0n : run(c));
  switch (op) {
    case Op.LoadConstant:
    case Op.LoadBoolean:
    case Op.GetUpvalue:
    case Op.GetUpvalueField:
    case Op.NewTable:
    case Op.Closure:
      return [0n, run(a)];
    case Op.LoadNil:
      return [0n, run(a, b + 1)];
    case Op.Move:
    case Op.Negate:
    case Op.BitNot:
    case Op.Not:
    case Op.Length:
    case Op.TestSet:
      return [run(b), run(a)];
    case Op.GetUpvalueTable:
      return [right ? 0n : run(c), run(a)];
    case Op.Self:
      return [operands(), run(a, 2)];
    case Op.SetUpvalue:
    case Op.Test:
    case Op.MarkToClose:
      return [run(a), 0n];
    case Op.SetTable:
    case Op.SetField:
      return [run(a) | operands(), 0n];
    case Op.SetUpvalueTable:
    case Op.SetUpvalueField:
    case Op.Equal:
    case Op.Less:
    case Op.LessOrEqual:
      return [operands(), 0n];
    case Op.Concat:
      return [run(b, c - b + 1), run(a)];
    case Op.Jump:
    case Op.CloseAndJump:
      return [0n, 0n];
    case Op.Call:
    case Op.TailCall:
      return [run(a, b || -1), run(a, -1)];
    case Op.Return:
      return [run(a, b - 1), 0n];
    case Op.ForPrepare:
    case Op.ForLoop:
      return [run(a, 3), run(a + 3)];
    case Op.IteratorCall:
      return [run(a, 3), run(a + 4, -1)];
    case Op.IteratorLoop:
      return [run(a + 2), 0n];
    case Op.SetList:
      return [run(a, b === 0 ? -1 : b + 1), 0n];
    case Op.Vararg:
      return [0n, run(a, b - 1)];
    default:
      return [operands(), run(a)];
  }
}

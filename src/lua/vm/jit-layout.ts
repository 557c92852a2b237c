// JavaScript has no `goto`. So a jump back continues a labelled loop, and a jump forward breaks out of a labelled block
// that ends at its target.
import { successorsOf } from './liveness';
import { Op } from './opcodes';
import type { Instruction } from './program';

export interface Layout {
  /** The last instruction of each loop, by its first. */
  readonly loops: ReadonlyMap<number, number>;
  /** For each target of a forward jump, the head of the innermost loop around it, or -1. Its block starts there. */
  readonly blocks: ReadonlyMap<number, number>;
}

/** Whether this is the jump with which a generic `for` begins, to its last two instructions. */
export function beginsGenericFor(program: Instruction[], pc: number): boolean {
  const { op, target } = program[pc];
  return op === Op.Jump && program[target].op === Op.IteratorCall && program[target].target === pc + 1;
}

/** Of a function from one of its instructions on. */
export function layoutOf(program: Instruction[], entry: number): Layout {
  const jumps = program.flatMap((instruction, from) =>
    from < entry ? [] : successorsOf(instruction, from).map((to) => ({ from, to })),
  );
  const loops = new Map<number, number>();
  for (const { from, to } of jumps) if (to <= from && to >= entry) loops.set(to, from);
  const heads = [...loops.keys()].sort((x, y) => y - x);
  // With `goto`, loops can overlap. The outer one is stretched.
  for (const head of heads) {
    for (const inner of heads.toReversed()) {
      const end = loops.get(head)!;
      if (inner > head && inner <= end) loops.set(head, Math.max(end, loops.get(inner)!));
    }
  }
  const targets = jumps.flatMap(({ from, to }) => {
    if (beginsGenericFor(program, from)) return [to, from + 1];
    return to > from + 1 || (to > from && to === program[from].target) ? to : [];
  });
  const loopAround = (pc: number): number => heads.find((head) => head < pc && pc <= loops.get(head)!) ?? -1;
  return { loops, blocks: new Map(targets.map((target) => [target, loopAround(target)])) };
}

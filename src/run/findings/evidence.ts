// Some mistakes raise no error and show only in what a script works out. So now and then one of its ticks is probed, and
// the watchers are given the `Evidence`. Numbers are followed by value: a float that turns up again is the same quantity.
import type { Operand, Operation } from '../../lua';
import { type ScriptController, sourceOf } from '../../script';
import type { SourceLine } from '../../sim';

/** A 32-bit float of an altitude or a speed is this near the true one. */
const SAME_WITHIN = 0.02;

export function isSame(operand: Operand | undefined, value: number): boolean {
  return typeof operand === 'number' && Math.abs(operand - value) < SAME_WITHIN;
}

/** What one script did on one tick. */
export class Evidence {
  constructor(
    readonly script: ScriptController,
    readonly operations: readonly Operation[],
  ) {}

  /** The line of an operation. In a module of another pack that is no help, so it is the line that passed `value` in, if one did. */
  lineOf(operation: Operation, value?: number): SourceLine | null {
    const { chunks, script } = this.script.status;
    const isOwn = ({ chunk }: Operation): boolean => chunks.get(chunk)?.pack === script.pack;
    const passes = (each: Operation): boolean =>
      each.kind === 'call' && isOwn(each) && value !== undefined && each.inputs.includes(value);
    return sourceOf(isOwn(operation) ? operation : this.operations.find(passes), chunks);
  }
}

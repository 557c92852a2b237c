// Lists what a state works out, compares and calls, with the values. Where a `Tracer` shows a run to a person, a `Probe`
// gives it to code that looks for mistakes.
import { isNumberTag, isTruthy, payloadOf, Tag } from '../vm/cell';
import { closureOf, placeOf } from '../vm/errors';
import type { Cell, Frame } from '../vm/fengari';
import type { Observer } from '../vm/global-state';
import type { Native } from '../vm/native';
import { Op } from '../vm/opcodes';
import type { LuaState } from '../vm/state';
import type { Thread } from '../vm/thread';
import type { Place } from '../vm/value';
import { observe } from './observe';

/** A table, a function or a coroutine is `true`, and nil is null. */
export type Operand = number | string | boolean | null;

export interface Operation extends Place {
  /** `order` is `<` or `<=`, with the lesser side first. `test` asks whether a value is true. `copy` loads or moves a number. */
  readonly kind: 'arithmetic' | 'order' | 'equal' | 'test' | 'call' | 'field' | 'copy' | 'return';
  /** The operator, the field, or the library's name for what is called. Empty for a call of a Lua function. */
  readonly name: string;
  readonly inputs: readonly Operand[];
  /** The first result of arithmetic, a field, a copy or a library function. */
  output?: Operand;
}

/** What follows is not listed, so that a heavy script is not slowed. */
const MAX_OPERATIONS = 3000;
const MAX_ARGUMENTS = 8;

const OPERATORS: Partial<Record<Op, string>> = {
  [Op.Add]: '+',
  [Op.Subtract]: '-',
  [Op.Multiply]: '*',
  [Op.Divide]: '/',
  [Op.FloorDivide]: '//',
  [Op.Modulo]: '%',
  [Op.Power]: '^',
};

function operandOf(cell: Cell): Operand {
  if (isNumberTag(cell.type)) return Number(payloadOf(cell));
  if (cell.type === Tag.STRING) return cell.value as string;
  return cell.type === Tag.NIL ? null : isTruthy(cell);
}

/** Follows a state from now until `finish`. The state does just what it would have. */
export class Probe implements Observer {
  private readonly operations: Operation[] = [];
  private readonly stop: () => void;
  /** An operation whose result is in `register` once its frame goes on. */
  private awaited: { operation: Operation; frame: Frame; register: number } | undefined;

  constructor(state: LuaState) {
    this.stop = observe(state, this);
  }

  /** Null if there were too many to list. */
  finish(): Operation[] | null {
    this.stop();
    return this.operations.length < MAX_OPERATIONS ? this.operations : null;
  }

  fault(): void {
    this.awaited = undefined;
  }

  step(L: Thread): void {
    const { awaited, operations } = this;
    const frame = L.ci;
    const at = (register: number): Operand => operandOf(L.stack[frame.l_base + register]);
    if (awaited?.frame === frame) awaited.operation.output = at(awaited.register);
    this.awaited = undefined;
    if (operations.length >= MAX_OPERATIONS) return void this.finish();

    const { op, a, b, c, left, right, key } = closureOf(frame).p.program[frame.l_savedpc - 1];
    const sides = (): Operand[] => [left ? operandOf(left) : at(b), right ? operandOf(right) : at(c)];
    const note = (kind: Operation['kind'], name: string, inputs: Operand[], hasOutput = false): void => {
      const { chunk, line } = placeOf(frame);
      const operation = { kind, name, inputs, chunk, line, output: undefined };
      operations.push(operation);
      if (hasOutput) this.awaited = { operation, frame, register: a };
    };
    switch (op) {
      case Op.Less:
      case Op.LessOrEqual:
        return note('order', '', sides());
      case Op.Equal:
        return note('equal', '', sides());
      case Op.Test:
        return note('test', '', [at(a)]);
      case Op.TestSet:
      case Op.Not:
        return note('test', '', [at(b)]);
      case Op.Negate:
        return note('arithmetic', '*', [-1, at(b)], true);
      case Op.GetField:
        return note('field', key, [], true);
      case Op.Move:
      case Op.LoadConstant:
      case Op.GetUpvalue:
        return note('copy', '', [], true);
      case Op.Return:
        return note('return', '', b > 1 ? [at(a)] : []);
      case Op.Call:
      case Op.TailCall: {
        const callee = L.stack[frame.l_base + a];
        const length = Math.min(b > 0 ? b - 1 : L.top - frame.l_base - a - 1, MAX_ARGUMENTS);
        const inputs = Array.from({ length }, (_, place) => at(a + 1 + place));
        const isNative = callee.type === Tag.NATIVE;
        const keepsResult = op === Op.TailCall || c !== 1;
        return note('call', isNative ? (callee.value as Native).name : '', inputs, isNative && keepsResult);
      }
      default:
        if (OPERATORS[op]) note('arithmetic', OPERATORS[op], sides(), true);
    }
  }
}

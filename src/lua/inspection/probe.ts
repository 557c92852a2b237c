// Lists what a state works out, compares and calls, with the values. Where a `Tracer` shows a run to a person, a `Probe`
// gives it to code that looks for mistakes.
import { isNumberTag, isTruthy, payloadOf, Tag } from '../vm/cell';
import { closureOf, placeOf } from '../vm/errors';
import type { Cell, Frame } from '../vm/fengari';
import type { Observer } from '../vm/global-state';
import type { Native } from '../vm/native';
import { Op } from '../vm/opcodes';
import type { Instruction } from '../vm/program';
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

function operandAt(L: Thread, register: number): Operand {
  return operandOf(L.stack[L.ci.l_base + register]);
}

function sidesOf(L: Thread, { b, c, left, right }: Instruction): Operand[] {
  return [left ? operandOf(left) : operandAt(L, b), right ? operandOf(right) : operandAt(L, c)];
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
    const { awaited } = this;
    const frame = L.ci;
    if (awaited?.frame === frame) awaited.operation.output = operandAt(L, awaited.register);
    this.awaited = undefined;
    if (this.operations.length >= MAX_OPERATIONS) return void this.finish();

    const instruction = closureOf(frame).p.program[frame.l_savedpc - 1];
    const { op, a, b, c, key } = instruction;
    switch (op) {
      case Op.Less:
      case Op.LessOrEqual:
        return this.note(frame, 'order', '', sidesOf(L, instruction));
      case Op.Equal:
        return this.note(frame, 'equal', '', sidesOf(L, instruction));
      case Op.Test:
        return this.note(frame, 'test', '', [operandAt(L, a)]);
      case Op.TestSet:
      case Op.Not:
        return this.note(frame, 'test', '', [operandAt(L, b)]);
      case Op.Negate:
        return this.note(frame, 'arithmetic', '*', [-1, operandAt(L, b)], a);
      case Op.GetField:
        return this.note(frame, 'field', key, [], a);
      case Op.Move:
      case Op.LoadConstant:
      case Op.GetUpvalue:
        return this.note(frame, 'copy', '', [], a);
      case Op.Return:
        return this.note(frame, 'return', '', b > 1 ? [operandAt(L, a)] : []);
      case Op.Call:
      case Op.TailCall: {
        const callee = L.stack[frame.l_base + a];
        const length = Math.min(b > 0 ? b - 1 : L.top - frame.l_base - a - 1, MAX_ARGUMENTS);
        const inputs: Operand[] = [];
        for (let place = 1; place <= length; place++) inputs.push(operandAt(L, a + place));
        if (callee.type !== Tag.NATIVE) return this.note(frame, 'call', '', inputs);
        const keepsResult = op === Op.TailCall || c !== 1;
        return this.note(frame, 'call', (callee.value as Native).name, inputs, keepsResult ? a : undefined);
      }
      default:
        if (OPERATORS[op]) this.note(frame, 'arithmetic', OPERATORS[op], sidesOf(L, instruction), a);
    }
  }

  /** @param register Where its output will be, if it has one. */
  private note(
    frame: Frame,
    kind: Operation['kind'],
    name: string,
    inputs: Operand[],
    register?: number,
  ): void {
    const { chunk, line } = placeOf(frame);
    const operation = { kind, name, inputs, chunk, line, output: undefined };
    this.operations.push(operation);
    if (register !== undefined) this.awaited = { operation, frame, register };
  }
}

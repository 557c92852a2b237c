// Decodes a compiled function for the dispatch loop: constants are looked up, jumps are resolved, and each
// access to a named field gets its own cache.
import { intern } from '../../pack/files/text';
import { bytesOfArray } from './bytes';
import { cellOf, fillInteger, Tag } from './cell';
import type {
  Cell,
  Closure,
  CompiledFunction,
  CompiledInstruction,
  CompilerString,
  Prototype,
} from './fengari';
import type { WatchedWrite } from './field-origins';
import { HELPERS } from './helpers';
import type { Integer } from './integer';
import type { Code } from './jit-runtime';
import { Native } from './native';
import { Op } from './opcodes';
import { POWER_COST } from './operators';
import { Field, MAX_SHARED_KEYS, shapeOf } from './shape';
import { noSlots, type Slots } from './table';

/** In an operand, this bit means a constant and not a register. */
const CONSTANT_BIT = 256;

/** How far to look for the keys of a table constructor. */
const CONSTRUCTOR_REACH = 256;

/** A constructor's list is stored this many items at a time. */
const LIST_BATCH = 50;

const INSTRUCTION_BYTES = 64;

const NO_REGISTERS: number[] = [];

/** One instruction. It is a `Field`, for the key that it names if it names one. */
export class Instruction extends Field {
  // A field that starts out undefined would lose the engine's knowledge that it is always a small integer.
  op = Op.Move;
  a = 0;
  b = 0;
  c = 0;
  /** The operands `b` and `c`, where they are constants. */
  left: Cell | null = null;
  right: Cell | null = null;
  /** Where a jump, or a test that holds, leads. */
  target = 0;
  /** The registers going out of scope that closures may have captured. */
  captured = NO_REGISTERS;
  /** For `NewTable`: a nil for each key of `shape`. */
  blank: Slots | null = null;
  /** For `SetField`, if the host watches its key. */
  watched: WatchedWrite | null = null;

  /** How often the interpreter has come here, at the start of a function or a loop, or after a call. Elsewhere -1. */
  heat = -1;
  /** The rest of the function from here on, once this place is hot. That of the first place is the prototype's `start`. */
  code: Code | null = null;
  // What the instruction has met so far, which decides what its JavaScript assumes.
  /** Arithmetic has given a float, or an integer. */
  gaveFloat = false;
  gaveInteger = false;
  /** The bits that are set in any, and in all, of the tags that it has loaded. They are equal if there was one tag. */
  anyTag = 0;
  everyTag = -1;
  /** How often it has called, or been left to `perform`. */
  runs = 0;
  /** What it last called: a native function, or a Lua function that might do without a frame. */
  native: Native | null = null;
  called: Prototype | null = null;
  /** A second cache of its key, for the table that the first inherits from. */
  inherited: Field | null = null;
  /** The dispatch loop has left it to `perform`. */
  wasUnusual = false;
  /** How often its JavaScript has assumed wrongly. */
  setbacks = 0;

  constructor({ opcode, A, B, C }: CompiledInstruction, key = '') {
    super(key);
    this.op = opcode;
    this.a = A;
    this.b = B;
    this.c = C;
  }

  noteCallee({ type, value }: Cell): void {
    const called = type === Tag.CLOSURE ? (value as Closure).p : null;
    this.called = called?.needsFrame === false ? called : null;
    if (type !== Tag.NATIVE) this.native = null;
    else if (this.native?.body !== (value as Native).body) {
      // Its cells belong to one state, which this must not keep alive.
      const { name, body, cells } = value as Native;
      this.native = cells ? new Native(name, body) : (value as Native);
    }
  }
}

/** @param isFile False for what a script compiles as it runs. Nothing may keep that alive, so it is never a known callee. */
export function decode(
  compiled: CompiledFunction,
  chunk: string,
  names: Iterator<string>,
  isFile: boolean,
): Prototype {
  const { code, k, lineinfo, upvalues, locvars, numparams, is_vararg, maxstacksize, linedefined } = compiled;
  const decoder = new Decoder(compiled);
  const program = code.map((_, pc) => decoder.instructionAt(pc));
  markEntries(program);
  let bytes = INSTRUCTION_BYTES * code.length;
  for (const { type, value } of k)
    if (type === Tag.STRING) bytes += (value as CompilerString).realstring.length;
  // What a call reads comes first, where it lies together in memory.
  // prettier-ignore
  return {
    frameless: null, start: null, resultCount: -1, calls: 0, maxstacksize, numparams, is_vararg, program,
    fuelToRun: program.reduce((sum, { op }) => sum + (MOST_FUEL[op] ?? 1), 0),
    needsFrame: !isFile || is_vararg || decoder.captured.length > 0,
    name: names.next().value as string,
    p: compiled.p.map((inner) => decode(inner, chunk, names, isFile)),
    captured: decoder.captured,
    code, k, lineinfo, upvalues, locvars, linedefined, chunk, bytes, mark: 0, live: null, setbacks: 0,
  };
}

/** What generated code can spend on an instruction without calling out, where that is more than 1. */
const MOST_FUEL: Record<number, number> = {
  [Op.Power]: 1 + POWER_COST,
  [Op.Jump]: 3,
  [Op.Call]: 2,
  [Op.TailCall]: 2,
};

function markEntries(program: Instruction[]): void {
  program[0].heat = 0;
  program.forEach(({ op, target }, pc) => {
    if (op === Op.Call) program[pc + 1].heat = 0;
    else if (target <= pc) program[target].heat = 0;
  });
}

function constantOf({ type, value }: Cell): Cell {
  if (type === Tag.INTEGER) return fillInteger(cellOf(), value as Integer);
  if (type !== Tag.STRING) return cellOf(type, value);
  const bytes = bytesOfArray((value as CompilerString).realstring);
  return cellOf(Tag.STRING, intern(bytes));
}

class Decoder {
  private readonly code: CompiledInstruction[];
  private readonly constants: Cell[];
  readonly captured: number[];

  constructor(prototype: CompiledFunction) {
    this.code = prototype.code;
    this.constants = prototype.k.map(constantOf);
    const upvalues = prototype.p.flatMap((inner) => inner.upvalues);
    this.captured = [...new Set(upvalues.filter(({ instack }) => instack).map(({ idx }) => idx))];
  }

  instructionAt(pc: number): Instruction {
    const compiled = this.code[pc];
    const { opcode, A, B, C, Bx, sBx } = compiled;
    const isGet = opcode === Op.GetTable || opcode === Op.GetUpvalueTable || opcode === Op.Self;
    const isSet = opcode === Op.SetTable || opcode === Op.SetUpvalueTable;
    const key = isGet ? this.nameAt(C) : isSet ? this.nameAt(B) : undefined;
    const instruction = new Instruction(compiled, key);
    const isTest = opcode >= Op.Equal && opcode <= Op.TestSet;

    if (isGet || isSet || isTest || (opcode >= Op.Add && opcode <= Op.ShiftRight)) {
      instruction.left = this.constantAt(B);
      instruction.right = this.constantAt(C);
    }
    if (isTest) {
      // A test is always followed by a jump, which it takes itself unless there is something to close.
      const jump = this.code[pc + 1];
      instruction.target = jump.A === 0 ? pc + 2 + jump.sBx : pc + 1;
    }

    switch (opcode) {
      case Op.GetTable:
        if (key !== undefined) instruction.op = Op.GetField;
        break;
      case Op.GetUpvalueTable:
        if (key !== undefined) instruction.op = Op.GetUpvalueField;
        break;
      case Op.SetTable:
        if (key !== undefined) instruction.op = Op.SetField;
        break;
      case Op.SetUpvalueTable:
        if (key !== undefined) instruction.op = Op.SetUpvalueField;
        break;
      case Op.LoadConstant:
      case Op.LoadFarConstant: {
        const constant = this.constants[opcode === Op.LoadConstant ? Bx : this.code[pc + 1].Ax];
        instruction.op = Op.LoadConstant;
        instruction.left = HELPERS.get(constant.value) ?? constant;
        break;
      }
      case Op.NewTable:
        this.shapeConstructor(instruction, pc);
        break;
      case Op.SetList:
        instruction.c = ((C || this.code[pc + 1].Ax) - 1) * LIST_BATCH + 1;
        break;
      case Op.Closure:
        instruction.b = Bx;
        break;
      case Op.Jump:
        instruction.target = pc + 1 + sBx;
        if (A === 0) break;
        instruction.op = Op.CloseAndJump;
        instruction.a = A - 1;
        instruction.captured = this.captured.filter((register) => register >= A - 1);
        break;
      case Op.ForLoop:
      case Op.ForPrepare:
      case Op.IteratorLoop:
        instruction.target = pc + 1 + sBx;
        break;
      case Op.IteratorCall:
        instruction.target = pc + 2 + this.code[pc + 1].sBx;
        break;
      case Op.Return:
      case Op.TailCall:
        instruction.captured = this.captured;
        break;
      case Op.ExtraArgument:
        instruction.op = Op.Jump;
        instruction.a = 0;
        instruction.target = pc + 1;
        break;
    }
    return instruction;
  }

  private constantAt(operand: number): Cell | null {
    return operand & CONSTANT_BIT ? this.constants[operand - CONSTANT_BIT] : null;
  }

  private nameAt(operand: number): string | undefined {
    const constant = this.constantAt(operand);
    return constant?.type === Tag.STRING ? (constant.value as string) : undefined;
  }

  /** Gives a new table the keys that its constructor is about to set, so that it is allocated once. */
  private shapeConstructor(instruction: Instruction, pc: number): void {
    // The compiler's count of keys is a small float, exact up to 16 and rounded up beyond.
    const { a, c } = instruction;
    let left = Math.min(c < 8 ? c : ((c & 7) + 8) << ((c >> 3) - 1), MAX_SHARED_KEYS);
    const keys = new Set<string>();
    for (const { opcode, A, B } of left > 0 ? this.code.slice(pc + 1, pc + CONSTRUCTOR_REACH) : []) {
      if (opcode !== Op.SetTable || A !== a) continue;
      const key = this.nameAt(B);
      if (key === undefined) break;
      keys.add(key);
      if (--left === 0) break;
    }
    instruction.shape = shapeOf([...keys]);
    instruction.blank = noSlots();
    for (let count = 0; count < keys.size; count++) instruction.blank.push(Tag.NIL, null);
  }
}

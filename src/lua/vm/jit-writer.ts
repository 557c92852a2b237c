// Writes the JavaScript of one Lua function, for jit-opcodes.ts and jit-calls.ts. It keeps track of where each
// register's value is and what is known of its type, along every path, and counts instructions.
//
// The text is made of fixed words and numbers of our own. All that comes from the script is passed in as `k0`, `k1`…
// Other names: `L` is the thread, `G` its global state, `F` the frame, `S` the stack, `b` the frame's base, `U` the
// upvalues, and `c`, `o`, `s`, `t` and `v` are scratch. Frameless code has no `F` or `S`.
import { payloadOf, Tag } from './cell';
import type { Cell, Prototype } from './fengari';
import type { SideExit } from './jit-exits';
import { type Layout, layoutOf } from './jit-layout';
import {
  ANY,
  type Check,
  conditionOf,
  inCell,
  isNumeric,
  isSame,
  join,
  NUMBER,
  type Operand,
  operand,
  PARAMETER,
  payload,
  type Register,
  store,
  UNKNOWN,
  widen,
} from './jit-operands';
import { Exit } from './jit-runtime';
import { holds, liveRegisters, type Registers } from './liveness';
import type { Instruction } from './program';
import type { Shape } from './shape';

const { INTEGER } = Tag;

/** A function whose code has been given up this often assumes nothing more. */
const MAX_SETBACKS = 16;

/**
 * A function that has called out on more than this share of its calls keeps its frame. It is generous, since so far it
 * may have seen only the start of a flight, and jit.ts takes the code back if it does stop often.
 */
const OFTEN = 1 / 16;

export interface Translation {
  readonly text: string;
  /** What the text calls `k0`, `k1` and so on. */
  readonly data: unknown[];
  /** True if frameless code was asked for, and would stop too often to be of use. The text is then not whole. */
  readonly needsFrame: boolean;
  /** Of frameless code: see `Prototype`. */
  readonly resultCount: number;
}

export class Writer {
  /** The instruction being written. */
  pc = 0;
  /** The register after an open list of results, if the list's length is known here and `L.top` has not been set. */
  top: number | undefined;
  /** Of the returns that frameless code has. */
  readonly resultCounts = new Set<number>();

  private text = '';
  private data: unknown[] = [];
  private needsFrame = false;
  /** Where the text has got to. It differs from `pc` while an instruction is written out of its place. */
  private position = 0;
  /** Null where no path leads. The upvalues follow the registers, so that they too are fetched once. */
  private registers: Register[] | null = null;
  /** Instructions that have run since `G.fuel` was brought up to date. */
  private uncounted = 0;
  private readonly live: Registers[];
  private readonly loops: Layout['loops'];
  private readonly blocks: Layout['blocks'];
  /** What all the paths to a target agree on. */
  private readonly joins = new Map<number, Register[]>();
  private isSettled = false;

  constructor(
    readonly prototype: Prototype,
    private readonly entry: number,
    readonly isFrameless: boolean,
  ) {
    this.live = liveRegisters(prototype);
    ({ loops: this.loops, blocks: this.blocks } = layoutOf(prototype.program, entry));
  }

  /** The function is written again until what is known at each join stops changing. */
  write(writeHead: () => string, writeInstruction: () => void): Translation {
    const { maxstacksize, upvalues, numparams } = this.prototype;
    const passed = this.isFrameless ? numparams : 0;
    while (!this.isSettled && !this.needsFrame) {
      Object.assign(this, { isSettled: true, text: '', data: [], uncounted: 0 });
      this.registers = Array<Register>(maxstacksize + upvalues.length)
        .fill(UNKNOWN)
        .fill(PARAMETER, 0, passed);
      this.writeBody(writeInstruction);
    }
    const head = writeHead();
    const variables = this.span(0, maxstacksize + upvalues.length)
      .flatMap((r) => (r < passed ? [`n${r}`] : [`t${r}`, `n${r}`, `v${r}`]))
      .filter((name) => head.includes(`${name}=`) || this.text.includes(`${name}=`));
    const text = `(${head}var ${['c,o,s,t,v', ...variables].join()};${this.text}})`;
    const [resultCount = -1] = this.resultCounts.size === 1 ? this.resultCounts : [];
    return { text, data: this.data, needsFrame: this.needsFrame, resultCount };
  }

  private writeBody(writeInstruction: () => void): void {
    const openLoops: number[] = [];
    this.openBlocks(-1);
    for (let pc = this.entry; pc < this.prototype.program.length && !this.needsFrame; pc++) {
      this.position = pc;
      if (this.blocks.has(pc) || this.loops.has(pc)) {
        if (this.registers) this.emit(this.arrive(pc));
        if (this.blocks.has(pc)) this.emit('}');
        this.registers = this.joins.get(pc)?.slice() ?? null;
        this.uncounted = 0;
      }
      if (this.loops.has(pc)) {
        openLoops.push(pc);
        this.emit(`L${pc}:for(;;){`);
        if (this.registers) this.emit(`if(G.fuel<${this.spare})${this.sideExit('jump', pc)}`);
        this.openBlocks(pc);
      }
      if (this.registers) {
        this.emit('\n');
        this.begin(pc);
        writeInstruction();
      }
      while (this.loops.get(openLoops.at(-1)!) === pc) this.emit(`break L${openLoops.pop()}}`);
    }
  }

  private openBlocks(loop: number): void {
    const targets = [...this.blocks].filter(([, head]) => head === loop).map(([target]) => target);
    for (const target of targets.sort((x, y) => y - x)) this.emit(`B${target}:{`);
  }

  /** Moves on to an instruction, and counts it. */
  begin(pc: number): void {
    this.pc = pc;
    this.uncounted++;
  }

  emit(text: string): void {
    this.text += text;
  }

  /** The name by which the text knows a value. */
  name(value: unknown): string {
    const known = this.data.findIndex((other) => Object.is(other, value));
    return `k${known < 0 ? this.data.push(value) - 1 : known}`;
  }

  mayAssume({ setbacks }: Instruction, allowed = 0): boolean {
    return setbacks <= allowed && this.prototype.setbacks < MAX_SETBACKS;
  }

  // Registers.

  /** The registers from `first` up to `end`, or to the last. */
  span(first: number, end = this.prototype.maxstacksize): number[] {
    return Array.from({ length: end - first }, (_, offset) => first + offset);
  }

  private isUpvalue(register: number): boolean {
    return register >= this.prototype.maxstacksize;
  }

  private cellOf(register: number): string {
    return this.isUpvalue(register) ? `U[${register - this.prototype.maxstacksize}]` : `S[b+${register}]`;
  }

  readUpvalue(index: number): Operand {
    return this.read(this.prototype.maxstacksize + index);
  }

  setUpvalue(index: number, from: Operand): void {
    const register = this.prototype.maxstacksize + index;
    this.emit(store(this.cellOf(register), from));
    this.assign(register, from);
    this.amend(register, { isSaved: true });
  }

  /** Any other function may have set them. */
  forgetUpvalues(): void {
    this.registers!.fill(UNKNOWN, this.prototype.maxstacksize);
  }

  /** The constant if there is one, or else the register, which is fetched from the stack once. */
  read(register: number, constant: Cell | null = null): Operand {
    if (constant) return operand(constant.type, this.name(payloadOf(constant)));
    const { home, kind } = this.registers![register];
    if (home === 'stack' && !this.isCaptured(register)) {
      this.emit(`c=${this.cellOf(register)};`);
      this.assign(register, inCell('c', kind));
      this.amend(register, { isSaved: true });
    }
    return this.pass(register);
  }

  /** The register where it is, for a use that will as a rule find it on the stack. */
  pass(register: number): Operand {
    this.amend(register, { shape: undefined });
    return this.peek(register);
  }

  /** The same, for a use that shows a new table to no one. */
  peek(register: number): Operand {
    const { home, kind } = this.registers![register];
    if (home === 'stack') return inCell(this.cellOf(register), kind, register);
    const number = `${home === 'pair' ? 'v' : 'n'}${register}`;
    return { kind, tag: kind < 0 ? `t${register}` : `${kind}`, number, value: `v${register}`, register };
  }

  shapeIn(register: number): Shape | undefined {
    return this.registers![register].shape;
  }

  assign(register: number, from: Operand, shape?: Shape): void {
    const { kind, tag, number, value } = from;
    if (this.isCaptured(register)) return this.assignOnStack(register, from);
    const home = kind === ANY && number !== value ? 'triple' : 'pair';
    this.emit(
      home === 'pair' ? `v${register}=${payload(from)};` : `n${register}=${number};v${register}=${value};`,
    );
    this.emit(`t${register}=${tag};`);
    this.registers![register] = { home, isSaved: false, kind, shape };
  }

  /** For a register that the interpreter's code may be about to read, though it is not yet live. */
  assignOnStack(register: number, from: Operand): void {
    if (this.isFrameless) return this.assign(register, from);
    this.emit(store(`S[b+${register}]`, from));
    this.registers![register] = this.isCaptured(register) ? UNKNOWN : { ...UNKNOWN, kind: from.kind };
  }

  private amend(register: number, changes: Partial<Register>): void {
    this.registers![register] = { ...this.registers![register], ...changes };
  }

  /** Notes that these registers have been set on the stack. */
  forget(first: number, count = Infinity): void {
    this.registers?.fill(UNKNOWN, first, Math.min(first + count, this.prototype.maxstacksize));
  }

  /** Any call may change a register that a closure has captured, so it never leaves the stack. */
  private isCaptured(register: number): boolean {
    return this.prototype.captured.includes(register);
  }

  /** The registers that matter at an instruction and are not on the stack. */
  private offStack(pc: number): number[] {
    return this.registers!.flatMap(({ isSaved }, r) => (!isSaved && holds(this.live[pc], r) ? [r] : []));
  }

  // Checks.

  /** That a value has this tag, or is a `NUMBER`. */
  is({ kind, tag, register }: Operand, wanted: number): Check {
    if (kind === wanted || (wanted === NUMBER && isNumeric(kind))) return '';
    if (kind !== ANY && !(kind === NUMBER && isNumeric(wanted))) return 'false';
    return {
      text: wanted === NUMBER ? `(${tag}|16)===${INTEGER}` : `${tag}===${wanted}`,
      register,
      kind: wanted,
    };
  }

  /** Goes on if the checks pass. If not, this code is given up, and the interpreter takes the instruction. */
  assume(checks: Check[]): void {
    const condition = conditionOf(checks);
    if (condition !== 'true') this.emit(`if(!(${condition}))${this.sideExit('assumption')}`);
    for (const check of checks) {
      if (typeof check === 'string' || check.register === undefined || this.isCaptured(check.register))
        continue;
      this.amend(check.register, { kind: check.kind });
    }
  }

  /** Writes the usual case, with the instruction in full for when the checks fail. Both may set a register. */
  orInFull(checks: Check[], usual: string, register?: number, result?: Operand): void {
    if (this.isFrameless) {
      this.emit(`if(!(${conditionOf(checks)}))${this.sideExit('frame')}${usual}`);
      return result && this.assign(register!, result);
    }
    const [before, { uncounted, top }] = [this.registers!.slice(), this];
    const setResult = (from: Operand): void => this.assign(register!, operand(ANY, payload(from), from.tag));
    this.emit(`if(${conditionOf(checks)}){${usual}`);
    if (result) setResult(result);
    const after = this.registers;
    this.registers = before;
    this.emit('}else{');
    this.inFull();
    this.emit(`G.fuel+=${uncounted};`);
    if (result && !this.isCaptured(register!)) setResult(inCell(`S[b+${register}]`));
    this.emit('}');
    Object.assign(this, { registers: after, uncounted, top });
    this.forgetUpvalues();
  }

  // Leaving the function's own text.

  /** Makes the frame just what the interpreter would have as it performs this instruction. */
  save(): void {
    for (const register of this.offStack(this.pc)) {
      this.emit(store(`S[b+${register}]`, this.peek(register)));
      this.amend(register, { isSaved: true });
    }
    if (this.top !== undefined) this.emit(`L.top=b+${this.top};`);
    this.top = undefined;
    this.emit(`F.l_savedpc=${this.pc + 1};`);
    this.settleCount();
  }

  /** Calls a function of jit-runtime.ts, which may run any Lua, raise an error or yield. Frameless code ends here. */
  callOut(call: string): void {
    if (this.isFrameless) {
      const { runs } = this.prototype.program[this.pc];
      this.needsFrame ||= runs > OFTEN * this.prototype.calls;
      this.emit(this.sideExit(runs === 0 ? 'untried' : 'frame'));
      return this.end();
    }
    this.save();
    this.emit(`${call};if(G.fuel<${this.spare}||L.status!==0)return ${Exit.STOPPED};`);
    this.forgetUpvalues();
  }

  inFull(): void {
    this.callOut(`perform(L,${this.name(this.prototype.program[this.pc])})`);
  }

  count(instructions = this.uncounted): string {
    return instructions === 0 ? '' : `G.fuel-=${instructions};`;
  }

  /** Brings `G.fuel` up to date. */
  settleCount(): void {
    this.emit(this.count());
    this.uncounted = 0;
  }

  /** Takes one instruction off the count. */
  refund(): void {
    this.uncounted--;
  }

  /** The fuel that there must be wherever the code looks at it. */
  get spare(): string {
    return this.isFrameless ? 'spare' : `${this.prototype.fuelToRun}`;
  }

  /** The statement that hands over to the interpreter, before this instruction or at the end of a jump. */
  sideExit(cause: SideExit['cause'], pc = this.pc): string {
    const { top, isFrameless } = this;
    const uncounted = cause === 'jump' ? this.uncounted : this.uncounted - 1;
    const operands = this.offStack(pc).map((register) => this.peek(register));
    if (cause === 'jump' && !isFrameless && operands.length === 0 && top === undefined)
      return `{F.l_savedpc=${pc};${this.count()}return ${Exit.MOVED}}`;
    const registers = operands.map(({ register, kind }) => ({ register: register!, kind }));
    const exit: SideExit = { cause, pc, uncounted, top, registers, cost: 0 };
    const values = operands.map((from) => `${from.kind < 0 ? `,${from.tag}` : ''},${payload(from)}`);
    return `return ${isFrameless ? 'unwind(' : 'leave(L,'}k${this.data.push(exit) - 1}${values.join('')});`;
  }

  // Jumps.

  /** Jumps if the condition holds. `onTheWay` writes what happens only then. */
  jumpIf(condition: string, target: number, onTheWay?: () => void): void {
    if (!this.registers) return;
    const [registers, { uncounted }] = [this.registers.slice(), this];
    this.emit(`if(${condition}){`);
    onTheWay?.();
    this.jump(target);
    this.emit('}');
    Object.assign(this, { registers, uncounted });
  }

  jump(target: number): void {
    if (!this.registers) return;
    const from = this.position;
    const isInReach = target > from ? this.blocks.get(target)! <= from : target >= this.entry;
    this.needsFrame ||= this.isFrameless && !isInReach;
    if (!isInReach) this.emit(this.sideExit('jump', target));
    else this.emit(`${this.arrive(target)}${target > from ? 'break B' : 'continue L'}${target};`);
    this.end();
  }

  get isReached(): boolean {
    return this.registers !== null;
  }

  /** Nothing follows. */
  end(): void {
    this.registers = null;
    this.top = undefined;
  }

  /** Brings the count and the registers into the form that all paths to a target share. */
  private arrive(target: number): string {
    const earlier = this.joins.get(target);
    const joined = this.registers!.map((mine, r) =>
      this.isUpvalue(r) || holds(this.live[target], r) ? join(mine, earlier?.[r] ?? mine) : UNKNOWN,
    );
    if (earlier?.some((was, r) => !isSame(was, joined[r]))) this.isSettled = false;
    this.joins.set(target, joined);
    const saved = this.offStack(target).filter((register) => joined[register].isSaved);
    if (saved.length > 0 && this.isFrameless) this.needsFrame = true;
    const widened = joined.flatMap(({ home }, r) =>
      home === 'triple' && this.registers![r].home === 'pair' ? widen(this.peek(r)) : [],
    );
    const stores = saved.map((register) => store(this.cellOf(register), this.peek(register)));
    return [this.count(), ...stores, ...widened].join('');
  }
}

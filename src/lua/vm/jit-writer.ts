// Writes the JavaScript of one Lua function, for jit-opcodes.ts. It keeps track of where each register's value is and
// what is known of its type, counts instructions, and turns jumps into labelled blocks and loops.
//
// The text is made of fixed words and numbers of our own. All that comes from the script is passed in as `k0`, `k1`…
// Other names: `L` is the thread, `G` its global state, `F` the frame, `S` the stack, `b` the frame's base, `U` the
// upvalues, and `c`, `o`, `s`, `t` and `v` are scratch.
import { payloadOf, Tag } from './cell';
import type { Cell, Prototype } from './fengari';
import { Exit, fuelToRun } from './jit-runtime';
import { holds, liveRegisters, type Registers, successorsOf } from './liveness';
import type { Shape } from './shape';

const { FLOAT, INTEGER } = Tag;

/** What is known of a value: its tag, or one of these. `NUMBER` is a float or a safe integer. */
export const [NUMBER, ANY] = [-1, -2];

export function isNumeric(kind: number): boolean {
  return kind === NUMBER || kind === FLOAT || kind === INTEGER;
}

/** A value, as expressions for the three fields of a `Cell`. */
export interface Operand {
  kind: number;
  tag: string;
  number: string;
  value: string;
  /** The register that it was read from. */
  register: number | undefined;
}

/** A value with one expression for its payload. */
export function operand(kind: number, payload: string, tag = `${kind}`): Operand {
  return { kind, tag, number: payload, value: payload, register: undefined };
}

export function inCell(cell: string, kind = ANY, register?: number): Operand {
  return {
    kind,
    tag: kind < 0 ? `${cell}.type` : `${kind}`,
    number: `${cell}.number`,
    value: `${cell}.value`,
    register,
  };
}

export function payload({ kind, tag, number, value }: Operand): string {
  if (kind === ANY && number !== value) return `((${tag}|16)===${INTEGER}?${number}:${value})`;
  return isNumeric(kind) ? number : value;
}

export function store(cell: string, from: Operand): string {
  const { kind, tag, number, value } = from;
  if (kind !== ANY)
    return `c=${cell};c.${isNumeric(kind) ? 'number' : 'value'}=${payload(from)};c.type=${tag};`;
  return `c=${cell};if(((c.type=${tag})|16)===${INTEGER})c.number=${number};else c.value=${value};`;
}

/**
 * Where register 3 is: in its cell of the stack; in `t3` and `v3`; or, as a copy of a cell whose type is unknown, in
 * `t3`, `n3` and `v3`, which keeps a number unboxed.
 */
type Home = 'stack' | 'pair' | 'triple';

interface Register {
  readonly home: Home;
  /** Whether its cell of the stack has its value, be that its home or not. */
  readonly isSaved: boolean;
  readonly kind: number;
  /** Of a new table that nothing else has seen yet. */
  readonly shape: Shape | undefined;
}

const UNKNOWN: Register = { home: 'stack', isSaved: true, kind: ANY, shape: undefined };

/** A condition, and what it proves of a register. */
export type Check = string | { text: string; register: number | undefined; kind: number };

export class Writer {
  /** What the text calls `k0`, `k1` and so on. */
  readonly data: unknown[] = [];
  /** The instruction being written. */
  pc = 0;
  /** The register after an open list of results, if the list's length is known here and `L.top` has not been set. */
  top: number | undefined;

  private text = '';
  /** Where the text has got to. It differs from `pc` while an instruction is written out of its place. */
  private position = 0;
  /** Null where no path leads. */
  private registers: Register[] | null = null;
  /** Instructions that have run since `G.fuel` was brought up to date. */
  private uncounted = 0;
  private readonly live: Registers[];
  /** The last instruction of each loop, by its first. */
  private readonly loops = new Map<number, number>();
  /** For each target of a forward jump, the head of the innermost loop around it, or -1. */
  private readonly blocks = new Map<number, number>();
  /** What all the paths to a target agree on. */
  private readonly joins = new Map<number, Register[]>();
  private isSettled = false;

  constructor(
    readonly prototype: Prototype,
    private readonly entry: number,
  ) {
    this.live = liveRegisters(prototype);
    const jumps = prototype.program.flatMap((instruction, from) =>
      from < entry ? [] : successorsOf(instruction, from).map((to) => ({ from, to })),
    );
    for (const { from, to } of jumps) if (to <= from && to >= entry) this.loops.set(to, from);
    const heads = [...this.loops.keys()].sort((x, y) => y - x);
    // With `goto`, loops can overlap. The outer one is stretched.
    for (const head of heads) {
      for (const inner of heads.toReversed()) {
        const end = this.loops.get(head)!;
        if (inner > head && inner <= end) this.loops.set(head, Math.max(end, this.loops.get(inner)!));
      }
    }
    for (const { from, to } of jumps) {
      if (to > from + 1 || (to > from && to === prototype.program[from].target))
        this.blocks.set(to, heads.find((head) => head < to && to <= this.loops.get(head)!) ?? -1);
    }
  }

  /** The function's text. It is written again until what is known at each join stops changing. */
  write(prologue: string, writeInstruction: () => void): string {
    const { maxstacksize } = this.prototype;
    while (!this.isSettled) {
      this.isSettled = true;
      this.text = '';
      this.uncounted = 0;
      this.registers = Array<Register>(maxstacksize).fill(UNKNOWN);
      this.writeBody(writeInstruction);
    }
    const variables = Array.from({ length: maxstacksize }, (_, r) => `t${r},n${r},v${r}`)
      .join()
      .split(',')
      .filter((name) => this.text.includes(`${name}=`));
    return `(function(L,F,room,slot,end,wanted){const G=L.l_G,S=L.stack;${prologue}
const b=F.l_base,U=F.func.value.upvals;var ${['c,o,s,t,v', ...variables].join()};${this.text}})`;
  }

  private writeBody(writeInstruction: () => void): void {
    const openLoops: number[] = [];
    this.openBlocks(-1);
    for (let pc = this.entry; pc < this.prototype.program.length; pc++) {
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
        if (this.registers) this.emit(`if(G.fuel<${fuelToRun(this.prototype)})${this.leave('leave', pc)}`);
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

  // Registers.

  /** The constant if there is one, or else the register, which is fetched from the stack once. */
  read(register: number, constant: Cell | null = null): Operand {
    if (constant) return operand(constant.type, this.name(payloadOf(constant)));
    const { home, kind } = this.registers![register];
    if (home === 'stack' && !this.isCaptured(register)) {
      this.emit(`c=S[b+${register}];`);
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
    if (home === 'stack') return inCell(`S[b+${register}]`, kind, register);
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

  assignOnStack(register: number, from: Operand): void {
    this.emit(store(`S[b+${register}]`, from));
    this.registers![register] = this.isCaptured(register) ? UNKNOWN : { ...UNKNOWN, kind: from.kind };
  }

  private amend(register: number, changes: Partial<Register>): void {
    this.registers![register] = { ...this.registers![register], ...changes };
  }

  /** Notes that these registers have been set on the stack. */
  forget(first: number, count = Infinity): void {
    this.registers!.fill(UNKNOWN, first, first + count);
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
    if (condition !== 'true')
      this.emit(`if(!(${condition}))${this.leave('giveUp', this.pc, this.uncounted - 1)}`);
    for (const check of checks) {
      if (typeof check === 'string' || check.register === undefined || this.isCaptured(check.register))
        continue;
      this.amend(check.register, { kind: check.kind });
    }
  }

  /** Writes the usual case, with the instruction in full for when the checks fail. Both may set a register. */
  orInFull(checks: Check[], usual: string, register?: number, result?: Operand): void {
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
    this.emit(`F.l_savedpc=${this.pc + 1};${this.count()}`);
    this.uncounted = 0;
  }

  /** Calls a function of jit-runtime.ts, which may run any Lua, raise an error or yield. */
  callOut(call: string): void {
    this.save();
    this.emit(`${call};if(G.fuel<${fuelToRun(this.prototype)}||L.status!==0)return ${Exit.STOPPED};`);
  }

  inFull(): void {
    this.callOut(`perform(L,${this.name(this.prototype.program[this.pc])})`);
  }

  count(instructions = this.uncounted): string {
    return instructions === 0 ? '' : `G.fuel-=${instructions};`;
  }

  private leave(how: 'leave' | 'giveUp', pc: number, uncounted = this.uncounted): string {
    const values = this.offStack(pc).map((register) => {
      const from = this.peek(register);
      return `,${register},${from.tag},${payload(from)}`;
    });
    if (how === 'leave' && values.length === 0 && this.top === undefined)
      return `{F.l_savedpc=${pc};${this.count(uncounted)}return ${Exit.MOVED}}`;
    return `return ${how}(L,${pc},${uncounted},${this.top ?? -1}${values.join('')});`;
  }

  // Jumps.

  /** Jumps if the condition holds. `onTheWay` writes what happens only then. */
  jumpIf(condition: string, target: number, onTheWay?: () => void): void {
    const [registers, { uncounted }] = [this.registers!.slice(), this];
    this.emit(`if(${condition}){`);
    onTheWay?.();
    this.jump(target);
    this.emit('}');
    Object.assign(this, { registers, uncounted });
  }

  jump(target: number): void {
    const from = this.position;
    const isInReach = target > from ? this.blocks.get(target)! <= from : target >= this.entry;
    if (!isInReach) this.emit(this.leave('leave', target));
    else this.emit(`${this.arrive(target)}${target > from ? 'break B' : 'continue L'}${target};`);
    this.end();
  }

  get isReached(): boolean {
    return this.registers !== null;
  }

  /** Nothing follows. */
  end(): void {
    this.registers = null;
  }

  /** Brings the count and the registers into the form that all paths to a target share. */
  private arrive(target: number): string {
    const earlier = this.joins.get(target);
    const joined = this.registers!.map((mine, r) =>
      holds(this.live[target], r) ? join(mine, earlier?.[r] ?? mine) : UNKNOWN,
    );
    if (earlier?.some((was, r) => !isSame(was, joined[r]))) this.isSettled = false;
    this.joins.set(target, joined);
    const moved = this.offStack(target).filter((register) => joined[register].isSaved);
    return this.count() + moved.map((register) => store(`S[b+${register}]`, this.peek(register))).join('');
  }
}

export function conditionOf(checks: Check[]): string {
  const texts = checks.map((check) => (typeof check === 'string' ? check : check.text));
  return [...new Set(texts)].filter((text) => text !== '').join('&&') || 'true';
}

function join(x: Register, y: Register): Register {
  return {
    home: x.home === y.home ? x.home : 'stack',
    isSaved: x.home !== y.home || (x.isSaved && y.isSaved),
    kind: x.kind === y.kind ? x.kind : isNumeric(x.kind) && isNumeric(y.kind) ? NUMBER : ANY,
    shape: x.shape === y.shape ? x.shape : undefined,
  };
}

function isSame(x: Register, y: Register): boolean {
  return x.home === y.home && x.isSaved === y.isSaved && x.kind === y.kind && x.shape === y.shape;
}

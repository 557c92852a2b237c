// Counts how often each line, condition and function of some chunks runs, over any number of states.
import { Lines } from '../syntax/lines';
import { parse } from '../syntax/parser';
import type { Expression, Node } from '../syntax/tree';
import { type Chunk, compile } from '../vm/compile';
import { closureOf } from '../vm/errors';
import type { Frame, Prototype } from '../vm/fengari';
import type { Observer } from '../vm/global-state';
import { Op } from '../vm/opcodes';
import type { LuaState } from '../vm/state';
import type { Thread } from '../vm/thread';
import { observe } from './observe';

/** A condition, or one operand of an `and` or an `or`, without its `not`. */
export interface Branch {
  readonly line: number;
  readonly column: number;
  /** Its source, on one line. */
  readonly text: string;
  readonly whenTrue: number;
  readonly whenFalse: number;
}

/** Each list is in the order of the source, and holds what never ran too. */
export interface ChunkCoverage {
  readonly lines: readonly { readonly line: number; readonly hits: number }[];
  readonly branches: readonly Branch[];
  readonly functions: readonly { readonly name: string; readonly line: number; readonly calls: number }[];
}

/** By the instruction's place in its function. */
interface Counts {
  readonly runs: Float64Array;
  /** How often a test took its jump. */
  readonly jumps: Float64Array;
  /** How often it did not. A test that raises an error does neither. */
  readonly skips: Float64Array;
  calls: number;
}

function isTest(op: Op): boolean {
  return op >= Op.Equal && op <= Op.TestSet;
}

/** The chunk's own code first. */
function prototypesOf(prototype: Prototype): Prototype[] {
  return [prototype, ...prototype.p.flatMap(prototypesOf)];
}

/** A watched state does, and spends, just what it would have. A clone of it is not watched. */
export class CoverageCounter implements Observer {
  private readonly counts = new Map<Prototype, Counts>();
  /** The tests that have begun. The frame's next instruction shows how each came out. */
  private readonly open = new Map<Frame, number>();
  private prototype: Prototype | undefined;
  private current: Counts | undefined;
  private lastFrame: Frame | undefined;
  private lastOp = Op.Return;

  watch(state: LuaState): void {
    observe(state, this);
  }

  /** Only chunks that have been added are counted. */
  add(chunk: Chunk): void {
    if (this.counts.has(chunk.prototype)) return;
    for (const prototype of prototypesOf(chunk.prototype)) {
      const [runs, jumps, skips] = [0, 1, 2].map(() => new Float64Array(prototype.program.length));
      this.counts.set(prototype, { runs, jumps, skips, calls: 0 });
    }
  }

  step({ ci: frame }: Thread): void {
    const prototype = closureOf(frame).p;
    if (prototype !== this.prototype) {
      this.prototype = prototype;
      this.current = this.counts.get(prototype);
    }
    const counts = this.current;
    const pc = frame.l_savedpc - 1;
    const { op } = prototype.program[pc];
    // A function that starts with a loop comes back to its first instruction without being called.
    let isCall = pc === 0 && !(frame === this.lastFrame && isJump(this.lastOp));
    this.lastFrame = frame;
    this.lastOp = op;
    if (!counts) return;

    const test = this.open.size > 0 ? this.open.get(frame) : undefined;
    if (test !== undefined) {
      this.open.delete(frame);
      (pc === test + 2 ? counts.skips : counts.jumps)[test]++;
      isCall = false;
    }
    counts.runs[pc]++;
    if (isCall) counts.calls++;
    if (isTest(op)) this.open.set(frame, pc);
  }

  fault(): void {
    this.open.clear();
  }

  /** @param source What the chunk was compiled from. */
  coverageOf(chunk: Chunk, source: string): ChunkCoverage {
    this.add(chunk);
    const prototypes = prototypesOf(chunk.prototype);
    const counts = prototypes.map((prototype) => this.counts.get(prototype)!);
    const hitsByLine = new Map<number, number>();
    prototypes.forEach(({ program, lineinfo }, place) =>
      // What the compiler adds at an `end` is no line of the author's: jumps, closures, and the closing return.
      program.slice(0, -1).forEach(({ op }, pc) => {
        if (isJump(op) || op === Op.Closure) return;
        hitsByLine.set(lineinfo[pc], Math.max(hitsByLine.get(lineinfo[pc]) ?? 0, counts[place].runs[pc]));
      }),
    );
    return {
      lines: Array.from(hitsByLine, ([line, hits]) => ({ line, hits })).sort((a, b) => a.line - b.line),
      branches: testsOf(chunk, source).map(({ place, pc, jumpsWhenTrue, line, column, text }) => {
        const [jumps, skips] = [counts[place].jumps[pc], counts[place].skips[pc]];
        const [whenTrue, whenFalse] = jumpsWhenTrue ? [jumps, skips] : [skips, jumps];
        return { line, column, text, whenTrue, whenFalse };
      }),
      functions: prototypes
        .map(({ name, linedefined: line }, place) => ({ name, line, calls: counts[place].calls }))
        .slice(1),
    };
  }
}

function isJump(op: Op): boolean {
  return op === Op.Jump || op === Op.CloseAndJump;
}

// Which condition of the source each test instruction stands for.

interface Test extends Pick<Branch, 'line' | 'column' | 'text'> {
  /** Of its function, among the chunk's. */
  readonly place: number;
  readonly pc: number;
  readonly jumpsWhenTrue: boolean;
}

/** The compiler writes a test once it has read up to `offset`. A null operand is a test that is no choice. */
interface Mark {
  readonly offset: number;
  readonly operand: Expression | null;
}

const COMPARISONS = ['==', '~=', '<', '<=', '>', '>='];
const CONSTANTS = ['nil', 'true', 'false', 'number', 'string', 'table', 'function'];
const MAX_TEXT = 80;

function isLogical(node: Node): boolean {
  return node.kind === 'binary' && (node.operator === 'and' || node.operator === 'or');
}

/** The part of an expression that is tested last, when the whole is tested. */
function lastOperand(expression: Expression): Expression {
  for (let node = expression; ;) {
    if (node.kind === 'parenthesised') node = node.inner;
    else if (node.kind === 'unary' && node.operator === 'not') node = node.operand;
    else if (node.kind === 'binary' && isLogical(node)) node = node.right;
    else return node;
  }
}

/** Whether an expression's truth, and not its value, is what the statement around it uses. */
function isCondition(expression: Expression): boolean {
  let node = expression.parent!;
  while (node.kind === 'parenthesised' || isLogical(node)) node = node.parent!;
  return ['if', 'while', 'repeat'].includes(node.kind) || (node.kind === 'unary' && node.operator === 'not');
}

function marksOf(node: Node): Mark[] {
  const mark = (offset: number, tested: Expression): Mark => {
    const operand = lastOperand(tested);
    return { offset, operand: CONSTANTS.includes(operand.kind) ? null : operand };
  };
  if (node.kind === 'if') return node.clauses.map(({ condition, body }) => mark(body.start, condition));
  if (node.kind === 'while' || node.kind === 'repeat') return [mark(node.condition.end, node.condition)];
  if (node.kind !== 'binary') return [];
  if (COMPARISONS.includes(node.operator)) return [{ offset: node.end, operand: node }];
  if (!isLogical(node)) return [];
  let { left } = node;
  while (left.kind === 'parenthesised') left = left.inner;
  // In `test and this or that`, `this` is a value that is meant never to be false.
  const isChoice = node.operator === 'or' && left.kind === 'binary' && left.operator === 'and';
  return [
    isChoice && !isCondition(node)
      ? { offset: node.right.start, operand: null }
      : mark(node.right.start, left),
  ];
}

const knownTests = new WeakMap<Chunk, Test[]>();

/**
 * The compiler keeps only a line for each instruction. So the source is compiled again with a line break at each
 * mark, which gives the same instructions, and a line of its own to each test.
 */
function testsOf(chunk: Chunk, source: string): Test[] {
  const known = knownTests.get(chunk);
  if (known) return known;
  const text = source.replace(/^\ufeff?(?:#[^\r\n]*)?/, '');
  const lines = new Lines(text);
  const marks = parse(text)
    .nodes.flatMap(marksOf)
    .sort((a, b) => a.offset - b.offset);
  const offsets = [0, ...marks.map(({ offset }) => offset)];
  const spread = compile(
    offsets.map((from, at) => text.slice(from, offsets[at + 1])).join(' \n '),
    chunk.name,
  );
  const markLines = marks.map(({ offset }, at) => lines.lineAt(offset) + at);

  const tests: Test[] = [];
  (spread.ok ? prototypesOf(spread.chunk.prototype) : []).forEach(({ program, lineinfo }, place) => {
    let next = -1;
    program.forEach(({ op, a, c, target }, pc) => {
      // With nothing to jump over, the two ways cannot be told apart.
      if (!isTest(op) || target === pc + 2) return;
      if (next < 0) next = firstFrom(markLines, lineinfo[pc]);
      while (markLines[next] < lineinfo[pc]) next++;
      const operand = marks[next]?.operand;
      if (!operand) return;
      const isInverted = operand.kind === 'binary' && operand.operator === '~=';
      const words = text.slice(operand.start, operand.end).replace(/\s+/g, ' ');
      tests.push({
        place,
        pc,
        jumpsWhenTrue: ((op >= Op.Test ? c : a) !== 0) !== isInverted,
        ...lines.positionAt(operand.start),
        text: words.length > MAX_TEXT ? `${words.slice(0, MAX_TEXT - 1)}…` : words,
      });
    });
  });
  knownTests.set(
    chunk,
    tests.sort((a, b) => a.line - b.line || a.column - b.column),
  );
  return tests;
}

/** The place of the first of some rising numbers that is at least `least`. */
function firstFrom(numbers: readonly number[], least: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numbers[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

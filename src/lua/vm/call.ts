import { bytesOfText, textOfBytes } from './bytes';
import { cellOf, fillInteger, isFunctionTag, isTruthy, NIL_CELL, payloadOf, Tag, typeNameOf } from './cell';
import type { Chunk, LuaError } from './compile';
import { callStack, closureOf, currentPlace, isLuaFrame, nameOfCallee, raise, raiseTop } from './errors';
import { ALL_RESULTS, type Cell, ldo } from './fengari';
import type { Integer } from './integer';
import { describeType } from './metamethods';
import type { Native } from './native';
import { floatOf, integerOf, toNumber } from './numeral';
import { bytesOf } from './operators';
import type { LuaState } from './state';
import type { Table } from './table';
import type { Thread } from './thread';
import { fromHost, type LuaFunction, type LuaValue, type Place, toHost } from './value';

const { NIL, BOOLEAN, FLOAT, INTEGER, STRING, TABLE, CLOSURE } = Tag;

/**
 * A call of a host function, valid until that function returns. Arguments count from 1. A reader converts as Lua's
 * library does, and raises its `bad argument` error otherwise. The results are whatever is pushed.
 */
export class Call<Host = unknown> {
  constructor(readonly thread: Thread) {}

  /** The context that the host passed to the state's `run`, `call` or `resume`. */
  get host(): Host {
    const globalState = this.thread.l_G;
    if (globalState.isDetached)
      this.fail(`'${(this.thread.ci.func.value as Native).name}' cannot be used in a condition`);
    return globalState.host as Host;
  }

  get state(): LuaState<Host> {
    return this.thread.l_G.state as LuaState<Host>;
  }

  /** The number of arguments. */
  get count(): number {
    const frame = this.thread.ci;
    return frame.l_base - frame.funcOff - 1;
  }

  /** Whether the argument is nil or missing. */
  isNil(index: number): boolean {
    return this.cell(index).type === NIL;
  }

  truthy(index: number): boolean {
    return isTruthy(this.cell(index));
  }

  typeName(index: number): string {
    return index > this.count ? 'no value' : typeNameOf(this.cell(index).type);
  }

  value(index: number): LuaValue {
    const cell = this.cell(index);
    return toHost(cell.type, payloadOf(cell));
  }

  number(index: number): number {
    const cell = this.cell(index);
    return (cell.type | 16) === INTEGER ? cell.number : floatOf(this.numberCell(index));
  }

  /** A whole number. One beyond 2⁵³ is rounded: see `exactInteger`. */
  integer(index: number): number {
    const cell = this.cell(index);
    return cell.type === INTEGER ? cell.number : Number(this.exactInteger(index));
  }

  string(index: number): string {
    return textOfBytes(this.bytes(index));
  }

  table(index: number): Table {
    const cell = this.cell(index);
    return cell.type === TABLE ? (cell.value as Table) : this.typeError(index, 'table');
  }

  function(index: number): LuaFunction {
    const cell = this.cell(index);
    return isFunctionTag(cell.type) ? (cell.value as LuaFunction) : this.typeError(index, 'function');
  }

  optionalNumber<Absent>(index: number, absent: Absent): number | Absent {
    return this.isNil(index) ? absent : this.number(index);
  }

  optionalInteger<Absent>(index: number, absent: Absent): number | Absent {
    return this.isNil(index) ? absent : this.integer(index);
  }

  optionalString<Absent>(index: number, absent: Absent): string | Absent {
    return this.isNil(index) ? absent : this.string(index);
  }

  push(value: LuaValue): void {
    fromHost(value, this.thread.nextCell());
  }

  pushFloat(float: number): void {
    const cell = this.thread.nextCell();
    cell.type = FLOAT;
    cell.number = float;
  }

  /** Takes a whole number within 2⁵³, or a BigInt beyond. */
  pushInteger(integer: Integer): void {
    fillInteger(this.thread.nextCell(), typeof integer === 'number' ? integer + 0 : integer);
  }

  pushBoolean(boolean: boolean): void {
    this.thread.push(BOOLEAN, boolean);
  }

  /** Raises a Lua error, led by the caller's chunk and line. */
  fail(message: string): never {
    return this.failWithBytes(bytesOfText(message));
  }

  /** Raises the error of a chunk that did not compile, at that chunk's line. */
  failToCompile({ message, chunk, line, stack }: LuaError): never {
    this.pushBytes(bytesOfText(message));
    return raiseTop(this.thread, { place: { chunk, line }, stack: [...stack, ...callStack(this.thread)] });
  }

  argumentError(index: number, reason: string): never {
    const frame = this.thread.ci;
    const naming = nameOfCallee(frame.previous);
    const name = naming ? textOfBytes(naming.name) : (frame.func.value as Native).name;
    if (naming?.kind === 'method' && --index === 0) this.fail(`calling '${name}' on bad self (${reason})`);
    return this.fail(`bad argument #${index} to '${name}' (${reason})`);
  }

  typeError(index: number, expected: string): never {
    const found = index > this.count ? 'no value' : textOfBytes(describeType(this.thread, this.cell(index)));
    return this.argumentError(index, `${expected} expected, got ${found}`);
  }

  /** Spends some of the script's budget, for work that grows with its arguments. */
  charge(instructions: number): void {
    this.thread.l_G.charge(instructions);
  }

  /** Counts dear work against the script's reserve. `cause` is what the script is told, should that run out. */
  surcharge(instructions: number, cause: string): void {
    this.thread.l_G.surcharge(instructions, cause);
  }

  /** The chunks whose top level is running, outermost first. */
  runningChunks(): string[] {
    const chunks: string[] = [];
    let depth = 0;
    for (let thread: Thread | null = this.thread; thread; thread = thread.resumer) {
      for (let frame = thread.ci; frame !== thread.base_ci; frame = frame.previous, depth++) {
        if (isLuaFrame(frame) && closureOf(frame).p.linedefined === 0) chunks.push(closureOf(frame).p.chunk);
      }
    }
    this.surcharge(2 * depth, 'deep calls');
    return chunks.reverse();
  }

  /** The line of Lua that made this call, be it through `pcall` or the like. */
  caller(): Place | undefined {
    return currentPlace(this.thread);
  }

  /** Runs a chunk in the state's globals, and pushes all that it returns. Its errors pass on to the caller. */
  run(chunk: Chunk): void {
    const { thread } = this;
    thread.push(CLOSURE, thread.l_G.state.load(chunk));
    ldo.luaD_callnoyield(thread, thread.top - 1, ALL_RESULTS);
  }

  // The rest is for the standard library, which works on cells and bytes.

  cell(index: number): Cell {
    const { ci: frame, stack } = this.thread;
    const slot = frame.funcOff + index;
    return slot < frame.l_base ? stack[slot] : NIL_CELL;
  }

  /** An argument that may be nil, but must be there. */
  anyCell(index: number): Cell {
    return index > this.count ? this.argumentError(index, 'value expected') : this.cell(index);
  }

  numberCell(index: number): Cell {
    const cell = this.cell(index);
    if (cell.type === STRING) this.chargeScan(cell.value as string);
    return toNumber(cell) ?? this.typeError(index, 'number');
  }

  exactInteger(index: number): Integer {
    const cell = this.cell(index);
    if (cell.type === INTEGER) return cell.number;
    return (
      integerOf(this.numberCell(index)) ?? this.argumentError(index, 'number has no integer representation')
    );
  }

  bytes(index: number): string {
    return bytesOf(this.thread, this.cell(index)) ?? this.typeError(index, 'string');
  }

  /** Pushes a newly made string, and charges for it. */
  pushBytes(bytes: string): void {
    this.thread.l_G.allocate(bytes.length);
    this.thread.push(STRING, bytes);
  }

  /** Charges for going through a string byte by byte. */
  chargeScan(bytes: string): void {
    this.charge(bytes.length >> 2);
  }

  failWithBytes(message: string): never {
    return raise(this.thread, message, this.thread.ci.previous);
  }

  /** Calls a function, with no yields, and gives its first result. */
  invoke(fn: Cell, ...args: Cell[]): Cell {
    const { thread } = this;
    const slot = thread.top;
    thread.pushCell(fn);
    for (const argument of args) thread.pushCell(argument);
    ldo.luaD_callnoyield(thread, slot, 1);
    thread.top = slot;
    return cellOf(thread.stack[slot].type, payloadOf(thread.stack[slot]));
  }
}

// Raises run-time errors in the words of Lua 5.5. Messages here are bytes.
import { bytesOfArray, bytesOfText } from './bytes';
import { Tag } from './cell';
import { type Cell, type Closure, type Frame, ldebug, lstate } from './fengari';
import { describeType, Event, EVENTS } from './metamethods';
import { Op } from './opcodes';
import { Surcharge } from './surcharges';
import type { Thread } from './thread';
import type { Place, StackFrame } from './value';

/** In instructions, for unwinding. */
const ERROR_COST = 100;

/** A call stack shows this many of a thread's innermost and outermost calls, and no more threads once it is full. */
const INNER_FRAMES = 15;
const OUTER_FRAMES = 5;

/** Where an error was raised. `place` is the line that it blames, which `error(message, 2)` puts further out. */
export interface Origin {
  place: Place | undefined;
  stack: StackFrame[];
}

export function isLuaFrame(frame: Frame): boolean {
  return (frame.callstatus & lstate.CIST_LUA) !== 0;
}

export function closureOf(frame: Frame): Closure {
  return frame.func.value as Closure;
}

export function placeOf(frame: Frame): Place {
  const { chunk, lineinfo } = closureOf(frame).p;
  return { chunk, line: lineinfo[Math.max(frame.l_savedpc - 1, 0)] };
}

/** The line that the innermost Lua function is on. */
export function currentPlace(L: Thread, from = L.ci): Place | undefined {
  for (let frame = from; frame !== L.base_ci; frame = frame.previous) {
    if (isLuaFrame(frame)) return placeOf(frame);
  }
  return undefined;
}

function stackFrameOf(frame: Frame): StackFrame {
  const { chunk, lineinfo, name } = closureOf(frame).p;
  return { chunk, line: lineinfo[Math.max(frame.l_savedpc - 1, 0)], name };
}

/** The Lua calls in progress, on through whoever resumed the thread. It takes no longer for a deep stack. */
export function callStack(L: Thread): StackFrame[] {
  const stack: StackFrame[] = [];
  for (
    let thread: Thread | null = L;
    thread && stack.length < INNER_FRAMES + OUTER_FRAMES;
    thread = thread.resumer
  ) {
    let frame = thread.ci;
    for (
      const end = stack.length + INNER_FRAMES;
      frame !== thread.base_ci && stack.length < end;
      frame = frame.previous
    ) {
      if (isLuaFrame(frame)) stack.push(stackFrameOf(frame));
    }
    const outermost: StackFrame[] = [];
    for (let outer = thread.base_ci; outer !== frame && outermost.length < OUTER_FRAMES;) {
      outer = outer.next!;
      if (isLuaFrame(outer)) outermost.unshift(stackFrameOf(outer));
    }
    stack.push(...outermost);
  }
  return stack;
}

export function originOf(L: Thread, place = currentPlace(L)): Origin {
  const stack = callStack(L);
  return { place: place ?? stack.at(0), stack };
}

/** The frame so many calls out from the running one, or the thread's base. */
export function frameAt(L: Thread, level: number): Frame {
  let frame = L.ci;
  for (; level > 0 && frame !== L.base_ci; level--) frame = frame.previous;
  return frame;
}

/** "chunk:line: " for a Lua function, and nothing for a native one. */
export function prefixOf(frame: Frame): string {
  if (!isLuaFrame(frame)) return '';
  const { chunk, line } = placeOf(frame);
  return `${bytesOfText(chunk)}:${line}: `;
}

/** Raises the value at the top of the stack. */
export function raiseTop(L: Thread, origin = originOf(L)): never {
  L.l_G.charge(ERROR_COST);
  L.l_G.surcharge(Surcharge.error, 'errors');
  L.l_G.errorOrigin = origin;
  L.l_G.errorCount++;
  L.l_G.observer?.fault(L);
  const error = L.stack[L.top - 1];
  if (error.type === Tag.NIL && L.errfunc === 0) {
    error.type = Tag.STRING;
    error.value = '<no error object>';
  }
  return ldebug.luaG_errormsg(L);
}

/** Raises a message, led by the position of a frame: by default, the running one. */
export function raise(L: Thread, message: string, frame = L.ci): never {
  const text = prefixOf(frame) + message;
  L.l_G.allocate(text.length);
  L.push(Tag.STRING, text);
  return raiseTop(L);
}

export interface Naming {
  /** "local", "global", "field", "method" and so on. */
  kind: string;
  name: string;
}

function nameOfRegister(frame: Frame, register: number): Naming | undefined {
  const found = ldebug.getobjname(closureOf(frame).p, frame.l_savedpc - 1, register);
  // Lua takes the name as a C string.
  return found
    ? { kind: bytesOfArray(found.funcname), name: bytesOfArray(found.name).split('\0', 1)[0] }
    : undefined;
}

/** How the source names an operand of the running instruction. */
function nameOfOperand(L: Thread, cell: Cell): Naming | undefined {
  const frame = L.ci;
  if (!isLuaFrame(frame)) return undefined;
  const { p, upvals } = closureOf(frame);
  // Naming reads the function's code up to here.
  L.l_G.charge(frame.l_savedpc >> 1);
  const upvalue = upvals.indexOf(cell);
  if (upvalue >= 0) return { kind: 'upvalue', name: bytesOfArray(p.upvalues[upvalue].name.realstring) };
  for (let register = 0; register < p.maxstacksize; register++) {
    if (L.stack[frame.l_base + register] === cell) return nameOfRegister(frame, register);
  }
  const { left, right } = p.program[frame.l_savedpc - 1];
  const isConstant = cell.type === Tag.STRING && (cell === left || cell === right);
  return isConstant ? { kind: 'constant', name: cell.value as string } : undefined;
}

const EVENTS_BY_OPCODE: Record<number, number> = {
  [Op.GetUpvalueTable]: Event.index,
  [Op.GetTable]: Event.index,
  [Op.Self]: Event.index,
  [Op.SetUpvalueTable]: Event.newindex,
  [Op.SetTable]: Event.newindex,
  [Op.Length]: Event.len,
  [Op.Concat]: Event.concat,
  [Op.Equal]: Event.eq,
  [Op.Less]: Event.lt,
  [Op.LessOrEqual]: Event.le,
  [Op.Jump]: Event.close,
  [Op.Return]: Event.close,
};

/** How a frame's running instruction names the function that it calls. */
export function nameOfCallee(frame: Frame): Naming | undefined {
  if (!isLuaFrame(frame)) return undefined;
  const { opcode, A } = closureOf(frame).p.code[frame.l_savedpc - 1];
  if (opcode === Op.Call || opcode === Op.TailCall) return nameOfRegister(frame, A);
  if (opcode === Op.IteratorCall) return { kind: 'for iterator', name: 'for iterator' };
  const event =
    opcode >= Op.Add && opcode <= Op.BitNot ? Event.add + opcode - Op.Add : EVENTS_BY_OPCODE[opcode];
  return event === undefined ? undefined : { kind: 'metamethod', name: EVENTS[event].key.slice(2) };
}

function inBrackets(naming: Naming | undefined): string {
  return naming ? ` (${naming.kind} '${naming.name}')` : '';
}

export function raiseTypeError(L: Thread, cell: Cell, action: string): never {
  const naming = action === 'call' ? nameOfCallee(L.ci) : nameOfOperand(L, cell);
  return raise(L, `attempt to ${action} a ${describeType(L, cell)} value${inBrackets(naming)}`);
}

export function raiseNotInteger(L: Thread, cell: Cell): never {
  return raise(L, `number${inBrackets(nameOfOperand(L, cell))} has no integer representation`);
}

// The patched fengari (see tools/fengari/edits.js), with types for the parts that we use. Its names are those of
// Lua's C source, and `L` is the running thread throughout.

// @ts-expect-error fengari ships no types.
import patched from 'fengari/patched/index.js';
import type { Code, FramelessCode } from './jit-runtime';
import type { Registers } from './liveness';
import type { Instruction } from './program';
import type { Thread } from './thread';

/** A slot for one value: a register, an upvalue or a constant. fengari calls it a `TValue`. */
export interface Cell {
  /** One of `Tag`. */
  type: number;
  /** The payload of a float or a safe integer. */
  number: number;
  /** The payload of anything else. */
  value: unknown;
  setfrom(other: Cell): void;
  setnilvalue(): void;
}

/** A string inside the compiler. At run time a string is a JavaScript string with one byte to a character. */
export interface CompilerString {
  realstring: Uint8Array;
}

export interface CompiledInstruction {
  opcode: number;
  A: number;
  B: number;
  C: number;
  Bx: number;
  sBx: number;
  Ax: number;
}

/** A function as fengari's compiler gives it. */
export interface CompiledFunction {
  code: CompiledInstruction[];
  k: Cell[];
  p: CompiledFunction[];
  lineinfo: number[];
  upvalues: { name: CompilerString; instack: boolean | number; idx: number }[];
  locvars: { varname: CompilerString; startpc: number; endpc: number }[];
  numparams: number;
  is_vararg: boolean;
  maxstacksize: number;
  linedefined: number;
}

/** The same, ready to run. It is shared by every closure over it, in every state. */
export interface Prototype extends CompiledFunction {
  p: Prototype[];
  /** `code`, decoded for the dispatch loop, at the same positions. */
  program: Instruction[];
  /** The name of its chunk. */
  chunk: string;
  /** See memory.ts. */
  mark: number;
  /** What a call stack calls it. */
  name: string;
  /** The registers that inner functions capture. */
  captured: number[];
  /** What its code and constants count against the memory limit. */
  bytes: number;
  /** See liveness.ts. Null until it is needed. */
  live: Registers[] | null;

  // For the compiling tier.
  /** How often it has been called, in either tier. */
  calls: number;
  start: Code | null;
  frameless: FramelessCode | null;
  needsFrame: boolean;
  /** How many results `frameless` gives; -1 if that varies. */
  resultCount: number;
  /**
   * Generated code looks at the fuel only as it starts, in each round of a loop and after it calls out. It goes on if
   * there is this much, which is more than any path to the next look takes. So only the interpreter ever runs out.
   */
  fuelToRun: number;
  /** How often its generated code has been given up. */
  setbacks: number;
}

export interface Closure {
  id: number;
  p: Prototype;
  /** An open upvalue is the very cell of its register. */
  upvals: Cell[];
}

/** One call in progress. Positions count stack slots. */
export interface Frame {
  func: Cell;
  funcOff: number;
  top: number;
  previous: Frame;
  next: Frame | null;
  /** The first register of a Lua function; for a native one, the slot after its arguments. */
  l_base: number;
  l_code: CompiledInstruction[] | null;
  /** The position after the instruction that is running. */
  l_savedpc: number;
  nresults: number;
  callstatus: number;
  /** Where a suspended call's function is. */
  extra: number;
  /** What finishes a native function after a yield. */
  c_k: Continuation | null;
}

/** fengari's `lua_State`. */
export interface StockThread {
  id: number;
  stack: Cell[];
  top: number;
  stack_last: number;
  ci: Frame;
  base_ci: Frame;
  status: number;
  /** How many calls in progress forbid a yield. */
  nny: number;
  /** How deeply JavaScript and Lua have called each other. */
  nCcalls: number;
  /** The slot of the message handler, or 0. */
  errfunc: number;
  errorJmp: object | null;
}

/** Finishes a native function after a yield, and returns its number of results. */
export type Continuation = (L: Thread, status: number, context: number) => number;

interface Fengari {
  lapi: {
    lua_callk(L: Thread, count: number, wanted: number, context: number, k: Continuation): void;
    lua_pcallk(
      L: Thread,
      count: number,
      wanted: number,
      handler: number,
      context: number,
      k: Continuation,
    ): number;
    lua_load(L: StockThread, read: () => Uint8Array | null, data: null, name: string, mode: string): number;
  };
  ldebug: {
    getobjname(p: Prototype, pc: number, register: number): { name: Uint8Array; funcname: Uint8Array } | null;
    luaG_errormsg(L: Thread): never;
  };
  ldo: {
    luaD_call(L: Thread, slot: number, wanted: number): void;
    luaD_callnoyield(L: Thread, slot: number, wanted: number): void;
    luaD_checkstack(L: Thread, room: number): void;
    luaD_pcall(L: Thread, body: () => void, data: null, slot: number, handler: number): number;
    luaD_precall(L: Thread, slot: number, wanted: number): boolean;
    lua_resume(L: Thread, from: Thread, count: number): number;
    lua_yield(L: Thread, count: number): never;
  };
  lfunc: { luaF_getlocalname(p: Prototype, number: number, pc: number): Uint8Array | null };
  lobject: {
    TValue: new (type: number, value: unknown) => Cell;
    LClosure: new (L: { l_G: { id_counter: number } }, upvalueCount: number) => Closure;
  };
  lstate: {
    lua_State: new (globalState: object) => StockThread;
    CallInfo: new () => Frame;
    lua_newstate(): StockThread;
    CIST_LUA: number;
    CIST_FRESH: number;
    CIST_TAIL: number;
    EXTRA_STACK: number;
  };
  ltm: {
    luaT_callTM(L: Thread, method: Cell, a: Cell, b: Cell, result: Cell, hasResult: 1): void;
    luaT_callbinTM(L: Thread, a: Cell, b: Cell, result: Cell, event: number): boolean;
    luaT_callorderTM(L: Thread, a: Cell, b: Cell, event: number): boolean | null;
  };
  lvm: {
    luaV_execute(L: Thread, room?: number, frame?: Frame): void;
    luaV_finishOp(L: Thread): void;
    luaV_gettable(L: Thread, table: Cell, key: Cell, slot: number): void;
    settable(L: Thread, table: Cell, key: Cell, value: Cell): void;
  };
  hooks: object;
}

export const { lapi, ldebug, ldo, lfunc, lobject, lstate, ltm, lvm, hooks } = patched as Fengari;

export const Status = { OK: 0, YIELD: 1, ERROR: 2, ERROR_IN_HANDLER: 6 } as const;

/** As a number of results: all that there are. */
export const ALL_RESULTS = -1;

import { Call } from './call';
import { cellOf, fill } from './cell';
import { type Cell, ldo, lstate } from './fengari';
import type { GlobalState } from './global-state';

const FIRST_STACK_SIZE = 32;

/** A main stack that has grown beyond this is given back after the call. Growing up to it costs a script nothing. */
export const KEPT_STACK_SIZE = 512;

/** The free slots that fengari promises a native function. */
export const NATIVE_ROOM = 20;

/** A `<close>` variable that is still in scope. */
export interface PendingClose {
  slot: number;
  value: Cell;
}

/** A coroutine, or a state's main thread. */
export class Thread extends lstate.lua_State {
  declare l_G: GlobalState;
  /** What native functions see of the call that is running on this thread. */
  readonly call: Call = new Call(this);
  /** Innermost last. */
  pendingCloses: PendingClose[] = [];
  /** The error that ended it, until `coroutine.close` reports it. */
  fatalError: Cell | null = null;
  /** The thread that waits for it, while it runs. */
  resumer: Thread | null = null;
  /** `nCcalls` as it was last resumed. While that stands, no native function waits on the JavaScript stack. */
  resumedAt = -1;
  /** See memory.ts. */
  mark = 0;

  constructor(globalState: GlobalState) {
    super(globalState);
    this.stack = [];
    this.reset();
  }

  /** Forgets every call in progress. Closures keep the cells that they captured. */
  reset(): void {
    this.stack = Array.from({ length: FIRST_STACK_SIZE }, () => cellOf());
    this.stack_last = FIRST_STACK_SIZE - lstate.EXTRA_STACK;
    this.top = 1;
    this.errfunc = 0;
    this.ci = this.base_ci;
    this.ci.func = this.stack[0];
    this.ci.top = 1 + NATIVE_ROOM;
    this.ci.next = null;
  }

  /** Claims the next slot of the stack, for the caller to fill. */
  nextCell(): Cell {
    if (this.top >= this.stack_last) ldo.luaD_checkstack(this, 1);
    return this.stack[this.top++];
  }

  push(tag: number, payload: unknown): void {
    fill(this.nextCell(), tag, payload);
  }

  pushCell(cell: Cell): void {
    this.nextCell().setfrom(cell);
  }
}

import type { Call } from './call';
import type { Cell } from './fengari';
import type { Table } from './table';
import type { Thread } from './thread';

/** A function written in JavaScript. It reads its arguments from the call and pushes its results, and keeps no state. */
export interface HostFunction<Host = unknown> {
  (call: Call<Host>): void;
  direct?: Direct;
}

/**
 * The same function, for generated code to call with no frame. It must be one that, given arguments of these types,
 * raises no error, charges no instructions and asks the call for nothing but its host.
 */
export interface Direct {
  readonly parameters: readonly ('number' | 'table')[];
  /** How many of them must be given. */
  readonly required: number;
  readonly result: 'float' | 'table';
  readonly surcharge: number;
  readonly run: (call: never, ...payloads: never[]) => number | Table;
}

/** Marks the functions that a generic `for` can step with no call, and the one that yields. */
export const Shortcut = { NONE: 0, NEXT: 1, IPAIRS_STEP: 2, YIELD: 3 } as const;

/** A host function as a Lua value. One without cells is shared by all states. */
export class Native {
  /** The entry that fengari calls. */
  readonly f = enter;
  shortcut: number = Shortcut.NONE;
  /** What `tostring` shows as the address of one with cells. */
  id = 0;
  /** See memory.ts. */
  mark = 0;

  /** @param cells The state of such a function as `gmatch` returns, where a clone finds it. */
  constructor(
    readonly name: string,
    readonly body: HostFunction,
    readonly cells: Cell[] | null = null,
  ) {}
}

function enter(L: Thread): number {
  const frame = L.ci;
  frame.l_base = L.top;
  (frame.func.value as Native).body(L.call);
  return L.top - frame.l_base;
}

// Starts and resumes coroutines, for the library and the host alike.
import { cellOf, copyOf, Tag } from './cell';
import { caughtError, closeAll } from './closing';
import { type Cell, ldo, Status } from './fengari';
import { Surcharge } from './surcharges';
import { Thread } from './thread';

/** A new thread takes as much memory as this many instructions can, and a switch as much time. */
const CREATE_COST = 50;
const RESUME_COST = 30;

/** fengari's limit on nested calls through JavaScript. */
export const MAX_NESTING = 200;

/** Thrown by a coroutine that closes itself, to get back to whoever resumed it. */
export class SelfClose extends Error {}

export function statusOf(thread: Thread): 'running' | 'suspended' | 'normal' | 'dead' {
  if (thread === thread.l_G.running) return 'running';
  if (thread.status === Status.YIELD) return 'suspended';
  if (thread.status !== Status.OK) return 'dead';
  if (thread.ci !== thread.base_ci || thread === thread.l_G.mainthread) return 'normal';
  return thread.top > 1 ? 'suspended' : 'dead';
}

export function createCoroutine(L: Thread, body: Cell): Thread {
  L.l_G.charge(CREATE_COST);
  L.l_G.surcharge(Surcharge.newCoroutine, 'coroutines');
  const coroutine = new Thread(L.l_G);
  coroutine.pushCell(body);
  return coroutine;
}

/**
 * Resumes a coroutine with the slots of `L` from `first` up to `end`. Pushes what it yields or returns, or else
 * gives its error.
 */
export function resume(L: Thread, coroutine: Thread, first: number, end: number): Cell | null {
  const globalState = L.l_G;
  const status = statusOf(coroutine);
  if (status !== 'suspended') {
    return cellOf(Tag.STRING, `cannot resume ${status === 'dead' ? 'dead' : 'non-suspended'} coroutine`);
  }
  if (L.nCcalls + 2 >= MAX_NESTING) return cellOf(Tag.STRING, 'C stack overflow');
  if (coroutine.top + end - first > MAX_STACK) return cellOf(Tag.STRING, 'too many arguments to resume');
  globalState.charge(RESUME_COST + end - first);
  globalState.surcharge(Surcharge.resume, 'coroutines');

  for (let slot = first; slot < end; slot++) coroutine.pushCell(L.stack[slot]);
  globalState.running = coroutine;
  coroutine.resumer = L;
  coroutine.resumedAt = L.nCcalls + 1;
  let outcome: number;
  try {
    outcome = ldo.lua_resume(coroutine, L, end - first);
  } catch (thrown) {
    if (!(thrown instanceof SelfClose)) throw thrown;
    globalState.running = L;
    coroutine.resumer = null;
    coroutine.errorJmp = null;
    return close(L, coroutine);
  }
  globalState.running = L;
  coroutine.resumer = null;

  if (outcome > Status.YIELD) {
    coroutine.fatalError = copyOf(caughtError(coroutine, outcome));
    coroutine.reset();
    return coroutine.fatalError;
  }
  const results = coroutine.ci.funcOff + 1;
  for (let slot = results; slot < coroutine.top; slot++) L.pushCell(coroutine.stack[slot]);
  coroutine.top = results;
  return null;
}

/** Leaves room under fengari's limit on a stack, so that passing arguments cannot overflow it. */
export const MAX_STACK = 399_000;

/** Ends a coroutine and closes its variables. Gives the error that it died of, or that closing raised. */
export function close(L: Thread, coroutine: Thread): Cell | null {
  const error = coroutine.fatalError;
  coroutine.fatalError = null;
  coroutine.status = Status.OK;
  coroutine.reset();
  return closeAll(L, coroutine, 0, error);
}

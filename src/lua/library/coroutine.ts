import type { Call } from '../vm/call';
import { cellOf, fill, Tag } from '../vm/cell';
import { close, createCoroutine, resume, SelfClose, statusOf } from '../vm/coroutines';
import { originOf, prefixOf, raiseTop } from '../vm/errors';
import { ldo } from '../vm/fengari';
import { Native, Shortcut } from '../vm/native';
import type { Thread } from '../vm/thread';
import type { Definitions } from './environment';

function threadAt(call: Call, index: number): Thread {
  const cell = call.cell(index);
  return cell.type === Tag.THREAD ? (cell.value as Thread) : call.typeError(index, 'thread');
}

function threadOrRunning(call: Call): Thread {
  return call.count === 0 ? call.thread : threadAt(call, 1);
}

function create(call: Call): Thread {
  call.function(1);
  return createCoroutine(call.thread, call.cell(1));
}

/** The function that `coroutine.wrap` returns. Its one cell holds the coroutine. */
function resumeWrapped(call: Call): void {
  const L = call.thread;
  const frame = L.ci;
  const coroutine = (frame.func.value as Native).cells![0].value as Thread;
  let error = resume(L, coroutine, frame.funcOff + 1, frame.l_base);
  if (!error) return;
  const origin = coroutine.fatalError ? L.l_G.errorOrigin : originOf(L);
  if (coroutine.fatalError) error = close(L, coroutine)!;
  if (error.type === Tag.STRING) call.pushBytes(prefixOf(frame.previous) + error.value);
  else L.pushCell(error);
  raiseTop(L, origin);
}

const suspend = new Native('coroutine.yield', (call) => ldo.lua_yield(call.thread, call.count));
suspend.shortcut = Shortcut.YIELD;

export const COROUTINE: Definitions = {
  close(call) {
    const coroutine = threadOrRunning(call);
    const status = statusOf(coroutine);
    if (status === 'normal') call.fail('cannot close a normal coroutine');
    if (coroutine === coroutine.l_G.mainthread) call.fail('cannot close main thread');
    if (status === 'running') throw new SelfClose();
    call.charge(20);
    const error = close(call.thread, coroutine);
    call.pushBoolean(!error);
    if (error) call.thread.pushCell(error);
  },

  create(call) {
    call.thread.push(Tag.THREAD, create(call));
  },

  isyieldable(call) {
    const coroutine = threadOrRunning(call);
    const isActive = statusOf(coroutine) === 'running' || statusOf(coroutine) === 'normal';
    call.pushBoolean(!isActive || coroutine.nny === 0);
  },

  resume(call) {
    const L = call.thread;
    const coroutine = threadAt(call, 1);
    const { funcOff, l_base: results } = L.ci;
    call.pushBoolean(true);
    const error = resume(L, coroutine, funcOff + 2, results);
    if (!error) return;
    fill(L.stack[results], Tag.BOOLEAN, false);
    L.pushCell(error);
  },

  running(call) {
    call.thread.push(Tag.THREAD, call.thread);
    call.pushBoolean(call.thread === call.thread.l_G.mainthread);
  },

  status(call) {
    call.thread.push(Tag.STRING, statusOf(threadAt(call, 1)));
  },

  wrap(call) {
    call.thread.push(Tag.NATIVE, new Native('?', resumeWrapped, [cellOf(Tag.THREAD, create(call))]));
  },

  yield: suspend,
};

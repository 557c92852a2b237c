import type { Call } from '../vm/call';
import { Tag } from '../vm/cell';
import type { Cell } from '../vm/fengari';
import { describeType, Event, metamethodOf } from '../vm/metamethods';
import { Native } from '../vm/native';
import { bytesOf } from '../vm/operators';

/** A made-up address, the same in every run. */
export function addressOf(call: Call, object: { id: number }): string {
  // A stateless native is shared between states, so its address comes from its name.
  const isShared = object instanceof Native && !object.cells;
  const number = isShared ? hashOf(object.name) : 64 * (object.id ||= call.thread.l_G.id_counter++);
  return `0x${isShared ? '5500' : '5600'}${number.toString(16).padStart(8, '0')}`;
}

export function hashOf(bytes: string): number {
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) hash = (Math.imul(hash, 31) + bytes.charCodeAt(at)) >>> 0;
  return hash;
}

/** `tostring`, as bytes. */
export function display(call: Call, cell: Cell): string {
  const { thread } = call;
  const method = metamethodOf(thread, cell, Event.tostring);
  if (method.type !== Tag.NIL) {
    return bytesOf(thread, call.invoke(method, cell)) ?? call.fail("'__tostring' must return a string");
  }
  if (cell.type === Tag.NIL) return 'nil';
  if (cell.type === Tag.BOOLEAN) return String(cell.value);
  return (
    bytesOf(thread, cell) ?? `${describeType(thread, cell)}: ${addressOf(call, cell.value as { id: number })}`
  );
}

import { bytesOfArray } from '../vm/bytes';
import { closureOf } from '../vm/errors';
import type { Cell, Closure, CompilerString, Frame } from '../vm/fengari';
import type { Thread } from '../vm/thread';

export interface Binding {
  name: string;
  kind: 'local' | 'upvalue';
  cell: Cell;
}

const names = new WeakMap<CompilerString, string>();

function nameOf(compiled: CompilerString): string {
  let name = names.get(compiled);
  if (name === undefined) names.set(compiled, (name = bytesOfArray(compiled.realstring)));
  return name;
}

export function upvaluesOf({ p, upvals }: Closure): Binding[] {
  return upvals.map((cell, index) => ({ name: nameOf(p.upvalues[index].name), kind: 'upvalue', cell }));
}

/**
 * The variables that a Lua frame can name at an instruction: its locals in order, then the upvalues that they do not
 * hide. With `after`, a local that the instruction has just completed is among them.
 */
export function scopeOf(L: Thread, frame: Frame, pc: number, after = false): Binding[] {
  const closure = closureOf(frame);
  const visible = new Map<string, Binding>();
  let slot = frame.l_base;
  for (const { varname, startpc, endpc } of closure.p.locvars) {
    if (startpc > (after ? pc + 1 : pc) || endpc <= pc) continue;
    const name = nameOf(varname);
    visible.set(name, { name, kind: 'local', cell: L.stack[slot++] });
  }
  for (const upvalue of upvaluesOf(closure))
    if (!visible.has(upvalue.name)) visible.set(upvalue.name, upvalue);
  // The compiler's own variables have names in brackets.
  return [...visible.values()].filter(({ name }) => !name.startsWith('(') && !name.startsWith('__lowered'));
}

// Plugs our dispatch loop, tables, numerals and messages into fengari. Its modules call one another through
// their exports, so replacing an export replaces the function everywhere.
import { bytesOfArray } from './bytes';
import { beginLuaCall, resolveCall } from './calls';
import { cellOf, payloadOf, Tag } from './cell';
import { leaveFrames } from './closing';
import { MAX_NESTING } from './coroutines';
import { execute } from './dispatch';
import { closureOf, raise, raiseTypeError } from './errors';
import { type Cell, hooks, ldebug, ldo, lfunc, lobject, ltm, lvm } from './fengari';
import { chargeKey, storeChecked } from './indexing';
import { EVENTS } from './metamethods';
import { parseNumeral } from './numeral';
import { Op } from './opcodes';
import { concatenate } from './operators';
import type { Field } from './shape';
import { Surcharge } from './surcharges';
import { keyOf, type Table } from './table';
import { KEPT_STACK_SIZE, Thread } from './thread';

const finishStockInstruction = lvm.luaV_finishOp;

/** Completes an instruction that a yield interrupted. */
function finishInstruction(L: Thread): void {
  const frame = L.ci;
  const { op, a, b, c } = closureOf(frame).p.program[frame.l_savedpc - 1];
  if (op === Op.CloseAndJump || op === Op.Return) {
    frame.l_savedpc--;
  } else if (op === Op.Call && !L.l_G.isVersion1) {
    if (c !== 0) L.top = frame.top;
  } else if (op === Op.Concat) {
    // The metamethod's result lies above its two operands, and replaces them.
    L.stack[L.top - 3].setfrom(L.stack[L.top - 1]);
    L.top -= 2;
    concatenate(L, frame.l_base + b);
    L.stack[frame.l_base + a].setfrom(L.stack[frame.l_base + b]);
    L.top = frame.top;
  } else {
    frame.l_code = closureOf(frame).p.code;
    finishStockInstruction(L);
  }
}

Object.assign(lvm, { luaV_execute: execute, luaV_finishOp: finishInstruction });

const stockCall = ldo.luaD_call;

ldo.luaD_call = (L, slot, wanted) => {
  L.l_G.surcharge(Surcharge.nestedCall, 'protected calls, metamethods and callbacks');
  if (L.stack[slot].type !== Tag.CLOSURE || L.nCcalls + 1 >= MAX_NESTING) return stockCall(L, slot, wanted);
  L.nCcalls++;
  beginLuaCall(L, slot, wanted);
  execute(L);
  L.nCcalls--;
};

ldo.luaD_callnoyield = (L, slot, wanted) => {
  L.nny++;
  ldo.luaD_call(L, slot, wanted);
  L.nny--;
};

Object.assign(lfunc, { luaF_close: leaveFrames });

Object.assign(hooks, {
  resolveCall,
  growStack(L: Thread, size: number): void {
    const added = size - Math.max(L.stack.length, KEPT_STACK_SIZE);
    // The compiler has a thread of fengari's own.
    if (added > 0 && L instanceof Thread) L.l_G.surcharge(Surcharge.stackSlot * added, 'deep calls');
  },
  luaH_get(L: Thread, table: Table, key: Cell): Cell {
    // Each step of an `__index` chain comes through here.
    L.l_G.charge(1);
    chargeKey(L, table, key);
    return key.type === Tag.NIL ? key : table.load(keyOf(key), cellOf());
  },
  luaH_getstr: (table: Table, field: Field) => table.cellAt(field),
  luaH_setfrom: storeChecked,
  invalidateTMcache() {},
});

Object.assign(ltm, {
  fasttm: (_: Thread, metatable: Table | null, event: number) =>
    metatable?.has(EVENTS[event]) ? metatable.cellAt(EVENTS[event]) : null,
});

Object.assign(ldebug, {
  luaG_typeerror: (L: Thread, cell: Cell, action: Uint8Array) =>
    raiseTypeError(L, cell, bytesOfArray(action)),
  luaG_runerror(L: Thread, message: Uint8Array): never {
    const text = bytesOfArray(message).replace('JS', 'C');
    // Recovering from an overflow walks every frame.
    if (text === 'stack overflow') {
      L.l_G.charge(L.top >> 4);
      L.l_G.surcharge(Surcharge.overflow, 'stack overflows');
    }
    return raise(L, text);
  },
});

Object.assign(lobject, {
  /** Reads a numeral for the lexer, which keeps every payload in `value`. */
  luaO_str2num(numeral: Uint8Array, result: Cell): number {
    const number = parseNumeral(bytesOfArray(numeral));
    if (!number) return 0;
    result.type = number.type === Tag.FLOAT ? Tag.FLOAT : Tag.INTEGER;
    result.value = payloadOf(number);
    return numeral.length + 1;
  },
});

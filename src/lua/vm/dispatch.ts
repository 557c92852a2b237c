// The dispatch loop, in place of fengari's. Scripts spend nearly all their time here, so it is written for the
// JavaScript engine's optimiser:
//
// - It does only the usual case of each common instruction, in line, and calls out for anything else.
// - Cases are number literals, each checked against its name, so that the switch becomes a jump table.
// - Tags and helpers are constants of this module, which cost nothing however it is bundled.
import { Tag } from './cell';
import { hasPendingClose } from './closing';
import { ALL_RESULTS, type Closure, hooks, ldo, lstate } from './fengari';
import * as indexing from './indexing';
import * as instructions from './instructions';
import * as loops from './loops';
import { type Native, Shortcut } from './native';
import type { Op } from './opcodes';
import * as operators from './operators';
import * as tables from './table';
import type { Thread } from './thread';

type Table = tables.Table;

const { NIL, BOOLEAN, FLOAT, INTEGER, WIDE, STRING, TABLE, CLOSURE, NATIVE } = Tag;
const { NEXT, IPAIRS_STEP } = Shortcut;
const { CIST_LUA, CIST_FRESH, luaE_extendCI } = lstate;
const { luaD_checkstack, luaD_precall, luaD_poscall } = ldo;
const { getIndexed, getInherited, setField, setIndexed } = indexing;
const { leaveScope, perform, tailCall } = instructions;
const { prepareLoop, stepWideLoop } = loops;
const { arithmetic, equals, lessThan } = operators;
const { Table, keyOf } = tables;

const ALL = ALL_RESULTS;
const MAX_SAFE = Number.MAX_SAFE_INTEGER;

/** The free slots that a native function starts with. */
const ROOM = 20;

/** Strings up to this length are compared free of charge. */
const SHORT = 63;

/** Runs the Lua function of the thread's top frame until it returns. */
export function execute(L: Thread): void {
  const universe = L.l_G;
  const stack = L.stack;
  L.ci.callstatus |= CIST_FRESH;

  frames: for (;;) {
    const frame = L.ci;
    const closure = frame.func.value as Closure;
    const program = closure.p.program;
    const base = frame.l_base;
    let pc = frame.l_savedpc;

    for (;;) {
      const i = program[pc++];
      frame.l_savedpc = pc;
      if (--universe.fuel < 0) {
        universe.checkpoint();
        universe.observer?.(L);
      }

      const op = i.op;
      switch (op) {
        case 0 satisfies Op.Move:
        case 1 satisfies Op.LoadConstant:
        case 5 satisfies Op.GetUpvalue: {
          const to = stack[base + i.a];
          const from = op === 0 ? stack[base + i.b] : op === 1 ? i.left! : closure.upvals[i.b];
          const tag = (to.type = from.type);
          if ((tag | 16) === INTEGER) to.number = from.number;
          else to.value = from.value;
          continue;
        }
        case 9 satisfies Op.SetUpvalue:
          closure.upvals[i.b].setfrom(stack[base + i.a]);
          continue;
        case 3 satisfies Op.LoadBoolean: {
          const to = stack[base + i.a];
          to.type = BOOLEAN;
          to.value = i.b !== 0;
          if (i.c !== 0) pc++;
          continue;
        }

        case 12 satisfies Op.Self:
        case 48 satisfies Op.GetField:
        case 49 satisfies Op.GetUpvalueField: {
          const object = op === 49 ? closure.upvals[i.b] : stack[base + i.b];
          if (op === 12) {
            if (i.right === null) {
              perform(L, i);
              continue;
            }
            stack[base + i.a + 1].setfrom(object);
          }
          if (object.type === TABLE) {
            const table = object.value as Table;
            const slot = table.shape === i.shape ? i.slot : i.slotIn(table.shape);
            const tag = slot < 0 ? NIL : (table.fields[slot] as number) | 0;
            if (tag !== NIL || table.metatable === null) {
              const to = stack[base + i.a];
              to.type = tag;
              if ((tag | 16) === INTEGER) to.number = table.fields[slot + 1] as number;
              else to.value = tag === NIL ? null : table.fields[slot + 1];
              continue;
            }
          }
          getInherited(L, object, i, i.right!, base + i.a);
          continue;
        }
        case 50 satisfies Op.SetField:
        case 51 satisfies Op.SetUpvalueField: {
          const object = op === 51 ? closure.upvals[i.a] : stack[base + i.a];
          const from = i.right ?? stack[base + i.c];
          if (object.type === TABLE) {
            const { shape, fields, metatable } = object.value as Table;
            const slot = i.slot;
            if (shape === i.shape && slot >= 0 && (metatable === null || fields[slot] !== NIL)) {
              const tag = (fields[slot] = from.type);
              fields[slot + 1] = (tag | 16) === INTEGER ? from.number : from.value;
              continue;
            }
          }
          setField(L, object, i, i.left!, from);
          continue;
        }
        case 7 satisfies Op.GetTable: {
          const object = stack[base + i.b];
          const key = i.right ?? stack[base + i.c];
          if (object.type === TABLE && key.type === INTEGER) {
            const { items } = object.value as Table;
            if (key.number > 0 && 2 * key.number <= items.length) {
              const slot = ((key.number | 0) << 1) - 2;
              const tag = (items[slot] as number) | 0;
              if (tag !== NIL) {
                const to = stack[base + i.a];
                to.type = tag;
                if ((tag | 16) === INTEGER) to.number = items[slot + 1] as number;
                else to.value = items[slot + 1];
                continue;
              }
            }
          }
          getIndexed(L, object, key, base + i.a);
          continue;
        }
        case 10 satisfies Op.SetTable: {
          const object = stack[base + i.a];
          const key = i.left ?? stack[base + i.b];
          const from = i.right ?? stack[base + i.c];
          if (object.type === TABLE && key.type === INTEGER) {
            const { items, metatable } = object.value as Table;
            if (metatable === null && key.number > 0 && 2 * key.number <= items.length) {
              const slot = ((key.number | 0) << 1) - 2;
              const tag = (items[slot] = from.type);
              items[slot + 1] = (tag | 16) === INTEGER ? from.number : from.value;
              continue;
            }
          }
          setIndexed(L, object, key, from);
          continue;
        }
        case 11 satisfies Op.NewTable: {
          const to = stack[base + i.a];
          const blank = i.blank!;
          to.type = TABLE;
          to.value = new Table(i.shape, blank.length === 0 ? blank : blank.slice());
          continue;
        }

        case 13 satisfies Op.Add:
        case 14 satisfies Op.Subtract:
        case 15 satisfies Op.Multiply: {
          const x = i.left ?? stack[base + i.b];
          const y = i.right ?? stack[base + i.c];
          const to = stack[base + i.a];
          if ((x.type | 16) === INTEGER && (y.type | 16) === INTEGER) {
            const result =
              op === 15 ? x.number * y.number : op === 13 ? x.number + y.number : x.number - y.number;
            if ((x.type & y.type) === FLOAT) {
              to.type = FLOAT;
              to.number = result;
              continue;
            }
            if (Math.abs(result) <= MAX_SAFE) {
              to.type = INTEGER;
              // Adding zero turns -0 into 0.
              to.number = result + 0;
              continue;
            }
          }
          arithmetic(L, op, x, y, to);
          continue;
        }
        case 18 satisfies Op.Divide: {
          const x = i.left ?? stack[base + i.b];
          const y = i.right ?? stack[base + i.c];
          const to = stack[base + i.a];
          if ((x.type | 16) === INTEGER && (y.type | 16) === INTEGER) {
            to.number = x.number / y.number;
            to.type = FLOAT;
          } else {
            arithmetic(L, op, x, y, to);
          }
          continue;
        }
        case 25 satisfies Op.Negate: {
          const x = stack[base + i.b];
          const to = stack[base + i.a];
          if ((x.type | 16) === INTEGER) {
            to.number = x.type === FLOAT ? -x.number : 0 - x.number;
            to.type = x.type;
          } else {
            perform(L, i);
          }
          continue;
        }
        case 27 satisfies Op.Not: {
          const x = stack[base + i.b];
          const to = stack[base + i.a];
          to.value = x.type === NIL || (x.type === BOOLEAN && x.value === false);
          to.type = BOOLEAN;
          continue;
        }

        case 52 satisfies Op.CloseAndJump:
          leaveScope(L, i.a, i.captured);
          pc = i.target;
          continue;
        case 30 satisfies Op.Jump:
          pc = i.target;
          continue;
        case 31 satisfies Op.Equal: {
          const x = i.left ?? stack[base + i.b];
          const y = i.right ?? stack[base + i.c];
          let holds: boolean;
          if ((x.type | 16) === INTEGER && (y.type | 16) === INTEGER) holds = x.number === y.number;
          else if (x.type === NIL || y.type === NIL) holds = x.type === y.type;
          else if (x.type === STRING && y.type === STRING && (y.value as string).length <= SHORT) {
            holds = x.value === y.value;
          } else holds = equals(L, x, y);
          pc = holds === (i.a !== 0) ? i.target : pc + 1;
          continue;
        }
        case 32 satisfies Op.Less:
        case 33 satisfies Op.LessOrEqual: {
          const x = i.left ?? stack[base + i.b];
          const y = i.right ?? stack[base + i.c];
          let holds: boolean;
          if ((x.type | 16) !== INTEGER || (y.type | 16) !== INTEGER) holds = lessThan(L, x, y, op === 33);
          else holds = op === 33 ? x.number <= y.number : x.number < y.number;
          pc = holds === (i.a !== 0) ? i.target : pc + 1;
          continue;
        }
        case 34 satisfies Op.Test:
        case 35 satisfies Op.TestSet: {
          const x = stack[base + (op === 34 ? i.a : i.b)];
          const truthy = x.type > BOOLEAN || (x.type === BOOLEAN && x.value === true);
          if (truthy === (i.c !== 0)) {
            if (op === 35) stack[base + i.a].setfrom(x);
            pc = i.target;
          } else {
            pc++;
          }
          continue;
        }

        case 40 satisfies Op.ForPrepare:
          if (!prepareLoop(L, base + i.a)) pc = i.target + 1;
          continue;
        case 39 satisfies Op.ForLoop: {
          const slot = base + i.a;
          const counter = stack[slot];
          if (counter.type === WIDE) {
            if (stepWideLoop(L, slot)) pc = i.target;
            continue;
          }
          const step = stack[slot + 2].number;
          const next = counter.number + step;
          if (step > 0 ? next <= stack[slot + 1].number : next >= stack[slot + 1].number) {
            const variable = stack[slot + 3];
            variable.type = counter.type;
            variable.number = counter.number = next;
            pc = i.target;
          }
          continue;
        }
        case 41 satisfies Op.IteratorCall: {
          // The registers hold the iterator, its state, the control value, the value to close, then the variables.
          const slot = base + i.a;
          const stepped = stepIterator(L, slot, i.c);
          if (stepped !== undefined) {
            pc = stepped ? i.target : pc + 1;
            continue;
          }
          for (let offset = 0; offset < 3; offset++) stack[slot + 4 + offset].setfrom(stack[slot + offset]);
          L.top = slot + 7;
          if (!luaD_precall(L, slot + 4, i.c)) continue frames;
          L.top = frame.top;
          continue;
        }
        case 42 satisfies Op.IteratorLoop: {
          const first = stack[base + i.a + 2];
          if (first.type !== NIL) {
            stack[base + i.a].setfrom(first);
            pc = i.target;
          }
          continue;
        }

        case 36 satisfies Op.Call:
        case 37 satisfies Op.TailCall: {
          const slot = base + i.a;
          const callee = stack[slot];
          const wanted = op === 36 ? i.c - 1 : ALL;
          if (i.b !== 0) L.top = slot + i.b;
          if (callee.type !== CLOSURE && callee.type !== NATIVE) hooks.resolveCall(L, slot);

          if (callee.type === CLOSURE) {
            if (op === 37 && !hasPendingClose(L, base)) {
              tailCall(L, slot, i.captured);
              continue frames;
            }
            const prototype = (callee.value as Closure).p;
            const top = slot + 1 + prototype.maxstacksize;
            if (prototype.is_vararg || top >= L.stack_last) {
              luaD_precall(L, slot, wanted);
              continue frames;
            }
            for (let missing = L.top; missing <= slot + prototype.numparams; missing++) {
              stack[missing].type = NIL;
            }
            const next = (L.ci = frame.next ?? luaE_extendCI(L));
            next.func = callee;
            next.funcOff = slot;
            next.l_base = slot + 1;
            next.top = L.top = top;
            next.l_code = prototype.code;
            next.l_savedpc = 0;
            next.nresults = wanted;
            next.callstatus = CIST_LUA;
            continue frames;
          }

          const first = L.top;
          if (first + ROOM >= L.stack_last) luaD_checkstack(L, ROOM);
          const next = (L.ci = frame.next ?? luaE_extendCI(L));
          next.func = callee;
          next.funcOff = slot;
          next.l_base = first;
          next.top = first + ROOM;
          next.nresults = wanted;
          next.callstatus = 0;
          (callee.value as Native).body(L.call);
          if (wanted === 1 && L.top > first) {
            L.ci = frame;
            callee.setfrom(stack[first]);
          } else {
            luaD_poscall(L, next, first, L.top - first);
          }
          if (wanted !== ALL) L.top = frame.top;
          continue;
        }
        case 38 satisfies Op.Return: {
          const first = base + i.a;
          const count = i.b === 0 ? L.top - first : i.b - 1;
          if (i.captured.length > 0 || L.pendingCloses.length > 0) leaveScope(L, 0, i.captured);
          const wanted = frame.nresults;
          if (count === 1 && (wanted === 1 || wanted === ALL)) {
            const to = stack[frame.funcOff];
            const from = stack[first];
            const tag = (to.type = from.type);
            if ((tag | 16) === INTEGER) to.number = from.number;
            else to.value = from.value;
            L.top = frame.funcOff + 1;
            L.ci = frame.previous;
          } else {
            L.top = first + count;
            luaD_poscall(L, frame, first, count);
          }
          if (frame.callstatus & CIST_FRESH) return;
          if (wanted !== ALL) L.top = L.ci.top;
          continue frames;
        }

        default:
          perform(L, i);
      }
    }
  }
}

/** Steps `pairs` or `ipairs` over a plain table with no call. Returns whether the loop goes on, if it could. */
function stepIterator(L: Thread, slot: number, variableCount: number): boolean | undefined {
  const { stack } = L;
  if (stack[slot].type !== NATIVE || stack[slot + 1].type !== TABLE || variableCount > 2) return undefined;
  const { shortcut } = stack[slot].value as Native;
  const table = stack[slot + 1].value as Table;
  const control = stack[slot + 2];
  const key = stack[slot + 4];
  const value = stack[slot + 5];

  if (shortcut === IPAIRS_STEP && control.type === INTEGER && table.metatable === null) {
    if (table.load(control.number + 1, value).type === NIL) return false;
    key.type = INTEGER;
    key.number = ++control.number;
    return true;
  }
  if (shortcut !== NEXT) return undefined;
  const position = control.type === NIL ? 0 : table.positionAfter(keyOf(control));
  if (position < 0) return undefined;
  const after = table.loadEntry(position, key, value);
  if (after !== position + 2) indexing.chargeSkipped(L, table, position, after);
  if (after < 0) return false;
  control.setfrom(key);
  return true;
}

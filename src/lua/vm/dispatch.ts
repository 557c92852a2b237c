// The dispatch loop, in place of fengari's. It runs short jobs, traced ticks and all that is not yet hot, and notes what
// each instruction meets for the compiling tier. It is written for the JavaScript engine's optimiser:
//
// - It does only the usual case of each common instruction. Any other breaks out of the switch to `perform`.
// - Cases are number literals, each checked against its name, so that the switch becomes a jump table.
// - Tags and helpers are constants of this module, which cost nothing however it is bundled.
import * as calls from './calls';
import { payloadOf, Tag } from './cell';
import { ALL_RESULTS, type Closure, lstate, Status } from './fengari';
import * as instructions from './instructions';
import { roomFor, runCompiled } from './jit';
import type { Op } from './opcodes';
import * as tables from './table';
import type { Thread } from './thread';

type Table = tables.Table;

const { NIL, BOOLEAN, FLOAT, INTEGER, WIDE, STRING, TABLE } = Tag;
const { CIST_FRESH } = lstate;
const { beginCall, finishCall, tailCall } = calls;
const { perform, stepLoop } = instructions;
const { Table } = tables;

const { OK } = Status;
const ALL = ALL_RESULTS;
const MAX_SAFE = Number.MAX_SAFE_INTEGER;

/** Strings up to this length are compared free of charge. */
const SHORT = 63;

/** Runs the thread until the Lua function of this frame returns, or the thread yields. */
export function execute(L: Thread, room = roomFor(L), frame = L.ci): void {
  frame.callstatus |= CIST_FRESH;
  if (room > 0 && frame === L.ci && runCompiled(L, room)) return;
  if (L.status === OK) interpret(L, room);
}

function interpret(L: Thread, room: number): void {
  const globalState = L.l_G;
  const stack = L.stack;

  frames: for (let hasBegun = false; ; hasBegun = true) {
    let frame = L.ci;
    if (hasBegun && L.status === OK && room > 0 && runCompiled(L, room)) {
      if (frame.callstatus & CIST_FRESH) return;
      if (frame.nresults !== ALL) L.top = L.ci.top;
      continue;
    }
    if (L.status !== OK) return;
    frame = L.ci;
    const closure = frame.func.value as Closure;
    const program = closure.p.program;
    const base = frame.l_base;
    let pc = frame.l_savedpc;
    if (pc === 0) closure.p.calls++;

    for (;;) {
      const i = program[pc++];
      frame.l_savedpc = pc;
      if (--globalState.fuel < 0) globalState.interrupt();

      const op = i.op;
      switch (op) {
        case 0 satisfies Op.Move:
        case 1 satisfies Op.LoadConstant:
        case 5 satisfies Op.GetUpvalue: {
          const to = stack[base + i.a];
          const from = op === 0 ? stack[base + i.b] : op === 1 ? i.left! : closure.upvals[i.b];
          const tag = (to.type = from.type);
          if (op === 5) {
            i.anyTag |= tag;
            i.everyTag &= tag;
          }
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
            if (i.right === null) break;
            stack[base + i.a + 1].setfrom(object);
          }
          if (object.type === TABLE) {
            const table = object.value as Table;
            const slot = table.shape === i.shape ? i.slot : i.slotIn(table);
            const tag = slot < 0 ? NIL : (table.fields[slot] as number) | 0;
            i.anyTag |= tag;
            i.everyTag &= tag;
            if (tag !== NIL || table.metatable === null) {
              const to = stack[base + i.a];
              to.type = tag;
              if ((tag | 16) === INTEGER) to.number = table.fields[slot + 1] as number;
              else to.value = tag === NIL ? null : table.fields[slot + 1];
              continue;
            }
          }
          break;
        }
        case 50 satisfies Op.SetField:
        case 51 satisfies Op.SetUpvalueField: {
          const object = op === 51 ? closure.upvals[i.a] : stack[base + i.a];
          const from = i.right ?? stack[base + i.c];
          if (i.watched !== null) L.l_G.fieldOrigins.note(i.watched, from.type, payloadOf(from));
          if (object.type === TABLE) {
            const table = object.value as Table;
            const slot = table.shape === i.shape ? i.slot : i.slotIn(table);
            const { fields, metatable } = table;
            if (slot >= 0 && (metatable === null || fields[slot] !== NIL)) {
              const tag = (fields[slot] = from.type);
              fields[slot + 1] = (tag | 16) === INTEGER ? from.number : from.value;
              continue;
            }
          }
          break;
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
          break;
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
          break;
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
              i.gaveFloat = true;
              to.type = FLOAT;
              to.number = result;
              continue;
            }
            if (Math.abs(result) <= MAX_SAFE) {
              i.gaveInteger = true;
              to.type = INTEGER;
              // Adding zero turns -0 into 0.
              to.number = result + 0;
              continue;
            }
          }
          break;
        }
        case 18 satisfies Op.Divide: {
          const x = i.left ?? stack[base + i.b];
          const y = i.right ?? stack[base + i.c];
          const to = stack[base + i.a];
          if ((x.type | 16) !== INTEGER || (y.type | 16) !== INTEGER) break;
          to.number = x.number / y.number;
          to.type = FLOAT;
          continue;
        }
        case 25 satisfies Op.Negate: {
          const x = stack[base + i.b];
          const to = stack[base + i.a];
          if ((x.type | 16) !== INTEGER) break;
          to.number = (x.type === FLOAT ? -0 : 0) - x.number;
          to.type = x.type;
          continue;
        }
        case 27 satisfies Op.Not: {
          const x = stack[base + i.b];
          const to = stack[base + i.a];
          to.value = x.type === NIL || (x.type === BOOLEAN && x.value === false);
          to.type = BOOLEAN;
          continue;
        }

        case 30 satisfies Op.Jump:
          frame.l_savedpc = i.target;
          if (i.target < pc) continue frames;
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
          } else break;
          pc = holds === (i.a !== 0) ? i.target : pc + 1;
          continue;
        }
        case 32 satisfies Op.Less:
        case 33 satisfies Op.LessOrEqual: {
          const x = i.left ?? stack[base + i.b];
          const y = i.right ?? stack[base + i.c];
          if ((x.type | 16) !== INTEGER || (y.type | 16) !== INTEGER) break;
          const holds = op === 33 ? x.number <= y.number : x.number < y.number;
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

        case 39 satisfies Op.ForLoop:
          if (stack[base + i.a].type === WIDE) break;
          if (!stepLoop(L, base + i.a)) continue;
          frame.l_savedpc = i.target;
          continue frames;

        case 36 satisfies Op.Call:
        case 37 satisfies Op.TailCall: {
          const slot = base + i.a;
          // One call in eight tells enough.
          if ((i.runs++ & 7) === 0) i.noteCallee(stack[slot]);
          if (op === 37) tailCall(L, i);
          else if (!beginCall(L, slot, i.b === 0 ? L.top : slot + i.b, i.c - 1)) continue;
          continue frames;
        }
        case 38 satisfies Op.Return: {
          if (i.captured.length > 0 || L.pendingCloses.length > 0) break;
          const first = base + i.a;
          finishCall(L, first, i.b === 0 ? L.top - first : i.b - 1);
          if (frame.callstatus & CIST_FRESH) return;
          if (frame.nresults !== ALL) L.top = L.ci.top;
          continue frames;
        }
      }

      i.wasUnusual = true;
      i.runs++;
      perform(L, i);
      if (op === (38 satisfies Op.Return) && frame.callstatus & CIST_FRESH) return;
      continue frames;
    }
  }
}

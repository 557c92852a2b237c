// Calls and returns as JavaScript. A call is made in the quickest way that suits what it has called so far: written out
// in place, to frameless code, or with a frame as the interpreter makes it.
import { Tag, typeNameOf } from './cell';
import { lstate } from './fengari';
import { ipairsStep } from './indexing';
import { UNFINISHED } from './jit-exits';
import {
  type Check,
  inCell,
  isNumeric,
  NUMBER,
  numberKind,
  type Operand,
  operand,
  store,
} from './jit-operands';
import { CALL_ROOM, Exit, MAX_SPARE, PASSED } from './jit-runtime';
import type { Writer } from './jit-writer';
import { type Direct, type Native, Shortcut } from './native';
import { Op } from './opcodes';
import type { Instruction } from './program';
import { NATIVE_ROOM } from './thread';

const { NIL, FLOAT, INTEGER, STRING, TABLE, CLOSURE, NATIVE } = Tag;

export const NOTHING_TO_CLOSE = 'L.pendingCloses.length===0';

export function call(w: Writer, i: Instruction): void {
  const end = i.b === 0 ? w.top : i.a + i.b;
  if (end !== undefined && w.mayAssume(i) && (callInPlace(w, i, end) || callFrameless(w, i, end))) return;
  for (const register of w.span(i.a, end)) w.pass(register);
  if (i.op === Op.TailCall) w.callOut(`if(tailCall(L,F,${w.name(i)},room))return ${Exit.MOVED}`);
  else w.callOut(`s=${end === undefined ? 'L.top' : `b+${end}`};c=S[b+${i.a}];${framedCall(w, i)}`);
  w.forget(i.a);
}

/** Puts as many of a call's results as it wants in their registers. */
function takeResults(w: Writer, { a, c }: Instruction, results: Operand[]): void {
  const count = c === 0 ? results.length : c - 1;
  for (let place = 0; place < count; place++) w.assign(a + place, results[place] ?? operand(NIL, 'null'));
  w.forget(a + count);
  w.top = c === 0 ? a + count : undefined;
}

// With a frame.

/** Calls the cell `c`, whose arguments end at `s`. An engine predicts a callee far better from the call's own place. */
function framedCall(w: Writer, { a, c, native }: Instruction): string {
  const args = `b+${a},s,${c - 1}`;
  const restoreTop = c === 0 ? '' : 'L.top=F.top';
  if (native && native.shortcut !== Shortcut.YIELD) {
    const body = w.name(native.body);
    const begins = `c.type===${NATIVE}&&c.value.body===${body}&&beginNativeCall(L,${args})`;
    return `if(${begins}){${body}(L.call);finishCall(L,s,L.top-s);${restoreTop}}else callInFull(L,F,room,${args})`;
  }
  const hasCode = `c.type===${CLOSURE}&&(o=c.value.p.start)!==null`;
  const finish = `if(t===${Exit.RETURNED}){${restoreTop}}else if(t!==${Exit.CALLED})runCallee(L,F,room)`;
  return `if(${hasCode}){t=o(L,F,room,${args});${finish}}else callInFull(L,F,room,${args})`;
}

/** The head of a `Code`. At a function's start it has `beginCall`, for sizes that are known. */
export function framedHead(w: Writer, entry: number): string {
  const { is_vararg, maxstacksize, numparams, fuelToRun } = w.prototype;
  const [top, taken] = [`slot+${1 + maxstacksize}`, maxstacksize + CALL_ROOM];
  const isUsual = `${!is_vararg}&&F.next!==null&&${top}<L.stack_last&&room>=${taken}&&G.fuel>=${fuelToRun}`;
  const begin = `if(slot>=0){if(!(${isUsual}))return callInFull(L,F,room,slot,end,wanted);
room-=${taken};for(;end<=slot+${numparams};end++)S[end].type=${NIL};
L.ci=F=F.next;F.func=S[slot];F.funcOff=slot;L.top=F.top=${top};F.nresults=wanted;
F.l_base=slot+1;F.l_savedpc=0;F.callstatus=${lstate.CIST_LUA}}${w.name(w.prototype)}.calls++;`;
  return `function(L,F,room,slot,end,wanted){const G=L.l_G,S=L.stack;${entry === 0 ? begin : ''}
const b=F.l_base,U=F.func.value.upvals;`;
}

// Without one.

/** The head of a `FramelessCode`. It refuses a call for which the interpreter would have more to do than to make a frame. */
export function framelessHead(w: Writer): string {
  const { maxstacksize, numparams, fuelToRun } = w.prototype;
  const parameters = w.span(0, numparams);
  const spare = `(spare+=${fuelToRun + maxstacksize + CALL_ROOM})`;
  return `function(L,f,b,spare${parameters.map((r) => `,t${r}=${NIL},v${r}`).join('')}){const G=L.l_G;
if(G.fuel<${spare}||spare>${MAX_SPARE}||b+${maxstacksize}>=L.stack_last)return ${UNFINISHED};
${w.name(w.prototype)}.calls++;const U=f.upvals;${parameters.map((r) => `n${r}=${w.name(PASSED[r])}.number;`).join('')}`;
}

function callFrameless(w: Writer, i: Instruction, end: number): boolean {
  const { op, a, c, called } = i;
  if (!called || called.needsFrame || !(called.frameless || w.isFrameless)) return false;
  const count = c === 0 ? called.resultCount : c - 1;
  if (count < 0 || a + count > w.prototype.maxstacksize) return false;
  // Its callee would take a frame that does not start where its registers do.
  if (op === Op.TailCall && w.prototype.is_vararg) return false;

  const [callee, ...args] = w.span(a, end).map((register) => w.read(register));
  const p = `${callee.value}.p`;
  const checks: Check[] = [w.is(callee, CLOSURE), c === 0 ? `${p}.resultCount===${count}` : ''];
  if (op === Op.TailCall)
    checks.push(`b+${end}+${p}.maxstacksize<L.stack_last`, mayClose(w) ? NOTHING_TO_CLOSE : '');
  w.assume(checks);
  const passed = args.map((argument, place) => pass(w, argument, place));
  const base = op === Op.TailCall ? 'b' : `b+${a + 1}`;
  w.settleCount();
  w.emit(
    `s=(o=${p}.frameless)===null?${UNFINISHED}:o(L,${callee.value},${base},${w.spare}${passed.join('')});`,
  );
  w.emit(`if(s<${count}){if(s<0)${w.sideExit('call')}${count > 0 ? `pad(s,${count})` : ''}}`);
  w.forgetUpvalues();
  takeResults(
    w,
    i,
    PASSED.slice(0, count).map((cell) => inCell(w.name(cell))),
  );
  // The `Return` that follows is not run after a tail call of a Lua function.
  if (op === Op.TailCall) w.refund();
  return true;
}

/** Gives the text of an argument for a `FramelessCode`. */
function pass(w: Writer, { kind, tag, number, value }: Operand, place: number): string {
  const setNumber = `${w.name(PASSED[place])}.number=${number};`;
  if (isNumeric(kind)) w.emit(setNumber);
  else if (kind < 0) w.emit(`if((${tag}|16)===${INTEGER})${setNumber}`);
  return `,${tag},${isNumeric(kind) ? 'null' : value}`;
}

// In place.

interface InPlace {
  readonly checks: Check[];
  readonly results: Operand[];
}

function callInPlace(w: Writer, i: Instruction, end: number): boolean {
  const { native } = i;
  if (!native) return false;
  const [callee, ...args] = w.span(i.a, end).map((register) => w.pass(register));
  const inPlace = native.body.direct ? directCall(w, native.body.direct, args) : spelledOut(w, native, args);
  if (!inPlace || (i.c === 0 && i.a + inPlace.results.length > w.prototype.maxstacksize)) return false;
  const isSame = `${callee.value}.body===${w.name(native.body)}`;
  // A real call might have to grow the stack, which counts as memory.
  w.assume([w.is(callee, NATIVE), isSame, `b+${end + NATIVE_ROOM}<L.stack_last`, ...inPlace.checks]);
  // The first result may have an effect, so it is worked out even if it is not wanted.
  if (i.c === 1) w.assign(i.a, inPlace.results[0]);
  takeResults(w, i, inPlace.results);
  return true;
}

function directCall(w: Writer, direct: Direct, args: Operand[]): InPlace | undefined {
  const { parameters, required, result, surcharge, run } = direct;
  if (args.length < required || args.length > parameters.length) return undefined;
  const checks = args.map((argument, place) =>
    w.is(argument, parameters[place] === 'table' ? TABLE : NUMBER),
  );
  const payloads = args.map(({ number, value }, place) => (parameters[place] === 'table' ? value : number));
  const answer = `${w.name(run)}(${['L.call', ...payloads].join()})`;
  const kind = result === 'table' ? TABLE : FLOAT;
  if (surcharge === 0) return { checks, results: [operand(kind, answer)] };
  return {
    checks: [...checks, `G.reserve>=${surcharge}`],
    results: [operand(kind, `(G.reserve-=${surcharge},${answer})`)],
  };
}

/** The commonest functions of the library that depend on their arguments' types. Each does just what its definition does. */
function spelledOut(w: Writer, { name }: Native, args: Operand[]): InPlace | undefined {
  const [x, y] = args;
  const ofNumbers = (result: Operand, check = ''): InPlace => ({
    checks: [...args.map((argument) => w.is(argument, NUMBER)), check],
    results: [result],
  });

  switch (`${name}/${args.length}`) {
    case 'type/1':
      return { checks: [], results: [operand(STRING, `${w.name(typeNameOf)}(${x.tag})`)] };
    case 'ipairs/1':
      return { checks: [], results: [operand(NATIVE, w.name(ipairsStep)), x, operand(INTEGER, '0')] };
    case 'string.byte/2': {
      const isInside = `(v=${y.number})>0&&v<=${x.value}.length`;
      const byte = operand(INTEGER, `(G.fuel-=1,${x.value}.charCodeAt(v-1))`);
      return { checks: [w.is(x, STRING), w.is(y, INTEGER), isInside], results: [byte] };
    }
    case 'math.abs/1':
      return ofNumbers(operand(numberKind(x), `Math.abs(${x.number})`, x.tag));
    case 'math.floor/1': {
      const isSafe = `Math.abs(v=Math.floor(${x.number})+0)<=${Number.MAX_SAFE_INTEGER}`;
      return ofNumbers(operand(INTEGER, 'v'), isSafe);
    }
    case 'math.max/2':
    case 'math.min/2': {
      const takesSecond = `${x.number}${name === 'math.max' ? '<' : '>'}${y.number}`;
      const choose = `(${takesSecond}?(t=${y.tag},v=${y.number}):(t=${x.tag},v=${x.number}),true)`;
      return ofNumbers(operand(x.kind === y.kind ? numberKind(x) : NUMBER, 'v', 't'), choose);
    }
    default:
      return undefined;
  }
}

// Returns.

function mayClose({ prototype }: Writer): boolean {
  return prototype.program.some(({ op }) => op === Op.MarkToClose);
}

export function returnFrom(w: Writer, i: Instruction): void {
  const end = i.b === 0 ? w.top : i.a + i.b - 1;
  if (w.isFrameless) return returnFrameless(w, w.span(i.a, end));
  const isPlain = i.captured.length === 0;
  if (isPlain && end === i.a + 1) {
    w.emit(`if(${mayClose(w) ? NOTHING_TO_CLOSE : true}){${w.count()}${store('F.func', w.pass(i.a))}`);
    w.emit('return returnOne(L,F)}');
    if (!mayClose(w)) return w.end();
  }
  w.save();
  if (!isPlain || mayClose(w)) w.emit(`returnFrom(L,${w.name(i)});`);
  else w.emit(`finishCall(L,b+${i.a},${end === undefined ? `L.top-b-${i.a}` : end - i.a});`);
  w.emit(`return ${Exit.RETURNED};`);
  w.end();
}

function returnFrameless(w: Writer, results: number[]): void {
  results.forEach((register, place) => w.emit(store(w.name(PASSED[place]), w.read(register))));
  w.emit(`${w.count()}return ${results.length};`);
  w.resultCounts.add(results.length);
  w.end();
}

// Each instruction as JavaScript. Most are written as checks and a usual case. An instruction that has never met another
// case assumes its checks, which tells the instructions after it the types of its operands and its result. One that has
// falls back on `perform`, the interpreter's own code. Calls and returns are in jit-calls.ts.
import { payloadOf, Tag } from './cell';
import type { Cell, Prototype } from './fengari';
import { ipairsStep } from './indexing';
import { floatModulo } from './integer';
import { call, framedHead, framelessHead, NOTHING_TO_CLOSE, returnFrom } from './jit-calls';
import { beginsGenericFor } from './jit-layout';
import {
  ANY,
  type Check,
  conditionOf,
  inCell,
  isNumeric,
  NUMBER,
  numberKind,
  type Operand,
  operand,
  payload,
  store,
} from './jit-operands';
import { SHORT_STRING } from './jit-runtime';
import { type Translation, Writer } from './jit-writer';
import { Op } from './opcodes';
import { POWER_COST } from './operators';
import type { Instruction } from './program';
import { Field } from './shape';

const { NIL, BOOLEAN, FLOAT, INTEGER, WIDE, STRING, TABLE, CLOSURE, NATIVE } = Tag;
const MAX_SAFE = Number.MAX_SAFE_INTEGER;

/** A function from one of its instructions on. */
export function translate(prototype: Prototype, entry: number, isFrameless: boolean): Translation {
  const w = new Writer(prototype, entry, isFrameless);
  return w.write(
    () => (isFrameless ? framelessHead(w) : framedHead(w, entry)),
    () => writeInstruction(w, prototype.program[w.pc]),
  );
}

function writeInstruction(w: Writer, i: Instruction): void {
  const { op, a, b, c, left, right, target } = i;

  switch (op) {
    case Op.Move:
      return w.assign(a, w.read(b));
    case Op.LoadConstant:
      return w.assign(a, w.read(0, left));
    case Op.LoadBoolean:
      w.assign(a, operand(BOOLEAN, `${b !== 0}`));
      return c === 0 ? undefined : w.jump(w.pc + 2);
    case Op.LoadNil:
      for (let offset = 0; offset <= b; offset++) w.assign(a + offset, operand(NIL, 'null'));
      return;
    case Op.GetUpvalue:
      return load(w, i, [], w.readUpvalue(b));
    case Op.SetUpvalue:
      return w.setUpvalue(b, w.read(a));

    case Op.GetField:
      return getField(w, i, w.read(b));
    case Op.GetUpvalueField:
      return getField(w, i, w.readUpvalue(b));
    case Op.Self:
      if (!right) return inFull(w, [b, c], a, 2);
      w.assignOnStack(a + 1, w.read(b));
      return getField(w, i, w.read(b));
    case Op.GetTable:
      return getItem(w, i, w.read(b), w.read(c, right));
    case Op.GetUpvalueTable:
      return getItem(w, i, w.readUpvalue(b), w.read(c, right));
    case Op.SetField: {
      const from = w.read(c, right);
      const slot = w.shapeIn(a)?.slotOf(i.key) ?? -1;
      if (slot < 0) return setField(w, i, w.read(a), from);
      return w.emit(`${noteOrigin(w, i, from)}o=${w.peek(a).value}.fields;${put(`${slot}`, from)}`);
    }
    case Op.SetUpvalueField:
      return setField(w, i, w.readUpvalue(a), w.read(c, right));
    case Op.SetTable:
      return setItem(w, i, w.read(a), w.read(b, left), w.read(c, right));
    case Op.SetUpvalueTable:
      return setItem(w, i, w.readUpvalue(a), w.read(b, left), w.read(c, right));
    case Op.NewTable: {
      // Were it all literals, the engine would share the array and copy it at the first write.
      const fields = i.shape.keys.map((_, index) => `${index === 0 ? w.name(NIL) : NIL},null`).join();
      const made = fields ? `new Table(${w.name(i.shape)},[${fields}])` : 'new Table()';
      return w.assign(a, operand(TABLE, made), i.shape);
    }
    case Op.SetList:
      return setList(w, i);

    case Op.Add:
    case Op.Subtract:
    case Op.Multiply:
      return addOrMultiply(w, i, w.read(b, left), w.read(c, right));
    case Op.Divide:
    case Op.Modulo:
    case Op.FloorDivide:
      return divide(w, i, w.read(b, left), w.read(c, right));
    case Op.Negate: {
      const x = w.read(b);
      const negated = `(${x.tag}===${FLOAT}?-${x.number}:0-${x.number})`;
      return compute(w, i, i.wasUnusual, [w.is(x, NUMBER)], operand(numberKind(x), negated, x.tag));
    }
    case Op.Not:
      return w.assign(a, operand(BOOLEAN, `!${truthOf(w.read(b))}`));
    case Op.Length: {
      const x = w.read(b);
      const isPlain = `(${x.tag}===${TABLE}?${x.value}.metatable===null:${x.tag}===${STRING})`;
      const length = `(${x.tag}===${TABLE}?${x.value}.length():${x.value}.length)`;
      return compute(w, i, false, [isPlain], operand(INTEGER, length));
    }
    case Op.Power: {
      const x = w.read(b, left);
      if (!right || payloadOf(right) !== 2) return inFull(w, right ? [] : [c], a, 1);
      const square = operand(FLOAT, `(G.fuel-=${POWER_COST},${x.number}*${x.number})`);
      return compute(w, i, false, [w.is(x, NUMBER)], square);
    }
    case Op.Concat:
      inFull(w, w.span(b, c + 1), b, Infinity);
      return w.forget(a, 1);
    case Op.Closure:
      w.callOut(store(`S[b+${a}]`, operand(CLOSURE, `makeClosure(L,F,${b})`)));
      return w.forget(a, 1);
    case Op.Vararg:
      return inFull(w, [], a, b === 0 ? Infinity : b - 1);

    case Op.Jump:
      return jump(w, target);
    case Op.Equal:
      return equal(w, i, w.read(b, left), w.read(c, right));
    case Op.Less:
    case Op.LessOrEqual: {
      const [x, y] = [w.read(b, left), w.read(c, right)];
      const holds = `${x.number}${op === Op.Less ? '<' : '<='}${y.number}`;
      return compare(w, i, i.wasUnusual, [w.is(x, NUMBER), w.is(y, NUMBER)], holds);
    }
    case Op.Test:
    case Op.TestSet: {
      const x = w.read(op === Op.Test ? a : b);
      w.jumpIf(`${c === 0 ? '!' : ''}${truthOf(x)}`, target, () => op === Op.TestSet && w.assign(a, x));
      return w.jump(w.pc + 2);
    }
    case Op.MarkToClose:
      return w.orInFull([`!${truthOf(w.read(a))}`], '');
    case Op.CloseAndJump:
      if (i.captured.length > 0) w.inFull();
      else w.orInFull([NOTHING_TO_CLOSE], '');
      return w.jump(target);

    case Op.ForPrepare:
      return prepareLoop(w, i);
    case Op.ForLoop:
      return stepLoop(w, i);
    case Op.IteratorCall:
      return iterate(w, i);
    case Op.IteratorLoop: {
      const first = w.read(a + 2);
      return w.jumpIf(`${first.tag}!==${NIL}`, target, () => w.assignOnStack(a, first));
    }

    case Op.Call:
    case Op.TailCall:
      return call(w, i);
    case Op.Return:
      return returnFrom(w, i);

    default:
      // The bitwise operators.
      return inFull(w, [...(left ? [] : [b]), ...(right || op === Op.BitNot ? [] : [c])], a, 1);
  }
}

/** Leaves an instruction to `perform`. It reads some registers, and sets `count` of them from `first` on. */
function inFull(w: Writer, reads: number[], first = 0, count = 0): void {
  for (const register of reads) w.pass(register);
  w.inFull();
  w.forget(first, count);
}

/** Sets register `a` to a result that is right if the checks pass. */
function compute(w: Writer, i: Instruction, isVaried: boolean, checks: Check[], result: Operand): void {
  if (isVaried || !w.mayAssume(i)) return w.orInFull(checks, '', i.a, result);
  w.assume(checks);
  w.assign(i.a, result);
}

/** The same for a value of any type. It is assumed to be of the type that the instruction has always loaded. */
function load(w: Writer, i: Instruction, checks: Check[], value: Operand): void {
  if (!w.mayAssume(i, 1))
    return checks.length > 0 ? w.orInFull(checks, '', i.a, value) : w.assign(i.a, value);
  const kind = value.kind === ANY ? kindLoadedBy(i) : value.kind;
  w.assume(kind === ANY ? checks : [...checks, w.is(value, kind)]);
  w.assign(i.a, { ...value, kind, tag: kind < 0 ? value.tag : `${kind}` });
}

/** What is nil or a boolean is as a rule about to be tested, because it changes. */
function kindLoadedBy({ anyTag, everyTag }: Instruction): number {
  if (anyTag === everyTag) return anyTag > BOOLEAN ? anyTag : ANY;
  return anyTag === INTEGER && everyTag === FLOAT ? NUMBER : ANY;
}

/** The same for a statement. */
function act(w: Writer, i: Instruction, checks: Check[], statement: string): void {
  if (!w.mayAssume(i)) return w.orInFull(checks, statement);
  w.assume(checks);
  w.emit(statement);
}

function truthOf({ kind, tag, value }: Operand): string {
  if (kind === ANY) return `(${tag}>${BOOLEAN}||${value}===true&&${tag}===${BOOLEAN})`;
  return kind === BOOLEAN ? value : `${kind !== NIL}`;
}

// Tables. `o` is a table or its slots, and `s` a place among the slots.

function put(slot: string, from: Operand): string {
  return `o[${slot}]=${from.tag};o[${slot}+1]=${payload(from)};`;
}

/** Where `o` has an instruction's key. While it has met one shape alone, the engine can fold this to a constant. */
function slotOf(w: Writer, i: Instruction): string {
  const search = `${w.name(i)}.slotIn(o)`;
  return i.shapesMet === 1 ? `o.shape===${w.name(i.shape)}?${i.slot}:${search}` : search;
}

function getField(w: Writer, i: Instruction, object: Operand): void {
  if (i.shapesMet === 1 && i.slot >= 0 && !i.wasUnusual && kindLoadedBy(i) !== ANY && w.mayAssume(i)) {
    const shape = w.name(i.shape);
    const found = `((o=${object.value}).shape===${shape}${i.shape.mayBeLazy ? `||o.build()===${shape}` : ''})&&(t=o.fields[${i.slot}],true)`;
    return load(w, i, [w.is(object, TABLE), found], operand(ANY, `o.fields[${i.slot + 1}]`, 't'));
  }
  const read = `(s=${slotOf(w, i)})<0?(t=${NIL},v=null):(t=o.fields[s],v=o.fields[s+1])`;
  const own = `(o=${object.value},${read},t!==${NIL}||o.metatable===null)`;
  const result = operand(ANY, 'v', 't');
  if (!i.wasUnusual) return load(w, i, [w.is(object, TABLE), own], result);
  const field = w.name((i.inherited ??= new Field(i.key)));
  const metatable = `${object.tag}===${TABLE}?o.metatable:G.mt[${object.tag}&15]`;
  const inherited = `(o=holderOf(${metatable},${field}))!==null&&(t=o.fields[${field}.slot],v=o.fields[${field}.slot+1],true)`;
  w.orInFull([`(${object.tag}===${TABLE}&&${own}||${inherited})`], '', i.a, result);
}

function noteOrigin(w: Writer, { watched }: Instruction, from: Operand): string {
  return watched ? `G.fieldOrigins.note(${w.name(watched)},${from.tag},${payload(from)});` : '';
}

function setField(w: Writer, i: Instruction, object: Operand, from: Operand): void {
  const field = w.name(i);
  // To note a value twice, should the interpreter take over, is the same as to note it once.
  w.emit(noteOrigin(w, i, from));
  if (i.wasUnusual) {
    const isRaw = `((o=${object.value}).metatable===null||o.has(${field}))`;
    return w.orInFull([w.is(object, TABLE), isRaw], `o.storeField(${field},${from.tag},${payload(from)});`);
  }
  const found = `(o=${object.value},s=${slotOf(w, i)})>=0&&(o.metatable===null||o.fields[s]!==${NIL})`;
  act(w, i, [w.is(object, TABLE), found], `o=o.fields;${put('s', from)}`);
}

/** That a key is the number of an item, whose place is then `s` in `o`. */
function isItem(w: Writer, object: Operand, key: Operand): Check[] {
  const within = `(o=${object.value}.items,v=${key.number})>0&&2*v<=o.length&&(s=((v|0)<<1)-2,true)`;
  return [w.is(object, TABLE), w.is(key, INTEGER), within];
}

function getItem(w: Writer, i: Instruction, object: Operand, key: Operand): void {
  // The interpreter reads an upvalue's item in full, which is charged for if there is a metatable.
  const isFree = i.op === Op.GetUpvalueTable ? `${object.value}.metatable===null` : '';
  const checks = [...isItem(w, object, key), isFree, `(t=o[s])!==${NIL}`];
  if (!i.wasUnusual) return compute(w, i, false, checks, operand(ANY, 'o[s+1]', 't'));
  const item = conditionOf([...checks, '(v=o[s+1],true)']);
  const other = `(o=lookUp(${object.value},${key.tag},${payload(key)}))!==null&&(t=o.type,v=${payload(inCell('o'))},true)`;
  w.orInFull([`(${item}||${object.tag}===${TABLE}&&${other})`], '', i.a, operand(ANY, 'v', 't'));
}

function setItem(w: Writer, i: Instruction, object: Operand, key: Operand, from: Operand): void {
  const checks = [...isItem(w, object, key), `${object.value}.metatable===null`];
  if (!i.wasUnusual) return act(w, i, checks, put('s', from));
  const stored = `update(${object.value},${key.tag},${payload(key)},${from.tag},${payload(from)})`;
  const item = conditionOf([...checks, `(o[s]=${from.tag},o[s+1]=${payload(from)},true)`]);
  w.orInFull([`(${item}||${object.tag}===${TABLE}&&${stored})`], '');
}

function setList(w: Writer, { a, b, c }: Instruction): void {
  if (b === 0 || c !== 1 || !w.shapeIn(a)) return inFull(w, w.span(a, b === 0 ? undefined : a + b + 1));
  const [first, ...rest] = w.span(a + 1, a + b + 1).map((register) => w.read(register));
  // The null makes the engine give the array its general kind.
  w.emit(`s=[${w.name(NIL)},null${rest.map((item) => `,${item.tag},${payload(item)}`).join('')}];`);
  w.emit(`s[0]=${first.tag};s[1]=${payload(first)};o=${w.read(a).value};o.items=s;o.lengthHint=${b >> 1};`);
}

// Arithmetic. The tags are such that `x & y` is that of the result.

function resultKind(x: Operand, y: Operand): number {
  if (x.kind === FLOAT || y.kind === FLOAT) return FLOAT;
  return x.kind === INTEGER && y.kind === INTEGER ? INTEGER : NUMBER;
}

function addOrMultiply(w: Writer, i: Instruction, x: Operand, y: Operand): void {
  const numbers = [w.is(x, NUMBER), w.is(y, NUMBER)];
  const value = `${x.number}${i.op === Op.Add ? '+' : i.op === Op.Subtract ? '-' : '*'}${y.number}`;
  const kind = resultKind(x, y);
  if (kind === FLOAT) return compute(w, i, i.wasUnusual, numbers, operand(FLOAT, value));
  if (i.gaveFloat && !i.gaveInteger && !i.wasUnusual && w.mayAssume(i)) {
    w.assume([...numbers, `(${x.tag}&${y.tag})===${FLOAT}`]);
    return w.assign(i.a, operand(FLOAT, value));
  }
  // Adding zero turns -0 into 0.
  const fits = `(v=${value},(t=${x.tag}&${y.tag})===${FLOAT}||(v+=0)<=${MAX_SAFE}&&v>=-${MAX_SAFE})`;
  const result = operand(kind, 'v', 't');
  if (i.wasUnusual || !w.mayAssume(i, 1)) return w.orInFull([...numbers, fits], '', i.a, result);
  w.assume([...numbers, fits]);
  w.assign(i.a, result);
}

function divide(w: Writer, i: Instruction, x: Operand, y: Operand): void {
  const numbers = [w.is(x, NUMBER), w.is(y, NUMBER)];
  if (i.op === Op.Divide)
    return compute(w, i, i.wasUnusual, numbers, operand(FLOAT, `${x.number}/${y.number}`));
  const value =
    i.op === Op.Modulo
      ? `${w.name(floatModulo)}(${x.number},${y.number})`
      : `Math.floor(${x.number}/${y.number})`;
  const isDefined = `(v=${value},(t=${x.tag}&${y.tag})===${FLOAT}||(v+=0,${y.number}!==0))`;
  compute(w, i, false, [...numbers, isDefined], operand(resultKind(x, y), 'v', 't'));
}

// Tests and loops.

function jump(w: Writer, target: number): void {
  const { program } = w.prototype;
  if (!beginsGenericFor(program, w.pc)) return w.jump(target);
  // JavaScript cannot jump into a loop, so its last two instructions are written here too.
  for (let pc = target; pc <= target + 1 && w.isReached; pc++) {
    w.begin(pc);
    writeInstruction(w, program[pc]);
  }
  w.jump(target + 2);
}

function compare(w: Writer, i: Instruction, isVaried: boolean, checks: Check[], holds: string): void {
  const jumps = `${i.a === 0 ? '!' : ''}(${holds})`;
  if (isVaried || !w.mayAssume(i)) {
    w.emit('o=null;');
    w.orInFull(checks, `o=${jumps};`);
    w.jumpIf(w.isFrameless ? 'o' : `o??F.l_savedpc===${i.target}`, i.target);
  } else {
    w.assume(checks);
    w.jumpIf(jumps, i.target);
  }
  w.jump(w.pc + 2);
}

/** Whether a value equals this constant only if the two have the same type and payload, and at no charge. */
function isSimple(constant: Cell | null): boolean {
  if (constant?.type === STRING) return (constant.value as string).length <= SHORT_STRING;
  return constant !== null && constant.type !== WIDE && !(Math.abs(payloadOf(constant) as number) > MAX_SAFE);
}

function equal(w: Writer, i: Instruction, x: Operand, y: Operand): void {
  const areNumbers = `(${x.tag}|16)===${INTEGER}&&(${y.tag}|16)===${INTEGER}`;
  if (!isSimple(i.left) && !isSimple(i.right)) {
    const same = `(s=${areNumbers}?+(${x.number}===${y.number}):sameness(${x.tag},${x.value},${y.tag},${y.value}))>=0`;
    return compare(w, i, false, [same], 's===1');
  }
  const { kind } = isSimple(i.left) ? x : y;
  const isSame = kind === NIL ? '' : `&&${x.value}===${y.value}`;
  compare(
    w,
    i,
    false,
    [],
    isNumeric(kind) ? `${areNumbers}&&${x.number}===${y.number}` : `${x.tag}===${y.tag}${isSame}`,
  );
}

function prepareLoop(w: Writer, i: Instruction): void {
  const exit = i.target + 1;
  const [first, last, step] = w.span(i.a, i.a + 3).map((register) => w.read(register));
  if (!w.mayAssume(i) || [first, last, step].some(({ kind }) => kind === FLOAT)) {
    inFull(w, [], i.a, 4);
    return w.jumpIf(`F.l_savedpc===${exit}`, exit);
  }
  w.assume([w.is(first, INTEGER), w.is(last, INTEGER), w.is(step, INTEGER), `${step.number}!==0`]);
  w.jumpIf(`${step.number}>0?${first.number}>${last.number}:${first.number}<${last.number}`, exit);
  w.assign(i.a, operand(INTEGER, first.number));
  w.assign(i.a + 3, w.read(i.a));
}

function stepLoop(w: Writer, i: Instruction): void {
  if (i.wasUnusual || i.setbacks > 0) {
    inFull(w, [], i.a, 4);
    return w.jumpIf(`F.l_savedpc===${i.target}`, i.target);
  }
  w.assume([w.is(w.read(i.a), NUMBER)]);
  const [counter, limit, step] = w.span(i.a, i.a + 3).map((register) => w.read(register));
  const next = operand(numberKind(counter), 'v', counter.tag);
  w.emit(`v=${counter.number}+${step.number};`);
  w.jumpIf(`${step.number}>0?v<=${limit.number}:v>=${limit.number}`, i.target, () => {
    w.assign(i.a + 3, next);
    w.assign(i.a, next);
  });
}

function iterate(w: Writer, i: Instruction): void {
  const { a, c, target } = i;
  const [iterator, list, control] = w.span(a, a + 3).map((register) => w.read(register));
  if (i.native === ipairsStep && c <= 2 && w.mayAssume(i)) {
    const isIpairs = `${iterator.value}===${w.name(ipairsStep)}`;
    // The key after the last item is never among a table's fields.
    const isPlain = `(o=${list.value}).metatable===null&&(v=${control.number})>=0&&2*v<=(o=o.items).length`;
    w.assume([w.is(iterator, NATIVE), isIpairs, w.is(list, TABLE), w.is(control, INTEGER), isPlain]);
    w.jumpIf(`(s=(v|0)<<1)<o.length&&(t=o[s])!==${NIL}`, target, () => {
      w.assign(a + 2, operand(INTEGER, 'v+1'));
      w.assign(a + 4, w.read(a + 2));
      if (c === 2) w.assign(a + 5, operand(ANY, 'o[s+1]', 't'));
    });
    return w.jump(w.pc + 2);
  }
  w.callOut(`iterate(L,F,b+${a},${c},${target},room)`);
  w.forget(a + 2);
  w.jumpIf(`F.l_savedpc===${target}`, target);
  w.jumpIf(`F.l_savedpc===${w.pc + 2}`, w.pc + 2);
}

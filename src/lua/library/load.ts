import { textOfBytes } from '../vm/bytes';
import type { Call } from '../vm/call';
import { cellOf, Tag } from '../vm/cell';
import { callProtected } from '../vm/closing';
import { BYTECODE_MARK, compileBytes, instantiate } from '../vm/compile';
import { prefixOf } from '../vm/errors';
import type { Cell } from '../vm/fengari';
import { bytesOf } from '../vm/operators';
import { Surcharge } from '../vm/surcharges';

/** Compiling takes as long as this many instructions, and so many more for each byte. */
const COMPILE_COST = 1000;
const COMPILE_COST_PER_BYTE = 10;

/** The longest name of a chunk in a message. */
const MAX_NAME = 59;

function shortName(name: string): string {
  if (name[0] === '=') return name.slice(1, MAX_NAME + 1);
  if (name[0] === '@') return name.length <= MAX_NAME + 1 ? name.slice(1) : `...${name.slice(3 - MAX_NAME)}`;
  const room = MAX_NAME - '[string "..."]'.length;
  const [line] = name.slice(0, room).split('\n');
  return `[string "${line === name && name.length < room ? name : `${line}...`}"]`;
}

/** Joins the pieces that a function returns. Gives its error instead, if it raises one. */
function readPieces(call: Call): string | Cell {
  const { thread } = call;
  const slot = thread.top;
  let source = '';
  for (;;) {
    thread.pushCell(call.cell(1));
    const error = callProtected(thread, slot, 1);
    if (error) return error;
    thread.top = slot;
    const piece = thread.stack[slot].type === Tag.NIL ? '' : bytesOf(thread, thread.stack[slot]);
    if (piece === undefined) {
      return cellOf(Tag.STRING, `${prefixOf(thread.ci.previous)}reader function must return a string`);
    }
    if (piece === '') return source;
    call.charge(COMPILE_COST_PER_BYTE + piece.length);
    source += piece;
  }
}

export function load(call: Call): void {
  const { thread } = call;
  const text = bytesOf(thread, call.cell(1));
  const mode = call.optionalString(3, 'bt');
  if (mode.includes('B')) call.argumentError(3, 'invalid mode');
  const name = call.isNil(2) ? (text ?? '=(load)') : call.bytes(2);
  if (text === undefined) call.function(1);

  const refuse = (reason: string | Cell): void => {
    call.push(undefined);
    if (typeof reason === 'string') call.pushBytes(reason);
    else thread.pushCell(reason);
  };
  const source = text ?? readPieces(call);
  if (typeof source !== 'string') return refuse(source);
  if (source.startsWith(BYTECODE_MARK)) return refuse("attempt to load a binary chunk (mode is 't')");
  if (!mode.includes('t')) return refuse(`attempt to load a text chunk (mode is '${mode}')`);

  call.charge(COMPILE_COST + COMPILE_COST_PER_BYTE * source.length);
  const words = source.match(/\w+/g)?.length ?? 0;
  call.surcharge(Surcharge.compiling + Surcharge.compilingWord * words, 'compiling');
  // Its string constants count as newly made.
  thread.l_G.allocate(source.length);
  const compiled = compileBytes(source, textOfBytes(shortName(name)), false);
  if (!compiled.ok) return refuse(compiled.error.message);
  const environment = call.count >= 4 ? call.cell(4) : cellOf(Tag.TABLE, thread.l_G.globals);
  thread.push(Tag.CLOSURE, instantiate(thread, compiled.chunk, environment));
}

// The numeric `for`. Its three hidden registers hold the value, the limit and the step, and the fourth is the
// script's variable. The dispatch loop steps floats and safe integers itself.
import { fill, fillInteger, Tag } from './cell';
import { raise } from './errors';
import { describeType } from './events';
import type { Cell } from './fengari';
import { type Integer, integerOfFloat, MAX_INTEGER, MIN_INTEGER, wrap } from './integer';
import { exactOf, floatOf, toNumber } from './numeral';
import type { Thread } from './thread';

const { FLOAT, INTEGER, WIDE } = Tag;

function numberFor(L: Thread, cell: Cell, what: string): Cell {
  if (cell.type === Tag.STRING) L.l_G.charge((cell.value as string).length >> 2);
  return toNumber(cell) ?? raise(L, `bad 'for' ${what} (number expected, got ${describeType(L, cell)})`);
}

/** The last integer that a loop may reach, or nothing if it cannot run at all. */
function integerLimit(limit: Cell, ascending: boolean): Integer | undefined {
  if (limit.type !== FLOAT) return exactOf(limit);
  const float = limit.number;
  const rounded = integerOfFloat(ascending ? Math.floor(float) : Math.ceil(float));
  if (rounded !== undefined) return rounded;
  if (float > 0) return ascending ? MAX_INTEGER : undefined;
  return ascending ? undefined : MIN_INTEGER;
}

/** Checks and converts a loop's registers. Returns whether the body runs at all. */
export function prepareLoop(L: Thread, slot: number): boolean {
  const value = L.stack[slot];
  const limit = L.stack[slot + 1];
  const step = L.stack[slot + 2];
  const variable = L.stack[slot + 3];

  if ((value.type === INTEGER || value.type === WIDE) && (step.type === INTEGER || step.type === WIDE)) {
    const first = exactOf(value);
    const stride = exactOf(step);
    if (stride === 0) raise(L, "'for' step is zero");
    const last = integerLimit(numberFor(L, limit, 'limit'), stride > 0);
    if (last === undefined || (stride > 0 ? first > last : first < last)) return false;
    variable.setfrom(value);
    if (typeof first === 'number' && typeof last === 'number' && typeof stride === 'number') {
      fill(limit, INTEGER, last);
    } else {
      fill(value, WIDE, BigInt(first));
      fill(limit, WIDE, BigInt(last));
      fill(step, WIDE, BigInt(stride));
    }
    return true;
  }

  fill(limit, FLOAT, floatOf(numberFor(L, limit, 'limit')));
  fill(step, FLOAT, floatOf(numberFor(L, step, 'step')));
  fill(value, FLOAT, floatOf(numberFor(L, value, 'initial value')));
  if (step.number === 0) raise(L, "'for' step is zero");
  variable.setfrom(value);
  return !(step.number > 0 ? limit.number < value.number : value.number < limit.number);
}

/** Steps a loop whose hidden registers are BigInts. Returns whether it goes on. */
export function stepWideLoop(L: Thread, slot: number): boolean {
  const { stack } = L;
  const limit = stack[slot + 1].value as bigint;
  const step = stack[slot + 2].value as bigint;
  const next = (stack[slot].value as bigint) + step;
  if (step > 0 ? next > limit : next < limit) return false;
  stack[slot].value = next;
  fillInteger(stack[slot + 3], wrap(next));
  return true;
}

// `table.sort`. It is the quicksort that Lua uses, step for step, so that equal items end in the same order and
// a bad order function is found out in the same cases. Where Lua would pick a pivot at random, the count of
// instructions stands in for the dice.
import type { Call } from '../vm/call';
import { cellOf, isTruthy } from '../vm/cell';
import { type Cell, ldo } from '../vm/fengari';
import { lessThan } from '../vm/operators';
import { List } from './list';

/** In a longer stretch the pivot is not simply the middle. */
const LONG_STRETCH = 100;

class Sorter {
  private readonly a = cellOf();
  private readonly b = cellOf();
  private readonly pivot = cellOf();

  constructor(
    private readonly call: Call,
    private readonly list: List,
  ) {}

  sort(low: number, high: number, dice: number): void {
    const { list, a, b, pivot } = this;
    while (low < high) {
      list.get(low, a);
      if (this.precedes(list.get(high, b), a)) this.exchange(low, high);
      if (high - low === 1) return;

      const quarter = (high - low) >> 2;
      const isShort = high - low < LONG_STRETCH || dice === 0;
      let middle = isShort ? Math.floor((low + high) / 2) : low + quarter + (dice % (2 * quarter));
      if (this.precedes(list.get(middle, a), list.get(low, b))) this.exchange(middle, low);
      else if (this.precedes(list.get(high, b), a)) this.exchange(middle, high);
      if (high - low === 2) return;

      pivot.setfrom(list.get(middle, a));
      list.get(high - 1, b);
      this.exchange(middle, high - 1);
      middle = this.partition(low, high);

      // Recursing into the smaller part keeps the depth logarithmic.
      const smaller = Math.min(middle - low, high - middle);
      if (middle - low < high - middle) {
        this.sort(low, middle - 1, dice);
        low = middle + 1;
      } else {
        this.sort(middle + 1, high, dice);
        high = middle - 1;
      }
      if ((high - low) >> 7 > smaller) dice = this.call.thread.l_G.instructions;
    }
  }

  private partition(low: number, high: number): number {
    const { list, a, b, pivot } = this;
    for (let up = low, down = high - 1; ;) {
      while (this.precedes(list.get(++up, a), pivot)) if (up === high - 1) this.refuse();
      while (this.precedes(pivot, list.get(--down, b))) if (down < up) this.refuse();
      if (down < up) {
        list.set(high - 1, a);
        list.set(up, pivot);
        return up;
      }
      this.exchange(up, down);
    }
  }

  /** Swaps two items, which have been read into `a` and `b`. */
  private exchange(keyOfA: number, keyOfB: number): void {
    this.list.set(keyOfA, this.b);
    this.list.set(keyOfB, this.a);
  }

  private precedes(first: Cell, second: Cell): boolean {
    const { call } = this;
    const { thread } = call;
    if (call.isNil(2)) return lessThan(thread, first, second);
    const slot = thread.top;
    thread.pushCell(call.cell(2));
    thread.pushCell(first);
    thread.pushCell(second);
    ldo.luaD_callnoyield(thread, slot, 1);
    thread.top = slot;
    return isTruthy(thread.stack[slot]);
  }

  private refuse(): never {
    return this.call.fail('invalid order function for sorting');
  }
}

export function sort(call: Call): void {
  const list = List.check(call, 1, 'index', 'newindex', 'len');
  const length = Number(list.length());
  if (length <= 1) return;
  if (length >= 0x7fffffff) call.argumentError(1, 'array too big');
  if (!call.isNil(2)) call.function(2);
  new Sorter(call, list).sort(1, length, 0);
}

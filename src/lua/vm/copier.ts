import { cellOf, payloadOf, Tag } from './cell';
import { type Cell, type Closure, type Frame, lobject, lstate } from './fengari';
import type { GlobalState } from './global-state';
import { forEachLiveSlot } from './liveness';
import { Native } from './native';
import { Shape } from './shape';
import { type Slots, Table } from './table';
import { Thread } from './thread';

const { NIL } = Tag;

const COPIED_AS_THEY_ARE = [
  ...['id_counter', 'nextHandle', 'collector', 'loaded', 'isVersion1', 'hasWeakTables'],
  ...['fuel', 'fuelEnd', 'budget', 'budgetEnd', 'reserve', 'nextMeasure', 'stringBytes'],
] as const satisfies (keyof GlobalState)[];

/**
 * Copies values into another state. Strings, prototypes, shapes and stateless natives are shared. It works from a
 * list, since a script's data may be nested deeper than the JavaScript stack.
 */
export class Copier {
  /** From each original to its copy, which is an empty shell until its turn comes. */
  private readonly copies = new Map<object, object>();
  private readonly unfilled: object[] = [];
  /** Whether copies get ids of the target's own. A clone keeps the originals'. */
  renumbers = false;
  /** How many closures and threads have been copied. */
  codeCopied = 0;

  constructor(private readonly target: GlobalState) {}

  /** Has `original` stand for something that the target has already. */
  identify(original: object, counterpart: object): void {
    this.copies.set(original, counterpart);
  }

  copy<Value>(original: Value): Value {
    const copy = this.shellOf(original);
    for (let next; (next = this.unfilled.pop());) this.fill(next, this.copies.get(next)!);
    return copy;
  }

  copyGlobalState(source: GlobalState): void {
    const { target } = this;
    this.identify(source.mainthread, target.mainthread);
    target.globals = this.copy(source.globals);
    target.held = this.copy(source.held);
    target.mt = source.mt.map((metatable) => this.copy(metatable));
    target.random.set(source.random);
    target.fieldOrigins.copyFrom(source.fieldOrigins);
    Object.assign(target, Object.fromEntries(COPIED_AS_THEY_ARE.map((key) => [key, source[key]])));
  }

  private shellOf<Value>(original: Value): Value {
    if (typeof original !== 'object' || original === null) return original;
    let shell = this.copies.get(original);
    if (shell) return shell as Value;
    if (original instanceof Table) shell = new Table();
    else if (original instanceof lobject.LClosure)
      shell = new lobject.LClosure(this.target.mainthread, original.upvals.length);
    else if (original instanceof Thread) shell = new Thread(this.target);
    else if (original instanceof Native && original.cells)
      shell = new Native(original.name, original.body, []);
    else return original;
    this.copies.set(original, shell);
    this.unfilled.push(original);
    return shell as Value;
  }

  /** A cell may be shared, between closures or with the stack. */
  private cell(original: Cell): Cell {
    let copy = this.copies.get(original) as Cell | undefined;
    if (!copy) {
      copy = original.type === NIL ? cellOf() : cellOf(original.type, this.shellOf(payloadOf(original)));
      this.copies.set(original, copy);
    }
    return copy;
  }

  private slots(original: Slots): Slots {
    if (original.length === 0) return original;
    const copy = original.slice();
    for (let slot = 1; slot < copy.length; slot += 2) {
      if (typeof copy[slot] === 'object')
        copy[slot] = copy[slot - 1] === NIL ? null : this.shellOf(copy[slot]);
    }
    return copy;
  }

  private fill(original: object, copy: object): void {
    if (!this.renumbers) (copy as Table).id = (original as Table).id;
    if (original instanceof Table) this.fillTable(original, copy as Table);
    else if (original instanceof Thread) this.fillThread(original, copy as Thread);
    else if (original instanceof Native)
      (copy as Native).cells!.push(...original.cells!.map((cell) => this.cell(cell)));
    else this.fillClosure(original as Closure, copy as Closure);
  }

  private fillTable(original: Table, copy: Table): void {
    const { shape } = original;
    if (shape.hasObjectKeys) {
      copy.shape = new Shape(
        shape.keys.map((key) => this.shellOf(key)),
        false,
      );
    } else {
      // Whichever table next gains a key will take a copy.
      shape.shared = true;
      copy.shape = shape;
    }
    copy.fields = shape.lazy ? original.fields : this.slots(original.fields);
    copy.source = original.source;
    copy.items = this.slots(original.items);
    copy.metatable = this.shellOf(original.metatable);
    copy.lengthHint = original.lengthHint;
  }

  private fillClosure(original: Closure, copy: Closure): void {
    this.codeCopied++;
    copy.p = original.p;
    for (let index = 0; index < original.upvals.length; index++) {
      copy.upvals[index] = this.cell(original.upvals[index]);
    }
  }

  private fillThread(original: Thread, copy: Thread): void {
    this.codeCopied++;
    const { top, stack_last, status, nny, errfunc } = original;
    Object.assign(copy, { top, stack_last, status, nny, errfunc });
    copy.stack = original.stack.map((cell) => (original.l_G.isVersion1 ? this.cell(cell) : cellOf()));
    forEachLiveSlot(original, (slot) => (copy.stack[slot] = this.cell(original.stack[slot])));
    copy.pendingCloses = original.pendingCloses.map(({ slot, value }) => ({ slot, value: this.cell(value) }));
    copy.fatalError = original.fatalError && this.cell(original.fatalError);

    for (let frame = original.base_ci; frame !== original.ci;) {
      frame = frame.next!;
      const previous: Frame = copy.ci;
      const func = copy.stack[frame.funcOff];
      copy.ci = previous.next = Object.assign(new lstate.CallInfo(), frame, { previous, next: null, func });
    }
  }
}

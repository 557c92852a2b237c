// Carries what a script has learnt into an edited version of it. It is a three-way merge, between the old version
// just after loading, the old version now, and the new version just after loading. Whatever the old version changed
// while it ran is carried over. All else is the new version's, so an edited constant or function takes effect.
import { textOfBytes } from '../vm/bytes';
import { cellOf, payloadOf, Tag, typeNameOf } from '../vm/cell';
import { Copier } from '../vm/copier';
import { type Cell, type Closure, lobject } from '../vm/fengari';
import { reachableFrom } from '../vm/memory';
import { Native } from '../vm/native';
import type { LuaState } from '../vm/state';
import { keyOf, Table } from '../vm/table';
import { Thread } from '../vm/thread';
import { type LuaValue, textOf, toHost } from '../vm/value';
import { upvaluesOf } from './scope';

export interface Carried {
  /** The globals, file-level locals and fields that kept their values, such as `mode` or `flight.g`. */
  names: string[];
  /** What could not be carried, or not wholly, each with a reason that reads on from its name. */
  problems: { name: string; reason: string }[];
  /** Brings over any other value of the old state, such as a timer's callback. */
  bring(value: LuaValue): LuaValue;
}

type Identified = Table | Closure;

function isIdentified(value: unknown): value is Identified {
  return value instanceof Table || value instanceof lobject.LClosure;
}

/** Whether a value of the running state is still what it was at loading, when tables and closures got their ids. */
function isUnchanged(now: Cell, then: Cell): boolean {
  if (now.type !== then.type) return false;
  const isObject = typeof now.value === 'object' && (now.type & 15) >= Tag.TABLE;
  if (isObject && !(now.value instanceof Native && !now.value.cells)) {
    return (now.value as Identified).id === (then.value as Identified).id && !(now.value instanceof Thread);
  }
  return now.type === Tag.NIL || Object.is(payloadOf(now), payloadOf(then));
}

/**
 * @param running The old version, on which `markLoaded` was called. It is left as it is.
 * @param fresh The new version, just loaded. It is changed.
 */
export function carryVariables(running: LuaState, fresh: LuaState): Carried {
  const loaded = running.globalState.loaded;
  if (!loaded) throw new Error('Variables can be carried only from a state that was marked as loaded.');
  return new Merge(running, fresh, new Counterparts(loaded.globals, fresh.globalState.globals)).run();
}

class Merge {
  private readonly copier: Copier;
  private readonly report: Carried = { names: [], problems: [], bring: (value) => this.copier.copy(value) };

  constructor(
    private readonly running: LuaState,
    private readonly fresh: LuaState,
    private readonly counterparts: Counterparts,
  ) {
    this.copier = new Copier(fresh.globalState);
  }

  run(): Carried {
    const { copier, counterparts } = this;
    const source = this.running.globalState;
    const target = this.fresh.globalState;
    const tables = new Map<Table, Table>();
    const cells = new Map<Cell, Cell>();
    copier.identify(source.mainthread, target.mainthread);
    copier.renumbers = true;

    for (const now of reachableFrom(source)) {
      const then = isIdentified(now) ? counterparts.byId.get(now.id) : undefined;
      if (!then) continue;
      const next = counterparts.of(then);
      if (next) copier.identify(now as object, next);
      if (now instanceof Table) tables.set(now, then as Table);
      else (now as Closure).upvals.forEach((cell, index) => cells.set(cell, (then as Closure).upvals[index]));
    }
    for (const [now, then] of cells) {
      const next = counterparts.of(then);
      if (next) copier.identify(now, next);
    }

    for (const [now, then] of cells) {
      const next = counterparts.of(then);
      if (!isUnchanged(now, then) && this.carry(counterparts.nameOf(then), now, then, next))
        next!.setfrom(this.copyOf(now));
    }
    for (const [now, then] of tables) this.mergeTable(now, then);
    target.random.set(source.random);
    return this.report;
  }

  private mergeTable(now: Table, then: Table): void {
    const next = this.counterparts.of(then);
    const key = cellOf();
    const value = cellOf();
    const merge = (before: Cell): void => {
      if (isUnchanged(value, before)) return;
      const newKey = keyOf(this.copyOf(key));
      const name = next ? this.counterparts.nameOfField(then, key) : this.counterparts.nameOf(then);
      if (!this.carry(name, value, before, next?.load(newKey, cellOf()))) return;
      const copy = this.copyOf(value);
      next!.store(newKey, copy.type, payloadOf(copy));
    };

    for (let at = now.loadEntry(0, key, value); at >= 0; at = now.loadEntry(at, key, value)) {
      const isObjectKey = isIdentified(payloadOf(key));
      merge(
        then.load(
          isObjectKey ? this.counterparts.byId.get((key.value as Identified).id) : keyOf(key),
          cellOf(),
        ),
      );
    }
    const before = cellOf();
    for (let at = then.loadEntry(0, key, before); at >= 0; at = then.loadEntry(at, key, before)) {
      if (typeof payloadOf(key) !== 'object' && now.load(keyOf(key), value).type === Tag.NIL) merge(before);
    }
  }

  /** Decides whether a changed value is carried, and reports on it. */
  private carry(name: string, now: Cell, then: Cell, next: Cell | undefined): boolean {
    const { names, problems } = this.report;
    const complain = (reason: string): false => {
      if (problems.at(-1)?.name !== name) problems.push({ name, reason });
      return false;
    };
    if (!next) return complain('is not in the new version');
    const [was, is] = [typeNameOf(then.type), typeNameOf(next.type)];
    if (was !== is && next.type !== Tag.NIL && is !== typeNameOf(now.type)) {
      return complain(`now starts as a ${is}, so its old value was dropped`);
    }
    const before = this.copier.codeCopied;
    this.copyOf(now);
    if (this.copier.codeCopied > before)
      complain('holds a function or coroutine that goes on running the old code');
    names.push(name);
    return true;
  }

  private copyOf(cell: Cell): Cell {
    return cell.type === Tag.NIL ? cellOf() : cellOf(cell.type, this.copier.copy(payloadOf(cell)));
  }
}

type Part = Table | Closure | Cell;

/** The parts of a state that can be reached from its globals, nearest first, each with a name. */
class Inventory {
  readonly names = new Map<Part, string>();
  /** Upvalues by chunk and name. A module that is required twice has two of each. */
  readonly variables = new Map<string, Cell[]>();
  readonly objects: (Table | Closure)[] = [];

  constructor(globals: Table) {
    const key = cellOf();
    const value = cellOf();
    this.add(cellOf(Tag.TABLE, globals), '');
    for (const object of this.objects) {
      if (object instanceof Table) {
        for (let at = object.loadEntry(0, key, value); at >= 0; at = object.loadEntry(at, key, value)) {
          this.add(value, this.nameOfField(object, key));
        }
        if (object.metatable) this.add(cellOf(Tag.TABLE, object.metatable), 'a metatable');
        continue;
      }
      for (const { name, cell } of upvaluesOf(object)) {
        if (this.names.has(cell)) continue;
        this.names.set(cell, name);
        const label = `${object.p.chunk} ${name}`;
        if (!this.variables.get(label)?.push(cell)) this.variables.set(label, [cell]);
        this.add(cell, name);
      }
    }
  }

  nameOfField(table: Table, key: Cell): string {
    const owner = this.names.get(table)!.slice(-100);
    if (key.type !== Tag.STRING) return `${owner}[${textOf(toHost(key.type, payloadOf(key)))}]`;
    return (owner && `${owner}.`) + textOfBytes((key.value as string).slice(0, 100));
  }

  private add(cell: Cell, name: string): void {
    const object = cell.value as Table | Closure;
    if ((cell.type !== Tag.TABLE && cell.type !== Tag.CLOSURE) || this.names.has(object)) return;
    this.names.set(object, name);
    this.objects.push(object);
  }
}

/** Pairs the tables, functions and variables of a script with those of its next version, by their names. */
class Counterparts {
  /** The old version's tables and functions. */
  readonly byId: Map<number, Table | Closure>;
  private readonly old: Inventory;
  private readonly pairs = new Map<Part, Part>();
  private readonly taken = new Set<Part>();

  constructor(oldGlobals: Table, newGlobals: Table) {
    this.old = new Inventory(oldGlobals);
    this.byId = new Map(this.old.objects.map((object) => [object.id, object]));
    const { variables } = new Inventory(newGlobals);

    this.pair(oldGlobals, newGlobals);
    for (const [label, cells] of this.old.variables) {
      variables
        .get(label)
        ?.slice(0, cells.length)
        .forEach((cell, index) => {
          this.pair(cells[index], cell);
          this.pairValues(cells[index], cell);
        });
    }
    // A map visits what is added to it while it is being read.
    for (const [part, next] of this.pairs) if (part instanceof Table) this.pairFields(part, next as Table);
  }

  of<Kind extends Part>(part: Kind): Kind | undefined {
    return this.pairs.get(part) as Kind | undefined;
  }

  nameOf(part: Part): string {
    return this.old.names.get(part)!;
  }

  nameOfField(table: Table, key: Cell): string {
    return this.old.nameOfField(table, key);
  }

  private pair(part: Part, next: Part): void {
    if (this.pairs.has(part) || this.taken.has(next)) return;
    this.pairs.set(part, next);
    this.taken.add(next);
  }

  private pairValues(cell: Cell, next: Cell): void {
    const isPairable = cell.type === next.type && (cell.type === Tag.TABLE || cell.type === Tag.CLOSURE);
    if (isPairable) this.pair(cell.value as Part, next.value as Part);
  }

  private pairFields(table: Table, next: Table): void {
    const key = cellOf();
    const value = cellOf();
    for (let at = table.loadEntry(0, key, value); at >= 0; at = table.loadEntry(at, key, value)) {
      this.pairValues(value, next.load(keyOf(key), cellOf()));
    }
    if (table.metatable && next.metatable) this.pair(table.metatable, next.metatable);
  }
}

import { textOfBytes } from '../vm/bytes';
import { cellOf, payloadOf, Tag } from '../vm/cell';
import type { Cell, Closure } from '../vm/fengari';
import { keyOf, Table } from '../vm/table';
import { textOf, toHost } from '../vm/value';
import { upvaluesOf } from './scope';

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
export class Counterparts {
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

// A shape is the list of a table's keys, in the order of their arrival. Tables with the same keys share one, as
// objects do in a JavaScript engine, so a `Field` that has found its key in one finds it at once in the rest.
// Whether a shape is shared never shows to a script: it changes neither order nor cost.
import type { Slots, Table } from './table';

/** Past this many keys a table has a shape of its own. */
export const MAX_SHARED_KEYS = 128;

/** The tree of shared shapes is forgotten at this size, which bounds what scripts can leave behind in it. */
const MAX_SHARED_SHAPES = 10_000;

let branching: Shape[] = [];

export class Shape {
  /** Built on first use. */
  private slots: Map<unknown, number> | undefined = undefined;
  private children: Map<unknown, Shape> | undefined = undefined;
  hasIntegerKeys = false;
  hasObjectKeys = false;
  /** Set if this is the shape of tables that are not built yet: see `lazyRecordOf`. */
  lazy: { readonly built: Shape; slotsOf(source: unknown): Slots } | null = null;
  /** Whether some tables of this shape start with a lazy one. */
  mayBeLazy = false;

  /**
   * @param keys Payloads, from which the tags follow.
   * @param shared A shared shape never changes. Any other belongs to one table, and grows in place.
   */
  constructor(
    readonly keys: unknown[],
    public shared: boolean,
  ) {
    for (const key of keys) this.note(key);
  }

  /** Where a table of this shape keeps the key's tag, with its payload in the next place; or -1. */
  slotOf(key: unknown): number {
    this.slots ??= new Map(this.keys.map((known, index) => [known, 2 * index]));
    return this.slots.get(key) ?? -1;
  }

  /** The shape with one more key, which was computed at run time. */
  with(key: unknown): Shape {
    const shape = this.shared ? new Shape(this.keys.slice(), false) : this;
    shape.slots?.set(key, 2 * shape.keys.length);
    shape.keys.push(key);
    shape.note(key);
    return shape;
  }

  /** The shape with one more key, which is written in the source and so likely to come again. */
  withConstant(key: string): Shape {
    if (!this.shared || this.keys.length >= MAX_SHARED_KEYS) return this.with(key);
    let child = this.children?.get(key);
    if (!child) {
      if (branching.length >= MAX_SHARED_SHAPES) {
        for (const shape of branching) shape.children = undefined;
        branching = [];
      }
      branching.push(this);
      child = new Shape([...this.keys, key], true);
      (this.children ??= new Map()).set(key, child);
    }
    return child;
  }

  private note(key: unknown): void {
    if (typeof key === 'number') this.hasIntegerKeys = true;
    else if (typeof key === 'object') this.hasObjectKeys = true;
  }
}

export const EMPTY_SHAPE = new Shape([], true);

export function shapeOf(keys: string[]): Shape {
  return keys.reduce((shape, key) => shape.withConstant(key), EMPTY_SHAPE);
}

/** A string key that remembers where it last found itself. Make it once and use it many times. */
export class Field {
  shape: Shape = EMPTY_SHAPE;
  slot = -1;
  /** How often it has had to look: 0, 1, or 2 for more. */
  shapesMet = 0;

  /** `shape` with the key added, once that has been asked for and is shared. */
  private extended: Shape | null = null;

  /** @param key Bytes; for a name in ASCII, the name. */
  constructor(readonly key: string) {}

  /** As `Table.slotOf`. */
  slotIn(table: Table): number {
    // This is short enough for engines to inline wherever it is called.
    return table.shape === this.shape ? this.slot : this.find(table);
  }

  /** Gives a shape that lacks the key, with the key added. */
  addTo(shape: Shape): Shape {
    if (shape === this.shape && this.extended) return this.extended;
    const extended = shape.withConstant(this.key);
    if (shape === this.shape && extended.shared) this.extended = extended;
    return extended;
  }

  private find(table: Table): number {
    const shape = table.build();
    if (shape === this.shape) return this.slot;
    // Each aircraft's globals have a shape of their own, with the same keys in the same places.
    const place = this.slot >> 1;
    const isInPlace = place >= 0 && place < shape.keys.length && shape.keys[place] === this.key;
    const slot = isInPlace ? this.slot : shape.slotOf(this.key);
    this.shapesMet = this.shapesMet === 0 ? 1 : 2;
    // A shape that grows in place may yet gain the key.
    if (slot >= 0 || shape.shared) {
      this.shape = shape;
      this.slot = slot;
      this.extended = null;
    }
    return slot;
  }
}

import { cellOf, fill, NIL_CELL, payloadOf, Tag } from './cell';
import type { Cell } from './fengari';
import { integerOfFloat } from './integer';
import { floatOf, toNumber } from './numeral';
import { EMPTY_SHAPE, Field, MAX_SHARED_KEYS, Shape } from './shape';
import { fromHost, type LuaValue, tagOfKey, toHost } from './value';

const { NIL, BOOLEAN, FLOAT, INTEGER, TABLE } = Tag;

/** Tags at even places, each followed by its payload: half the objects of an array of cells, and copied in one go. */
export type Slots = unknown[];

type Entry = [key: NonNullable<LuaValue>, value: NonNullable<LuaValue>];

/** Empty slots of the engine's general kind. Arrays that began with numbers alone would slow every reader. */
export function noSlots(): Slots {
  return EMPTY.slice();
}

const EMPTY: Slots = [null].slice(1);

const SHORT_LIST = 8;
/** Slots to copy, by the number of values. */
const NILS = Array.from({ length: SHORT_LIST + 1 }, (_, count) =>
  EMPTY.concat(Array.from({ length: 2 * count }, () => null)),
);

const INDEX = new Field('__index');
const MODE = new Field('__mode');

/** How far the host follows `__index`, and `#` looks around its last answer. */
const MAX_INHERITANCE = 16;
const VICINITY = 4;

/** A value as a key: a float that equals an integer is that integer. */
export function keyOf(cell: Cell): unknown {
  return cell.type === FLOAT ? (integerOfFloat(cell.number) ?? cell.number) : payloadOf(cell);
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}

/**
 * A Lua table. It is traversed from 1 up, then in the order in which the other keys came. A key that is set to
 * nil keeps its place until a new key arrives, so a traversal may clear what it visits.
 */
export class Table {
  shape = EMPTY_SHAPE;
  /** The values of the shape's keys. */
  fields: Slots = EMPTY;
  /** The values of the keys 1 to n, some of which may be nil. The key n + 1 is never among the fields. */
  items: Slots = EMPTY;
  metatable: Table | null = null;
  /** The last answer to `#`, where the next search starts. */
  lengthHint = 0;
  /** What `tostring` shows as the address; 0 until it first does. */
  id = 0;
  /** See memory.ts. */
  mark = 0;
  /** What it is to be built from, while its shape is lazy. */
  source: unknown = null;

  constructor(shape = EMPTY_SHAPE, fields = EMPTY) {
    this.shape = shape;
    this.fields = fields;
  }

  /** Gives a lazy table its values, and gives the shape. Until then `fields` is of the right size, but not to be used. */
  build(): Shape {
    const { lazy } = this.shape;
    if (lazy !== null) {
      this.fields = lazy.slotsOf(this.source);
      this.shape = lazy.built;
      this.source = null;
    }
    return this.shape;
  }

  /** Where `fields` has a key's tag, with its payload in the next place; or -1. Read `fields` only after asking. */
  slotOf(key: unknown): number {
    return this.build().slotOf(key);
  }

  /** Reads the value of a key, in the form that `keyOf` gives, with no metamethods. */
  load(key: unknown, into: Cell): Cell {
    if (!this.isItem(key)) return this.loadField(key, into);
    return fill(into, this.items[2 * key - 2] as number, this.items[2 * key - 1]);
  }

  private loadField(key: unknown, into: Cell): Cell {
    const slot = typeof key === 'number' && !this.shape.hasIntegerKeys ? -1 : this.slotOf(key);
    return slot < 0 ? fill(into, NIL, null) : fill(into, this.fields[slot] as number, this.fields[slot + 1]);
  }

  store(key: unknown, tag: number, payload: unknown): void {
    if (this.isItem(key)) {
      this.items[2 * key - 2] = tag;
      this.items[2 * key - 1] = payload;
    } else if (key === this.items.length / 2 + 1) {
      if (tag === NIL) return;
      if (this.dropSparseItems()) return this.store(key, tag, payload);
      this.append(tag, payload);
      if (this.shape.hasIntegerKeys) this.adoptFollowingItems();
    } else {
      const slot = this.slotOf(key);
      if (slot >= 0) {
        this.fields[slot] = tag;
        this.fields[slot + 1] = payload;
      } else if (tag !== NIL) {
        this.dropClearedFields();
        this.addField(this.shape.with(key), tag, payload);
      }
    }
  }

  /** `store`, for a key that has a place already or is the next of a plain list. Returns whether it was. */
  storeInPlace(key: unknown, tag: number, payload: unknown): boolean {
    const { length } = this.items;
    if (key === length / 2 + 1) {
      // At these sizes a sparse list is moved to the fields.
      if (this.shape.hasIntegerKeys || (length >= 2 * MAX_SHARED_KEYS && isPowerOfTwo(length))) return false;
      if (tag !== NIL) this.append(tag, payload);
      return true;
    }
    const slot = this.isItem(key) ? 2 * key - 2 : this.slotOf(key);
    const slots = this.isItem(key) ? this.items : this.fields;
    if (slot < 0) return false;
    slots[slot] = tag;
    slots[slot + 1] = payload;
    return true;
  }

  storeField(field: Field, tag: number, payload: unknown): void {
    const slot = field.slotIn(this);
    if (slot >= 0) {
      this.fields[slot] = tag;
      this.fields[slot + 1] = payload;
    } else if (tag !== NIL) {
      this.dropClearedFields();
      this.addField(field.addTo(this.shape), tag, payload);
    }
  }

  /** Sets the keys from `first` on as a constructor does: nils too take their places among the items. */
  storeList(first: number, cells: Cell[], start: number, count: number): void {
    if (
      first === 1 &&
      count > 0 &&
      count <= SHORT_LIST &&
      this.items.length === 0 &&
      !this.shape.hasIntegerKeys
    )
      return this.storeShortList(cells, start, count);
    for (let offset = 0; offset < count; offset++) {
      const cell = cells[start + offset];
      const key = first + offset;
      if (key === this.items.length / 2 + 1) {
        this.append(cell.type, payloadOf(cell));
        if (this.shape.hasIntegerKeys) this.takeField(key);
      } else {
        this.store(key, cell.type, payloadOf(cell));
      }
    }
    if (this.shape.hasIntegerKeys) this.adoptFollowingItems();
    this.lengthHint = this.items.length >> 2;
  }

  /** Makes the items at their full size, where adding them one by one would leave room for more. */
  private storeShortList(cells: Cell[], start: number, count: number): void {
    const items = NILS[count].slice();
    for (let offset = 0; offset < count; offset++) {
      items[2 * offset] = cells[start + offset].type;
      items[2 * offset + 1] = payloadOf(cells[start + offset]);
    }
    this.items = items;
    this.lengthHint = count >> 1;
  }

  /** The value of a field, or a shared nil. */
  cellAt(field: Field): Cell {
    const slot = field.slotIn(this);
    return slot < 0 || this.fields[slot] === NIL
      ? NIL_CELL
      : cellOf(this.fields[slot] as number, this.fields[slot + 1]);
  }

  has(field: Field): boolean {
    const slot = field.slotIn(this);
    return slot >= 0 && this.fields[slot] !== NIL;
  }

  /** Where a traversal goes on after this key, or -1 if the table does not know it. It starts at 0. */
  positionAfter(key: unknown): number {
    if (this.isItem(key)) return 2 * key;
    const slot = this.slotOf(key);
    return slot < 0 ? -1 : this.items.length + slot + 2;
  }

  /** Reads the first entry from a position on. Returns the position after it, or -1 at the end. */
  loadEntry(position: number, key: Cell, value: Cell): number {
    this.build();
    const { items, fields } = this;
    for (; position < items.length; position += 2) {
      if (items[position] === NIL) continue;
      fill(key, INTEGER, position / 2 + 1);
      fill(value, items[position] as number, items[position + 1]);
      return position + 2;
    }
    for (let slot = position - items.length; slot < fields.length; slot += 2) {
      if (fields[slot] === NIL) continue;
      const payload = this.shape.keys[slot >> 1];
      fill(key, tagOfKey(payload), payload);
      fill(value, fields[slot] as number, fields[slot + 1]);
      return items.length + slot + 2;
    }
    return -1;
  }

  /** `#`, with no metamethod. Among holes it searches as Lua 5.5 does, to find the same border. */
  length(): number {
    const size = this.items.length >> 1;
    if (size === 0) return 0;
    let at = Math.min(Math.max(this.lengthHint, 1), size);
    if (this.isHole(at)) {
      for (let step = 0; step < VICINITY && at > 1; step++) {
        if (!this.isHole(--at)) return (this.lengthHint = at);
      }
      return (this.lengthHint = this.borderBetween(0, at));
    }
    for (let step = 0; step < VICINITY && at < size; step++) {
      if (this.isHole(++at)) return (this.lengthHint = at - 1);
    }
    return (this.lengthHint = this.isHole(size) ? this.borderBetween(at, size) : size);
  }

  /** Clears a weak table's dead entries. A dead key gives up its place too, as no traversal can be standing on it. */
  clearWhere(isDeadKey: (key: unknown) => boolean, isDeadValue: (value: unknown) => boolean): void {
    for (const slots of [this.items, this.fields]) {
      for (let slot = 0; slot < slots.length; slot += 2) {
        if (slots[slot] === NIL || !isDeadValue(slots[slot + 1])) continue;
        slots[slot] = NIL;
        slots[slot + 1] = null;
      }
    }
    const { keys, hasObjectKeys } = this.shape;
    if (!hasObjectKeys || !keys.some(isDeadKey)) return;
    this.fields = this.fields.filter((_, slot) => !isDeadKey(keys[slot >> 1]));
    this.shape = new Shape(
      keys.filter((key) => !isDeadKey(key)),
      false,
    );
  }

  // The host's view. Reading by `Field` is the quick way, and follows `__index` where that is a table.

  /** A number, or a string that spells one. */
  number(field: Field): number | undefined {
    const slot = field.slotIn(this);
    const tag = slot < 0 ? NIL : (this.fields[slot] as number);
    if ((tag | 16) === INTEGER) return this.fields[slot + 1] as number;
    if (tag === NIL && !this.metatable) return undefined;
    const number = toNumber(fromHost(this.read(field), cellOf()));
    return number && floatOf(number);
  }

  /** The usual cases of `number`, quickly: the table's own number, or 0 for nothing. For any other case it gives NaN. */
  plainNumber(field: Field): number {
    const slot = field.slotIn(this);
    const tag = slot < 0 ? NIL : (this.fields[slot] as number);
    if ((tag | 16) === INTEGER) return this.fields[slot + 1] as number;
    return tag === NIL && this.metatable === null ? 0 : NaN;
  }

  truthy(field: Field): boolean {
    const slot = field.slotIn(this);
    const tag = slot < 0 ? NIL : this.fields[slot];
    if (tag === NIL) return this.metatable !== null && (this.read(field) ?? false) !== false;
    return tag !== BOOLEAN || this.fields[slot + 1] === true;
  }

  read(field: Field, depth = 0): LuaValue {
    if (this.has(field)) return toHost(this.fields[field.slot] as number, this.fields[field.slot + 1]);
    const parent = this.metatable?.cellAt(INDEX);
    const inherits = parent?.type === TABLE && depth < MAX_INHERITANCE;
    return inherits ? (parent.value as Table).read(field, depth + 1) : undefined;
  }

  get(key: LuaValue): LuaValue {
    const cell = this.load(keyOf(fromHost(key, cellOf())), cellOf());
    return toHost(cell.type, payloadOf(cell));
  }

  set(key: NonNullable<LuaValue>, value: LuaValue): void {
    const name = keyOf(fromHost(key, cellOf()));
    const cell = fromHost(value, cellOf());
    if (typeof name === 'string') this.storeField(new Field(name), cell.type, payloadOf(cell));
    else this.store(name, cell.type, payloadOf(cell));
  }

  *entries(): Generator<Entry> {
    const key = cellOf();
    const value = cellOf();
    for (let at = this.loadEntry(0, key, value); at >= 0; at = this.loadEntry(at, key, value))
      yield entryOf(key, value);
  }

  /** Far quicker than `entries`, for a caller that will read them all. */
  allEntries(): Entry[] {
    const entries: Entry[] = [];
    const key = cellOf();
    const value = cellOf();
    for (let at = this.loadEntry(0, key, value); at >= 0; at = this.loadEntry(at, key, value)) {
      entries.push(entryOf(key, value));
    }
    return entries;
  }

  isEmpty(): boolean {
    return this.loadEntry(0, cellOf(), cellOf()) < 0;
  }

  private isItem(key: unknown): key is number {
    return typeof key === 'number' && (key | 0) === key && key > 0 && 2 * key <= this.items.length;
  }

  private isHole(key: number): boolean {
    return this.items[2 * key - 2] === NIL;
  }

  private borderBetween(present: number, absent: number): number {
    while (absent - present > 1) {
      const middle = (present + absent) >> 1;
      if (this.isHole(middle)) absent = middle;
      else present = middle;
    }
    return present;
  }

  private append(tag: number, payload: unknown): void {
    if (this.items.length === 0) this.items = noSlots();
    // Here Lua's array would double, and its search for the length would start again from the middle.
    if (isPowerOfTwo(this.items.length)) this.lengthHint = this.items.length >> 1;
    this.items.push(tag, payload);
  }

  private addField(shape: Shape, tag: number, payload: unknown): void {
    if (this.fields.length === 0) this.fields = noSlots();
    this.shape = shape;
    this.fields.push(tag, payload);
  }

  /** Clears a field, and gives what it held. */
  private takeField(key: number): [tag: number, payload: unknown] | undefined {
    const slot = this.slotOf(key);
    if (slot < 0 || this.fields[slot] === NIL) return undefined;
    const taken: [number, unknown] = [this.fields[slot] as number, this.fields[slot + 1]];
    this.fields[slot] = NIL;
    this.fields[slot + 1] = null;
    return taken;
  }

  private adoptFollowingItems(): void {
    for (let taken; (taken = this.takeField(this.items.length / 2 + 1));) this.append(...taken);
  }

  // The next two give back the room of cleared keys, so that a queue or a cache stays as small as its contents.
  // They look only when the size is a power of two, which spreads their cost over the keys added.

  private dropSparseItems(): boolean {
    const { items } = this;
    if (items.length < 2 * MAX_SHARED_KEYS || !isPowerOfTwo(items.length)) return false;
    // A list keeps its items however many holes it has, for the sake of `#`. A weak cache is no list.
    if (items[0] !== NIL && !this.metatable?.has(MODE)) return false;
    if (countPresent(items) > items.length / 8) return false;
    this.items = EMPTY;
    for (let slot = 0; slot < items.length; slot += 2) {
      this.store(slot / 2 + 1, items[slot] as number, items[slot + 1]);
    }
    return true;
  }

  private dropClearedFields(): void {
    const { fields, shape } = this;
    if (fields.length < 2 * MAX_SHARED_KEYS || !isPowerOfTwo(fields.length)) return;
    if (countPresent(fields) > (3 * shape.keys.length) / 4) return;
    this.shape = new Shape(
      shape.keys.filter((_, index) => fields[2 * index] !== NIL),
      false,
    );
    this.fields = fields.filter((_, slot) => fields[slot & ~1] !== NIL);
  }
}

function entryOf(key: Cell, value: Cell): Entry {
  return [toHost(key.type, payloadOf(key))!, toHost(value.type, payloadOf(value))!];
}

function countPresent(slots: Slots): number {
  let count = 0;
  for (let slot = 0; slot < slots.length; slot += 2) if (slots[slot] !== NIL) count++;
  return count;
}

export function isTable(value: LuaValue): value is Table {
  return value instanceof Table;
}

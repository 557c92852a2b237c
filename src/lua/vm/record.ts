// Quick ways for the host to build tables.
import { intern } from '../../pack/files/text';
import { bytesOfText } from './bytes';
import { cellOf, payloadOf, Tag } from './cell';
import { Shape, shapeOf } from './shape';
import { noSlots, type Slots, Table } from './table';
import { fromHost, type LuaValue } from './value';

const { NIL, STRING, TABLE } = Tag;

/** Not a tag: that of a `value` field follows from what it is given. */
const ANY = -1;

const TAGS = { float: Tag.FLOAT, integer: Tag.INTEGER, boolean: Tag.BOOLEAN, string: STRING, value: ANY };

/** An `integer` is given as a whole number; a `value` is any `LuaValue`. */
export type FieldKind = keyof typeof TAGS;

const scratch = cellOf();

function putValue(slots: Slots, slot: number, value: LuaValue): void {
  const tag = value instanceof Table ? TABLE : fromHost(value, scratch).type;
  slots[slot] = tag;
  slots[slot + 1] = tag === TABLE ? value : payloadOf(scratch);
}

/**
 * A maker of tables with these keys. It takes their values in the same order, and leaves out any that is
 * `undefined`. Make it once: `const place = recordOf({ lat: 'float', lon: 'float' })`.
 */
export function recordOf(kinds: Record<string, FieldKind>): (...values: LuaValue[]) => Table {
  const shape = shapeWith(...Object.keys(kinds));
  const tags = Object.values(kinds).map((kind) => TAGS[kind]);
  const blank = noSlots();
  for (let count = 0; count < tags.length; count++) blank.push(NIL, null);

  return (...values) => {
    const fields = blank.slice();
    for (let index = 0; index < tags.length; index++) {
      const tag = tags[index];
      const value = values[index];
      if (value === undefined) continue;
      if (tag === ANY) {
        putValue(fields, 2 * index, value);
      } else {
        fields[2 * index] = tag;
        fields[2 * index + 1] =
          tag === STRING ? bytesOfText(value as string) : value === 0 && tag === TAGS.integer ? 0 : value;
      }
    }
    return new Table(shape, fields);
  };
}

/** For a table that is made so often that its maker should write out its slots: `new Table(shape, [tag, payload…])`. */
export function shapeWith(...keys: string[]): Shape {
  const shape = shapeOf(keys.map(intern));
  shape.shared = true;
  return shape;
}

/**
 * A maker of tables of numbers that are worked out only if a script goes on to use them. Nothing shows the difference,
 * not even a count of memory.
 * @param slotsOf Gives the slots for a shape of `shapeWith`, from a source that never changes.
 */
export function lazyRecordOf<Source>(
  built: Shape,
  slotsOf: (source: Source) => Slots,
): (source: Source) => Table {
  const shape = new Shape(built.keys, true);
  shape.lazy = { built, slotsOf };
  built.mayBeLazy = true;
  const blank = noSlots().concat(built.keys.flatMap(() => [Tag.FLOAT, 0]));
  return (source) => {
    const table = new Table(shape, blank);
    table.source = source;
    return table;
  };
}

export function listOf(values: readonly LuaValue[]): Table {
  const table = new Table();
  table.items = noSlots();
  for (let index = 0; index < values.length; index++) putValue(table.items, 2 * index, values[index]);
  table.lengthHint = values.length;
  return table;
}

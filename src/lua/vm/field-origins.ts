// Remembers which line gave a few named fields their values, so that the host can ask who set a field of the table
// that a script returns. Instructions that set any other field pay one comparison.
import { Tag } from './cell';
import type { Prototype } from './fengari';
import { Op } from './opcodes';
import type { Place } from './value';

/** What an instruction that sets a watched field knows of itself. */
export interface WatchedWrite extends Place {
  /** The field's place among those watched. */
  readonly field: number;
}

/** Marks the instructions of a function, and of those inside it, that set one of these fields by name. */
export function watchFields(prototype: Prototype, fields: readonly string[]): void {
  prototype.program.forEach((instruction, pc) => {
    const isSet = instruction.op === Op.SetField || instruction.op === Op.SetUpvalueField;
    const field = isSet ? fields.indexOf(instruction.key) : -1;
    if (field >= 0) instruction.watched = { field, chunk: prototype.chunk, line: prototype.lineinfo[pc] };
  });
  for (const inner of prototype.p) watchFields(inner, fields);
}

const MOST_FIELDS = 32;

/** No control is ever set to these, which stand for `true` and for whatever else is no number. */
const [TRUE, OTHER] = [Number.MAX_VALUE, -Number.MAX_VALUE];

/** The latest value of each watched field, in any table, and the line that first gave it that value in its call. */
export class FieldOrigins {
  private readonly values = new Float64Array(MOST_FIELDS);
  private readonly writes = Array<WatchedWrite | null>(MOST_FIELDS).fill(null);
  /** A bit for each field that has been set in the host's present call. */
  private fresh = 0;

  beginCall(): void {
    this.fresh = 0;
  }

  /** A value that is only copied on, from one table to the next, keeps the line that worked it out. */
  note(write: WatchedWrite, type: number, payload: unknown): void {
    const { field } = write;
    if (type === Tag.NIL || (type === Tag.BOOLEAN && !payload)) return;
    const now = (type | 16) === Tag.INTEGER ? (payload as number) : type === Tag.BOOLEAN ? TRUE : OTHER;
    if (this.fresh & (1 << field) && Object.is(now, this.values[field])) return;
    this.fresh |= 1 << field;
    this.values[field] = now;
    this.writes[field] = write;
  }

  /** Undefined unless the latest write was of this very value: it may have been to some other table. */
  placeOf(field: number, value: unknown): Place | undefined {
    if (value === undefined || value === false) return undefined;
    const wanted =
      value === true ? TRUE : typeof value === 'number' || typeof value === 'bigint' ? Number(value) : OTHER;
    return Object.is(wanted, this.values[field]) ? (this.writes[field] ?? undefined) : undefined;
  }

  copyFrom({ values, writes }: FieldOrigins): void {
    this.values.set(values);
    writes.forEach((write, field) => (this.writes[field] = write));
  }
}

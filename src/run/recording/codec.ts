import { add, subtract, type WorldVector } from '../../math';

/** Appends numbers and interned strings to a growing buffer. */
export class Writer {
  private view = new DataView(new ArrayBuffer(1024));
  private bytes = new Uint8Array(this.view.buffer);
  private readonly numbers = new Map<string, number>();
  readonly strings: string[] = [];
  length = 0;

  /** Positions are written as offsets from `origin`. */
  constructor(readonly origin: WorldVector) {}

  /** Claims `size` bytes and gives their offset. */
  private claim(size: number): number {
    if (this.length + size > this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return (this.length += size) - size;
  }

  /** A whole number from 0 up, seven bits to a byte. */
  count(value: number): void {
    for (let more = true; more; value >>>= 7) {
      more = value > 0x7f;
      const at = this.claim(1);
      this.bytes[at] = more ? value | 0x80 : value;
    }
  }

  single(value: number): void {
    const at = this.claim(4);
    this.view.setFloat32(at, value, true);
  }

  double(value: number): void {
    const at = this.claim(8);
    this.view.setFloat64(at, value, true);
  }

  text(value: string): void {
    let number = this.numbers.get(value);
    if (number === undefined) this.numbers.set(value, (number = this.strings.push(value) - 1));
    this.count(number);
  }

  /** Whether the bytes from `start` to the end repeat the `size` bytes at `earlier`. */
  repeats(start: number, earlier: number, size: number): boolean {
    if (this.length - start !== size) return false;
    for (let i = 0; i < size; i++) if (this.bytes[start + i] !== this.bytes[earlier + i]) return false;
    return true;
  }

  finish(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }
}

/** Reads back what a `Writer` wrote, from an offset on. */
export class Reader {
  private readonly view: DataView;

  constructor(
    bytes: Uint8Array,
    private readonly strings: readonly string[],
    readonly origin: WorldVector,
    private at: number,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  count(): number {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = this.view.getUint8(this.at++);
      value |= (byte & 0x7f) << shift;
    }
    return value >>> 0;
  }

  single(): number {
    return this.view.getFloat32((this.at += 4) - 4, true);
  }

  double(): number {
    return this.view.getFloat64((this.at += 8) - 8, true);
  }

  text(): string {
    return this.strings[this.count()];
  }
}

/** How one type of value is laid out in a chunk's bytes. */
export interface Codec<T> {
  write(out: Writer, value: T): void;
  read(input: Reader): T;
}

export type ValueOf<C> = C extends Codec<infer T> ? T : never;

export const count: Codec<number> = {
  write: (out, value) => out.count(value),
  read: (input) => input.count(),
};
export const single: Codec<number> = {
  write: (out, value) => out.single(value),
  read: (input) => input.single(),
};
/** For a script's own numbers, which must come back as it wrote them. */
export const double: Codec<number> = {
  write: (out, value) => out.double(value),
  read: (input) => input.double(),
};
export const flag: Codec<boolean> = {
  write: (out, value) => out.count(+value),
  read: (input) => input.count() > 0,
};
export const text: Codec<string> = { write: (out, value) => out.text(value), read: (input) => input.text() };

/** Text that is one of a known set. */
export function word<Word extends string>(): Codec<Word> {
  return text as Codec<Word>;
}

/** A velocity or a direction. */
export const direction: Codec<WorldVector> = {
  write(out, { x, y, z }) {
    out.single(x);
    out.single(y);
    out.single(z);
  },
  read: (input) => ({ x: input.single(), y: input.single(), z: input.single() }),
};

/** World coordinates run to millions of metres; as an offset, a point 100 km away keeps to 4 mm. */
export const position: Codec<WorldVector> = {
  write: (out, value) => direction.write(out, subtract(value, out.origin)),
  read: (input) => add(direction.read(input), input.origin),
};

export function optional<T>(codec: Codec<T>): Codec<T | null> {
  return {
    write(out, value) {
      out.count(value === null ? 0 : 1);
      if (value !== null) codec.write(out, value);
    },
    read: (input) => (input.count() ? codec.read(input) : null),
  };
}

export function list<T>(codec: Codec<T>): Codec<readonly T[]> {
  return {
    write(out, values) {
      out.count(values.length);
      for (const value of values) codec.write(out, value);
    },
    read: (input) => Array.from({ length: input.count() }, () => codec.read(input)),
  };
}

export function record<T>(fields: { [Key in keyof T]: Codec<T[Key]> }): Codec<Readonly<T>> {
  const keys = Object.keys(fields) as (keyof T)[];
  const codecs = keys.map((key) => fields[key]);
  return {
    write(out, value) {
      for (let i = 0; i < keys.length; i++) codecs[i].write(out, value[keys[i]]);
    },
    read(input) {
      const value = {} as T;
      for (let i = 0; i < keys.length; i++) value[keys[i]] = codecs[i].read(input);
      return value;
    },
  };
}

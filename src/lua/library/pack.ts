// `string.pack`, `packsize` and `unpack`, with the sizes of a 64-bit little-endian machine.
import { arrayOfBytes, bytesOfArray, partOf } from '../vm/bytes';
import type { Call } from '../vm/call';
import { unsigned, wrap } from '../vm/integer';
import { Surcharge } from '../vm/surcharges';
import { startOffset } from './search';

type Kind =
  'signed' | 'unsigned' | 'float' | 'fixed' | 'counted' | 'terminated' | 'padding' | 'align' | 'none';

interface Item {
  kind: Kind;
  size: number;
  /** The bytes to skip before it, for alignment. */
  gap: number;
}

const PLAIN_OPTIONS: Record<string, [Kind, number]> = {
  b: ['signed', 1],
  B: ['unsigned', 1],
  h: ['signed', 2],
  H: ['unsigned', 2],
  l: ['signed', 8],
  L: ['unsigned', 8],
  j: ['signed', 8],
  J: ['unsigned', 8],
  T: ['unsigned', 8],
  f: ['float', 4],
  d: ['float', 8],
  n: ['float', 8],
  z: ['terminated', 0],
  x: ['padding', 1],
  X: ['align', 0],
  ' ': ['none', 0],
};

const MAX_INTEGER_SIZE = 16;
const ITEM_COST = 20;

/** Reads the format, which is the first argument, an item at a time. */
class Layout {
  isLittleEndian = true;
  private maxAlignment = 1;
  private at = 0;
  private readonly format: string;

  constructor(private readonly call: Call) {
    this.format = call.bytes(1);
  }

  /** The next item, which will be placed at this offset. */
  next(offset: number): Item | undefined {
    if (this.at >= this.format.length) return undefined;
    this.call.charge(ITEM_COST);
    this.call.surcharge(Surcharge.directive, 'packing');
    const [kind, size] = this.readOption();
    let alignment = size;
    if (kind === 'align') {
      const [nextKind, nextSize] = this.at < this.format.length ? this.readOption() : ['none', 0];
      if (nextKind === 'fixed' || nextSize === 0)
        this.call.argumentError(1, "invalid next option for option 'X'");
      alignment = nextSize;
    }
    if (alignment <= 1 || kind === 'fixed') return { kind, size, gap: 0 };
    alignment = Math.min(alignment, this.maxAlignment);
    if (alignment & (alignment - 1)) this.call.argumentError(1, 'format asks for alignment not power of 2');
    return { kind, size, gap: -offset & (alignment - 1) };
  }

  private readOption(): [Kind, number] {
    const option = this.format[this.at++];
    if (option === 'i' || option === 'I')
      return [option === 'i' ? 'signed' : 'unsigned', this.readIntegerSize(4)];
    if (option === 's') return ['counted', this.readIntegerSize(8)];
    if (option === 'c')
      return ['fixed', this.readNumber() ?? this.call.fail("missing size for format option 'c'")];
    if (option === '!') this.maxAlignment = this.readIntegerSize(8);
    else if ('<>='.includes(option)) this.isLittleEndian = option !== '>';
    else return PLAIN_OPTIONS[option] ?? this.call.failWithBytes(`invalid format option '${option}'`);
    return ['none', 0];
  }

  private readNumber(): number | undefined {
    const [digits] = /^\d*/.exec(this.format.slice(this.at, this.at + 15))!;
    this.at += digits.length;
    return digits ? Number(digits) : undefined;
  }

  private readIntegerSize(usual: number): number {
    const size = this.readNumber() ?? usual;
    if (size < 1 || size > MAX_INTEGER_SIZE) this.call.fail(`integral size (${size}) out of limits [1,16]`);
    return size;
  }

  encodeInteger(integer: bigint, size: number): string {
    const bytes = Uint8Array.from({ length: size }, (_, index) =>
      Number((integer >> BigInt(8 * index)) & 255n),
    );
    return bytesOfArray(this.isLittleEndian ? bytes : bytes.reverse());
  }

  decodeInteger(data: string, isSigned: boolean): bigint {
    const bytes = arrayOfBytes(data);
    const raw = (this.isLittleEndian ? bytes.reverse() : bytes).reduce(
      (sum, byte) => (sum << 8n) | BigInt(byte),
      0n,
    );
    const integer = isSigned ? BigInt.asIntN(8 * data.length, raw) : raw;
    if (integer !== (isSigned ? BigInt.asIntN(64, integer) : BigInt.asUintN(64, integer))) {
      this.call.fail(`${data.length}-byte integer does not fit into Lua Integer`);
    }
    return integer;
  }
}

function takesValue(kind: Kind): boolean {
  return kind !== 'padding' && kind !== 'align' && kind !== 'none';
}

function encode(call: Call, layout: Layout, { kind, size }: Item, index: number): string {
  if (kind === 'signed') {
    const integer = BigInt(call.exactInteger(index));
    if (BigInt.asIntN(8 * size, integer) !== integer) call.argumentError(index, 'integer overflow');
    return layout.encodeInteger(integer, size);
  }
  if (kind === 'unsigned') {
    const integer = unsigned(call.exactInteger(index));
    if (BigInt.asUintN(8 * size, integer) !== integer) call.argumentError(index, 'unsigned overflow');
    return layout.encodeInteger(integer, size);
  }
  if (kind === 'float') {
    const view = new DataView(new ArrayBuffer(size));
    const float = call.number(index);
    // The bits of a NaN vary between engines.
    if (Number.isNaN(float)) return layout.encodeInteger(size === 4 ? 0xffc00000n : 0xfff8n << 48n, size);
    view[size === 4 ? 'setFloat32' : 'setFloat64'](0, float, layout.isLittleEndian);
    return bytesOfArray(new Uint8Array(view.buffer));
  }

  const bytes = call.bytes(index);
  call.thread.l_G.allocate(Math.max(size, bytes.length));
  if (kind === 'fixed') {
    return bytes.length > size
      ? call.argumentError(index, 'string longer than given size')
      : bytes.padEnd(size, '\0');
  }
  if (kind === 'terminated')
    return bytes.includes('\0') ? call.argumentError(index, 'string contains zeros') : `${bytes}\0`;
  const length = BigInt(bytes.length);
  if (length >> BigInt(8 * size)) call.argumentError(index, 'string length does not fit in given size');
  return layout.encodeInteger(length, size) + bytes;
}

export function pack(call: Call): void {
  const layout = new Layout(call);
  let packed = '';
  let index = 1;
  for (let item; (item = layout.next(packed.length));) {
    packed += '\0'.repeat(item.gap);
    if (!takesValue(item.kind)) {
      packed += '\0'.repeat(item.size);
    } else {
      // Lua keeps a nil after the arguments, so the first missing one is reported as nil.
      if (++index > call.count) {
        const expected = ['signed', 'unsigned', 'float'].includes(item.kind) ? 'number' : 'string';
        call.argumentError(index, `${expected} expected, got nil`);
      }
      packed += encode(call, layout, item, index);
      call.thread.l_G.checkLength(packed.length);
    }
  }
  call.pushBytes(packed);
}

export function packsize(call: Call): void {
  const layout = new Layout(call);
  let size = 0;
  for (let item; (item = layout.next(size)); size += item.gap + item.size) {
    if (item.kind === 'counted' || item.kind === 'terminated')
      call.argumentError(1, 'variable-length format');
  }
  if (!Number.isSafeInteger(size)) call.argumentError(1, 'format result too large');
  call.pushInteger(size);
}

export function unpack(call: Call): void {
  const layout = new Layout(call);
  const data = call.bytes(2);
  let offset = startOffset(call.optionalInteger(3, 1), data.length);
  if (offset > data.length) call.argumentError(3, 'initial position out of string');

  const take = (size: number): string => {
    if (offset + size > data.length) call.argumentError(2, 'data string too short');
    return partOf(data, offset, (offset += size));
  };
  for (let item; (item = layout.next(offset));) {
    const { kind, size, gap } = item;
    const bytes = take(gap + size).slice(gap);
    if (kind === 'signed' || kind === 'unsigned') {
      call.pushInteger(wrap(layout.decodeInteger(bytes, kind === 'signed')));
    } else if (kind === 'float') {
      const view = new DataView(arrayOfBytes(bytes).buffer);
      call.pushFloat(view[size === 4 ? 'getFloat32' : 'getFloat64'](0, layout.isLittleEndian));
    } else if (kind === 'fixed') {
      call.pushBytes(bytes);
    } else if (kind === 'counted') {
      call.pushBytes(take(Number(layout.decodeInteger(bytes, false))));
    } else if (kind === 'terminated') {
      const end = data.indexOf('\0', offset);
      call.thread.l_G.chargeBytes(end < 0 ? data.length : 0);
      if (end < 0) call.argumentError(2, "unfinished string for format 'z'");
      call.pushBytes(take(end - offset));
      offset++;
    }
  }
  call.pushInteger(offset + 1);
}

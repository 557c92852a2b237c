import { Inflate, ZipPassThrough, zipSync } from 'fflate';
import { filesFromEntries, type LazyFile, type PackFiles } from './files';
import { PackError } from './problem';
import { decodeUtf8 } from './text';

// fflate's own readers check no checksum, scan the whole directory for each file, and inflate past the size that
// an entry declares. So the directory is read here, once, and only the inflating is left to it.

const END_OF_DIRECTORY = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** Deflate expands a thousandfold at most, so a lying entry is caught within 16 MB. */
const INFLATE_STEP = 16 * 1024;

const DAMAGED = 'The zip is damaged or incomplete.';

/** The directory, which comes last, is not there. */
export class ZipCutShort extends PackError {}

/** Lists a zip at once, and inflates each file when it is read. Throws a `PackError` if it cannot be used. */
export function filesFromZip(zip: Uint8Array): PackFiles {
  return orDamaged(() => filesFromEntries(entriesOf(zip)));
}

function orDamaged<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof PackError ? error : new PackError(DAMAGED, { cause: error });
  }
}

function* entriesOf(zip: Uint8Array): Generator<LazyFile> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const directory = findDirectory(view);
  let at = directory.offset;
  for (let index = 0; index < directory.count; index++) {
    if (u32(at) !== DIRECTORY_ENTRY) throw new PackError(DAMAGED);
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);
    const path = decodeUtf8(zip.subarray(at + 46, nameEnd));
    const method = u16(at + 10);
    const crc = u32(at + 16);
    if (u16(at + 8) & 1) throw new PackError('The zip is encrypted. Make one without a password.');
    const [size, packedSize, header] = widen(
      view,
      [u32(at + 24), u32(at + 20), u32(at + 42)],
      nameEnd,
      extraEnd,
    );
    at = extraEnd + u16(at + 32);
    if (/[/\\]$/.test(path)) continue;
    const read = (): Uint8Array => {
      const start = header + 30 + u16(header + 26) + u16(header + 28);
      const bytes = unpack(zip.subarray(start, start + packedSize), method, size);
      if (crcOf(bytes) !== crc)
        throw new PackError(`The zip is damaged: "${path}" does not match its checksum.`);
      return bytes;
    };
    yield { path, size, read: () => orDamaged(read) };
  }
}

function findDirectory(view: DataView): { count: number; offset: number } {
  const last = view.byteLength - 22;
  for (let at = last; at >= Math.max(0, last - 0xffff); at--) {
    if (view.getUint32(at, true) !== END_OF_DIRECTORY) continue;
    if (at >= 20 && view.getUint32(at - 20, true) === ZIP64_LOCATOR) {
      const end = u64(view, at - 12);
      return { count: u64(view, end + 32), offset: u64(view, end + 48) };
    }
    return { count: view.getUint16(at + 10, true), offset: view.getUint32(at + 16, true) };
  }
  throw new ZipCutShort('This is not a zip, or its end is missing.');
}

/** Replaces the fields that point into an entry's Zip64 record. */
function widen(view: DataView, fields: number[], extraStart: number, extraEnd: number): number[] {
  for (let at = extraStart; at + 4 <= extraEnd; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) !== 1) continue;
    let next = at - 4;
    return fields.map((field) => (field === IN_ZIP64_FIELD ? u64(view, (next += 8)) : field));
  }
  return fields;
}

function u64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** fflate gives out its CRC-32 only as a property of a file that is being zipped. */
function crcOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}

function unpack(packed: Uint8Array, method: number, size: number): Uint8Array {
  if (method !== STORED && method !== DEFLATED) {
    throw new PackError(`The zip uses compression method ${method}. Make it again with ordinary deflate.`);
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (chunk: Uint8Array): void => {
    if (filled + chunk.length > size) throw new PackError('The file unpacks to more than its zip declares.');
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  if (method === STORED) take(packed);
  else {
    const inflate = new Inflate(take);
    for (let at = 0; at < packed.length; at += INFLATE_STEP) {
      inflate.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
    }
  }
  if (filled !== size) throw new PackError(DAMAGED);
  return bytes;
}

/** Zip entries carry a date. With a fixed one, the same files give the same zip. */
const MODIFIED = new Date(2020, 0, 1);
const COMPRESSED = /\.(png|jpe?g|ktx2|ogg|zip)$/i;

/** A zip of some files, inside `folder` if one is given. */
export function zipOf(files: PackFiles, folder?: string): Uint8Array<ArrayBuffer> {
  const entries = files.paths.map((path) => [
    folder ? `${folder}/${path}` : path,
    [files.read(path), { level: COMPRESSED.test(path) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED }) as Uint8Array<ArrayBuffer>;
}

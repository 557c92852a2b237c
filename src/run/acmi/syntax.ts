// The container and the lines of a Tacview ACMI 2.2 text recording.
import { Unzip, UnzipInflate } from 'fflate';
import { decodeUtf8, filesFromZip, inline, PackError, type PackFiles, ZipCutShort } from '../../pack';
import { UnusableInput } from '../spec';

export const MAX_ACMI_BYTES = 256 * 1024 * 1024;

export const HEADER = ['FileType=text/acmi/tacview', 'FileVersion=2.2'];

/** One line, with its continuations joined. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** False for a last line that has no line end, and so may have been cut short. */
  readonly ended: boolean;
}

/** The lines that happen at one time, in seconds after the reference time. */
export interface AcmiFrame {
  readonly seconds: number;
  readonly lines: Line[];
}

export function badLine({ number }: Line, cause: string): UnusableInput {
  return new UnusableInput(`line ${number}: ${cause}`);
}

function startsWith(bytes: Uint8Array, mark: string): boolean {
  return [...mark].every((character, place) => bytes[place] === character.charCodeAt(0));
}

const TOO_LARGE = 'The recording is larger than the limit of 256 MB.';

/** Deflate expands a thousandfold at most, so the limit is seen within 16 MB. */
const INFLATE_STEP = 16 * 1024;

/** What there is of the first file of a zip that a crash has left without its end; null if there is nothing. */
function salvaged(zip: Uint8Array): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let state = 'waiting' as 'waiting' | 'reading' | 'damaged';
  const reader = new Unzip((file) => {
    if (state !== 'waiting' || file.name.endsWith('/')) return;
    state = 'reading';
    file.ondata = (error, chunk) => {
      if (error) state = 'damaged';
      else size += chunks[chunks.push(chunk) - 1].length;
    };
    if (file.compression === 0 || file.compression === UnzipInflate.compression) file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && state !== 'damaged'; at += INFLATE_STEP) {
    reader.push(zip.subarray(at, at + INFLATE_STEP));
    if (size > MAX_ACMI_BYTES) throw new UnusableInput(TOO_LARGE);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return size > 0 ? bytes : null;
}

function unzipped(zip: Uint8Array, notes: string[]): Uint8Array {
  let files: PackFiles;
  try {
    files = filesFromZip(zip);
  } catch (error) {
    const rest = error instanceof ZipCutShort && salvaged(zip);
    if (!rest) throw error;
    notes.push('The zip is cut short. It is read as far as it goes.');
    return rest;
  }
  const recordings = files.paths.filter((path) => /\.acmi$/i.test(path));
  const [path, another] = recordings.length > 0 ? recordings : files.paths;
  if (path === undefined || another !== undefined)
    throw new UnusableInput('The zip must hold exactly one recording.');
  if ((files.size?.(path) ?? 0) > MAX_ACMI_BYTES) throw new UnusableInput(TOO_LARGE);
  return files.read(path);
}

/** Names say little of what a recording is, so this goes by its first bytes. */
function textOf(bytes: Uint8Array, notes: string[]): string {
  if (startsWith(bytes, '7z\xbc\xaf'))
    throw new UnusableInput('The recording is packed with 7-Zip. Unpack it first.');
  if (bytes.length > MAX_ACMI_BYTES) throw new UnusableInput(TOO_LARGE);
  try {
    const plain = startsWith(bytes, 'PK\x03\x04') ? unzipped(bytes, notes) : bytes;
    // A crash can leave the end of a file filled with zeros.
    return decodeUtf8(plain.subarray(0, plain.findLastIndex((byte) => byte !== 0) + 1));
  } catch (error) {
    throw error instanceof PackError ? new UnusableInput(error.message, { cause: error }) : error;
  }
}

/** Leaves out blank lines and comments. */
function* linesOf(text: string): Generator<Line> {
  const physical = text.split(/\r\n?|\n/);
  for (let at = 0; at < physical.length; at++) {
    const number = at + 1;
    if (physical[at].startsWith('//') || physical[at].trim() === '') continue;
    const parts = [];
    while (physical[at].endsWith('\\') && at + 1 < physical.length) parts.push(physical[at++].slice(0, -1));
    parts.push(physical[at].trimEnd());
    yield { number, text: parts.join('\n'), ended: at + 1 < physical.length };
  }
}

function checkHeader(type: Line | undefined, version: Line | undefined): void {
  if (type?.text.trim().toLowerCase() !== HEADER[0].toLowerCase()) {
    throw new UnusableInput(
      `This is not a Tacview recording in UTF-8: its first line is not "${HEADER[0]}".`,
    );
  }
  if (!/^FileVersion=2\.[0-2]$/i.test(version?.text.trim() ?? '')) {
    throw badLine(
      version ?? type,
      `Sortie reads versions 2.0 to 2.2, and this says "${version?.text.slice(0, 40) ?? ''}".`,
    );
  }
}

/** Null for what is not a plain, finite number. */
export function numberOf(text: string): number | null {
  const value = text.trim() === '' ? NaN : Number(text);
  return Number.isFinite(value) ? value : null;
}

export function cutNote({ number }: Line): string {
  return `Line ${number} is cut short, and is left out.`;
}

/** Lines at time 0 set the scene for a first frame that comes later than this, and do not start the clock. */
const LONGEST_LEAD_S = 3600;

/**
 * In order of time. The first holds the lines that come before any time is given. `notes` gains a sentence on
 * whatever a crashed recorder has left unfinished.
 */
export function framesOf(bytes: Uint8Array, notes: string[]): AcmiFrame[] {
  const lines = linesOf(textOf(bytes, notes));
  checkHeader(lines.next().value, lines.next().value);
  const frames: AcmiFrame[] = [{ seconds: 0, lines: [] }];
  for (const line of lines) {
    const current = frames[frames.length - 1];
    if (!line.text.startsWith('#')) {
      current.lines.push(line);
      continue;
    }
    const seconds = numberOf(line.text.slice(1));
    if (!line.ended && (seconds ?? -1) < current.seconds) notes.push(cutNote(line));
    else if (seconds === null || seconds < 0)
      throw badLine(line, `"${line.text.slice(0, 40)}" is not a time in seconds.`);
    else frames.push({ seconds, lines: [] });
  }
  frames.sort((a, b) => a.seconds - b.seconds);
  const firstS = frames.find(({ seconds }) => seconds > 0)?.seconds ?? 0;
  if (firstS <= LONGEST_LEAD_S) return frames;
  return frames.map((frame) => (frame.seconds === 0 ? { ...frame, seconds: firstS } : frame));
}

/** An id in lower case, without leading zeros; null if it is not hexadecimal. */
export function idOf(text: string): string | null {
  return /^[\da-f]{1,16}$/i.test(text.trim())
    ? text
        .trim()
        .toLowerCase()
        .replace(/^0+(?=.)/, '')
    : null;
}

/** The id and the properties of an update. */
export function updateOf(line: Line): { id: string; properties: [key: string, value: string][] } {
  const [first, ...fields] = line.text.split(/(?<!\\),/);
  const id = idOf(first);
  if (id === null)
    throw badLine(line, `"${first.slice(0, 40)}" is not a hexadecimal id, a time or a removal.`);
  const properties = fields.flatMap((field): [string, string][] => {
    const equals = field.indexOf('=');
    // Writers do leave a comma in a text unescaped. What follows it is lost, and the flight is not.
    return equals < 0
      ? []
      : [[field.slice(0, equals).trim(), field.slice(equals + 1).replaceAll('\\,', ',')]];
  });
  return { id, properties };
}

/** Text as a property's value, on one line. The format has no way to write a final backslash. */
export function escaped(text: string): string {
  return inline(text).replace(/\\$/, '/').replaceAll(',', '\\,');
}

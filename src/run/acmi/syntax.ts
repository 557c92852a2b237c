// The container and the lines of a Tacview ACMI 2.2 text recording.
import { strFromU8 } from 'fflate';
import { filesFromZip, PackError } from '../../pack';
import { UnusableInput } from '../spec';

export const MAX_ACMI_BYTES = 256 * 1024 * 1024;

export const HEADER = ['FileType=text/acmi/tacview', 'FileVersion=2.2'];

/** One line, with its continuations joined. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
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

function unzipped(zip: Uint8Array): Uint8Array {
  const files = filesFromZip(zip);
  const recordings = files.paths.filter((path) => /\.acmi$/i.test(path));
  const [path, another] = recordings.length > 0 ? recordings : files.paths;
  if (path === undefined || another !== undefined)
    throw new UnusableInput('The zip must hold exactly one recording.');
  if ((files.size?.(path) ?? 0) > MAX_ACMI_BYTES) throw new UnusableInput(TOO_LARGE);
  return files.read(path);
}

/** Names say little of what a recording is, so this goes by its first bytes. */
function textOf(bytes: Uint8Array): string {
  if (startsWith(bytes, '7z\xbc\xaf'))
    throw new UnusableInput('The recording is packed with 7-Zip. Unpack it first.');
  if (bytes.length > MAX_ACMI_BYTES) throw new UnusableInput(TOO_LARGE);
  try {
    return strFromU8(startsWith(bytes, 'PK\x03\x04') ? unzipped(bytes) : bytes);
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
    yield { number, text: parts.join('\n') };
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

/** In order of time. The first holds the lines that come before any time is given, which happen at 0. */
export function framesOf(bytes: Uint8Array): AcmiFrame[] {
  const lines = linesOf(textOf(bytes));
  checkHeader(lines.next().value, lines.next().value);
  const frames: AcmiFrame[] = [{ seconds: 0, lines: [] }];
  for (const line of lines) {
    if (!line.text.startsWith('#')) {
      frames[frames.length - 1].lines.push(line);
      continue;
    }
    const seconds = numberOf(line.text.slice(1));
    if (seconds === null || seconds < 0)
      throw badLine(line, `"${line.text.slice(0, 40)}" is not a time in seconds.`);
    frames.push({ seconds, lines: [] });
  }
  return frames.sort((a, b) => a.seconds - b.seconds);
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

/** Text as a property's value. The format has no way to write a final backslash. */
export function escaped(text: string): string {
  return text
    .replace(/\\$/, '/')
    .replaceAll(',', '\\,')
    .replace(/\r\n?|\n/g, '\\\n');
}

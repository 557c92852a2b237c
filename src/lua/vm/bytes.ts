// A Lua string is a run of bytes. We hold it as a JavaScript string with one byte to a character, so that
// comparing, hashing and joining are the engine's own. The host sees text, encoded as UTF-8.
import { decodeUtf8, encodeUtf8 } from '../../pack/files/text';

const BEYOND_ASCII = /[\u0080-\uffff]/;
const MAX_ARGUMENTS = 8192;

/** The latest ASCII string of each short length. Scripts pass the same few names on every tick. */
const lately = Array<string>(64).fill('');

function isAscii(text: string): boolean {
  const isShort = text.length < lately.length;
  if (isShort && lately[text.length] === text) return true;
  if (BEYOND_ASCII.test(text)) return false;
  if (isShort) lately[text.length] = text;
  return true;
}

export function bytesOfText(text: string): string {
  return isAscii(text) ? text : bytesOfArray(encodeUtf8(text));
}

export function textOfBytes(bytes: string): string {
  return isAscii(bytes) ? bytes : decodeUtf8(arrayOfBytes(bytes));
}

export function bytesOfArray(array: Uint8Array): string {
  let bytes = '';
  for (let at = 0; at < array.length; at += MAX_ARGUMENTS)
    bytes += Reflect.apply(String.fromCharCode, null, array.subarray(at, at + MAX_ARGUMENTS));
  return bytes;
}

export function arrayOfBytes(bytes: string): Uint8Array {
  const array = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) array[at] = bytes.charCodeAt(at);
  return array;
}

/** A part of a string. Engines let a slice keep its whole parent alive, so a part of a long one is copied. */
export function partOf(bytes: string, start: number, end: number): string {
  const part = bytes.slice(start, end);
  return bytes.length > 256 && part.length > 12 ? ` ${part}`.slice(1) : part;
}

// A Lua string is a run of bytes. We hold it as a JavaScript string with one byte to a character, so that
// comparing, hashing and joining are the engine's own. The host sees text, encoded as UTF-8.
import { strFromU8, strToU8 } from 'fflate';

const BEYOND_ASCII = /[\u0080-\uffff]/;

export function bytesOfText(text: string): string {
  return BEYOND_ASCII.test(text) ? strFromU8(strToU8(text), true) : text;
}

export function textOfBytes(bytes: string): string {
  return BEYOND_ASCII.test(bytes) ? strFromU8(strToU8(bytes, true)) : bytes;
}

export function bytesOfArray(array: Uint8Array): string {
  return strFromU8(array, true);
}

export function arrayOfBytes(bytes: string): Uint8Array {
  return strToU8(bytes, true);
}

/** The one copy of a string that engines keep for property names. Two such strings compare by address. */
export function intern(bytes: string): string {
  return Object.keys({ [bytes]: true })[0];
}

/** A part of a string. Engines let a slice keep its whole parent alive, so a part of a long one is copied. */
export function partOf(bytes: string, start: number, end: number): string {
  const part = bytes.slice(start, end);
  return bytes.length > 256 && part.length > 12 ? ` ${part}`.slice(1) : part;
}

// Every host has these two, but the core is checked without any host's types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  return encoder.encode(text);
}

/** A byte-order mark is dropped, and each byte that is not UTF-8 becomes U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Strangers' text as one line that cannot drive a terminal or break a table: a newline becomes `\n`. */
export function inline(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0).toString(16).padStart(2, '0');
    return SHORT_ESCAPES[character] ?? `\\${code.length > 2 ? 'u' : 'x'}${code}`;
  });
}

/** The one copy of a string that engines keep for property names. Two such strings compare by address. */
export function intern(text: string): string {
  return Object.keys({ [text]: true })[0];
}

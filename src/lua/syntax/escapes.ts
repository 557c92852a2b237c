/** What follows a backslash in a quoted string: where it ends, and its value or what is wrong with it. */
export interface Escape {
  end: number;
  value: string;
  problem?: string;
}

const LETTERS: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

const LARGEST_CODE = 0x7fffffff;
const BREAK = /\r\n|\n\r|\n|\r/y;
const SPACES = /[ \t-\r]*/y;
const DECIMAL = /\d{1,3}/y;

/** Reads the escape whose backslash is at `start`. A bad one ends just after the character at fault. */
export function readEscape(source: string, start: number): Escape {
  const letter = source[start + 1];
  if (letter === undefined) return { end: start + 1, value: '' };
  if (letter in LETTERS) return { end: start + 2, value: LETTERS[letter] };
  if (letter === 'x') return readHexadecimal(source, start + 2);
  if (letter === 'u') return readUnicode(source, start + 2);
  if (letter === 'z') return { end: start + 2 + matchAt(SPACES, source, start + 2).length, value: '' };

  const lineBreak = matchAt(BREAK, source, start + 1);
  if (lineBreak) return { end: start + 1 + lineBreak.length, value: '\n' };

  const digits = matchAt(DECIMAL, source, start + 1);
  const end = start + 1 + digits.length;
  if (!digits) return bad(source, end, 'invalid escape sequence');
  if (Number(digits) > 255) return bad(source, end, 'decimal escape too large');
  return { end, value: String.fromCharCode(Number(digits)) };
}

/** The original UTF-8 of up to six bytes, which Lua still writes. */
export function utf8Bytes(code: number): number[] {
  if (code < 0x80) return [code];
  const bytes: number[] = [];
  let roomInFirst = 0x3f;
  do {
    bytes.unshift(0x80 | (code & 0x3f));
    code >>>= 6;
    roomInFirst >>= 1;
  } while (code > roomInFirst);
  return [((~roomInFirst << 1) | code) & 0xff, ...bytes];
}

function readHexadecimal(source: string, at: number): Escape {
  for (const digit of [at, at + 1]) {
    if (!isHexadecimal(source[digit])) return bad(source, digit, 'hexadecimal digit expected');
  }
  return { end: at + 2, value: String.fromCharCode(parseInt(source.slice(at, at + 2), 16)) };
}

function readUnicode(source: string, at: number): Escape {
  if (source[at] !== '{') return bad(source, at, "missing '{'");
  if (!isHexadecimal(source[++at])) return bad(source, at, 'hexadecimal digit expected');
  let code = 0;
  for (; isHexadecimal(source[at]); at++) {
    code = code * 16 + parseInt(source[at], 16);
    if (code > LARGEST_CODE) return bad(source, at, 'UTF-8 value too large');
  }
  if (source[at] !== '}') return bad(source, at, "missing '}'");
  return { end: at + 1, value: String.fromCharCode(...utf8Bytes(code)) };
}

function bad(source: string, at: number, problem: string): Escape {
  return { end: Math.min(at + 1, source.length), value: '', problem };
}

function isHexadecimal(character = ''): boolean {
  return /[\da-f]/i.test(character);
}

function matchAt(pattern: RegExp, source: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0] ?? '';
}

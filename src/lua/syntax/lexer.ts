import { LINE_BREAK, Lines } from './lines';
import type { Span, SyntaxProblem } from './tree';

export interface Token extends Span {
  /** A keyword or symbol itself, or one of `<name>`, `<number>`, `<string>` and `<eof>`. */
  type: string;
  /** The text of a name or number, or the contents of a string. */
  value: string;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  (
    'and break do else elseif end false for function global goto if in local nil not or repeat return ' +
    'then true until while'
  ).split(' '),
);

const SYMBOL = /\.\.\.?|[=~<>]=|<<|>>|\/\/|::|[^]/y;
const LONG_BRACKET = /\[=*\[?/y;
const REST_OF_LINE = /[^\r\n]*/y;
/** Lua reads a numeral greedily, with one letter that touches it, and only then asks whether it is one. */
const NUMERAL_LIKE = /(?:\.?0[xX](?:[pP][+-]?|[\da-fA-F.])*|(?:[eE][+-]?|[\da-fA-F.])+)[a-zA-Z_]?/y;
const NUMERAL =
  /^(?:0x(?:[\da-f]+(?:\.[\da-f]*)?|\.[\da-f]+)(?:p[+-]?\d+)?|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)$/i;

const isDigit = (code: number) => code >= 48 && code <= 57;
const isLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
const isSpace = (code: number) => code === 32 || (code >= 9 && code <= 13);

/** Splits Lua 5.5 into tokens. A bad token is reported and then read as well as it can be. */
export class Lexer {
  readonly comments: Span[] = [];
  /** How far it has read. */
  offset = 0;

  constructor(
    private readonly source: string,
    private readonly report: (message: string, span: Span) => void,
    private readonly lineAt: (offset: number) => number,
  ) {}

  next(): Token {
    this.skipSpaceAndComments();
    const { source, offset: start } = this;
    if (start >= source.length) return this.token('<eof>', start);

    const code = source.charCodeAt(start);
    if (isLetter(code)) return this.word();
    if (isDigit(code) || (code === 46 && isDigit(source.charCodeAt(start + 1)))) return this.numeral();
    if (code === 34 || code === 39) return this.quotedString();
    if (code === 91) return this.bracket();
    return this.token(this.take(SYMBOL), start);
  }

  private token(type: string, start: number, value = ''): Token {
    return { type, value, start, end: this.offset };
  }

  private take(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.offset);
    if (pattern.test(this.source)) this.offset = pattern.lastIndex;
    return this.source.slice(start, this.offset);
  }

  private skipSpaceAndComments(): void {
    for (;;) {
      while (isSpace(this.source.charCodeAt(this.offset))) this.offset++;
      const start = this.offset;
      if (!this.source.startsWith('--', start)) return;
      this.offset += 2;
      const opening = this.take(LONG_BRACKET);
      if (opensLongText(opening)) this.longText(opening, 'comment');
      else this.take(REST_OF_LINE);
      this.comments.push({ start, end: this.offset });
    }
  }

  private word(): Token {
    const start = this.offset;
    let code;
    do code = this.source.charCodeAt(++this.offset);
    while (isLetter(code) || isDigit(code));
    const word = this.source.slice(start, this.offset);
    return this.token(KEYWORDS.has(word) ? word : '<name>', start, word);
  }

  private numeral(): Token {
    const start = this.offset;
    const token = this.token('<number>', start, this.take(NUMERAL_LIKE));
    if (!NUMERAL.test(token.value)) this.report(`malformed number near '${token.value}'`, token);
    return token;
  }

  private bracket(): Token {
    const start = this.offset;
    const opening = this.take(LONG_BRACKET);
    if (opensLongText(opening)) return this.token('<string>', start, this.longText(opening, 'string'));
    const token = this.token('[', start);
    if (opening !== '[') this.report(`invalid long string delimiter near '${opening}'`, token);
    return token;
  }

  private longText(opening: string, what: 'string' | 'comment'): string {
    const start = this.offset;
    const end = this.source.indexOf(opening.replaceAll('[', ']'), start);
    if (end < 0) {
      this.offset = this.source.length;
      this.report(`unfinished long ${what} (starting at line ${this.lineAt(start)}) near <eof>`, {
        start: start - opening.length,
        end: start,
      });
      return '';
    }
    this.offset = end + opening.length;
    return this.source.slice(start, end).replace(LINE_BREAK, '\n').replace(/^\n/, '');
  }

  private quotedString(): Token {
    const { source, offset: start } = this;
    const quote = source[this.offset++];
    let value = '';
    let plainFrom = this.offset;
    for (;;) {
      const at = this.offset;
      const character = source[at];
      if (character === '\\') {
        const escape = readEscape(source, at);
        value += source.slice(plainFrom, at) + escape.value;
        if (escape.problem) {
          // The character at fault is read again, as it may be the closing quote.
          this.offset = Math.max(at + 1, escape.end - 1);
          const near = quote + value + source.slice(at, escape.end);
          this.report(`${escape.problem} near '${near}'`, { start: at, end: escape.end });
        } else this.offset = escape.end;
        plainFrom = this.offset;
      } else if (character === quote) {
        this.offset++;
        return this.token('<string>', start, value + source.slice(plainFrom, at));
      } else if (character === undefined || character === '\n' || character === '\r') {
        const token = this.token('<string>', start, value + source.slice(plainFrom, at));
        this.report(`unfinished string near ${character ? `'${quote}${token.value}'` : '<eof>'}`, token);
        return token;
      } else this.offset++;
    }
  }
}

/** What decoding leaves in place of a byte that is not UTF-8. */
const LOST_BYTE = '\uFFFD';

/**
 * The first byte outside a comment that was not UTF-8. Scripts are kept as text, in which all such bytes are alike,
 * so a string that held one would differ from the string that Lua reads from the file.
 */
export function findLostByte(source: string): Omit<SyntaxProblem, 'kind'> | undefined {
  if (!source.includes(LOST_BYTE)) return undefined;
  const lexer = new Lexer(
    source,
    () => {},
    () => 0,
  );
  lexer.offset = /^\ufeff?(?:#[^\r\n]*)?/.exec(source)![0].length;
  for (let token = lexer.next(); token.type !== '<eof>'; token = lexer.next()) {
    const within = source.slice(token.start, token.end).indexOf(LOST_BYTE);
    if (within < 0) continue;
    const start = token.start + within;
    const message =
      'this line has a character that is not UTF-8. Save the file as UTF-8, and type any \uFFFD in it again';
    return { start, end: start + 1, line: new Lines(source).lineAt(start), message };
  }
  return undefined;
}

function opensLongText(opening: string): boolean {
  return opening.length > 1 && opening.endsWith('[');
}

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
function readEscape(source: string, start: number): Escape {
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

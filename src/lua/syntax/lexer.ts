import { readEscape } from './escapes';
import { LINE_BREAK } from './lines';
import type { Span } from './tree';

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

function opensLongText(opening: string): boolean {
  return opening.length > 1 && opening.endsWith('[');
}

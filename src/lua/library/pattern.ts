// Lua's patterns, matched by backtracking. Every step is charged, so no pattern can outlast the budget.
import { partOf } from '../vm/bytes';
import type { Call } from '../vm/call';

const MAX_CAPTURES = 32;
const MAX_DEPTH = 200;

/** Steps are charged in batches of this many, at two steps to an instruction. */
const BATCH = 64;

/** In place of a capture's length. */
const UNFINISHED = -1;
const POSITION = -2;

export const NO_MATCH = -1;

const code = (character: string): number => character.charCodeAt(0);
const [ESCAPE, DOT, CARET, DASH, OPEN_SET, CLOSE_SET] = [...'%.^-[]'].map(code);
const [OPEN, CLOSE, DOLLAR, STAR, PLUS, QUESTION, BALANCED, FRONTIER, ZERO] = [...'()$*+?bf0'].map(code);
/** In place of a character past the end of the pattern. */
const END = -1;

/** By byte: whether it may be more than itself at the start of a pattern. */
const SPECIAL = Array.from({ length: 256 }, (_, byte) => '^$()[.'.includes(String.fromCharCode(byte)));

const CLASS_PATTERNS = {
  a: /[a-z]/i,
  c: /[^ -~\x80-\xff]/,
  d: /\d/,
  g: /[!-~]/,
  l: /[a-z]/,
  p: /[!-/:-@[-`{-~]/,
  s: /[ \t-\r]/,
  u: /[A-Z]/,
  w: /[a-z\d]/i,
  x: /[a-f\d]/i,
  z: /\0/,
};

/** For the letter of each class, such as `%a` and its opposite `%A`: whether each byte belongs. */
const CLASSES: (boolean[] | undefined)[] = Array(256).fill(undefined);
for (const [letter, pattern] of Object.entries(CLASS_PATTERNS)) {
  const members = Array.from({ length: 256 }, (_, byte) => pattern.test(String.fromCharCode(byte)));
  CLASSES[code(letter)] = members;
  CLASSES[code(letter.toUpperCase())] = members.map((member) => !member);
}

/** Whether an item with this suffix may match nothing. */
function allowsNone(suffix: number): boolean {
  return suffix === STAR || suffix === QUESTION || suffix === DASH;
}

function inClass(byte: number, letter: number): boolean {
  return CLASSES[letter]?.[byte] ?? byte === letter;
}

/** Matches one pattern against one subject. `at` is an offset in the subject, and `from` one in the pattern. */
export class Matcher {
  private readonly starts: number[] = [];
  private readonly lengths: number[] = [];
  private captureCount = 0;
  private depth = 0;
  private steps = 0;

  constructor(
    private readonly call: Call,
    private readonly subject: string,
    private readonly pattern: string,
  ) {}

  /** The offset at which a match that starts here ends, or `NO_MATCH`. */
  matchAt(at: number, from: number): number {
    this.captureCount = 0;
    return this.match(at, from);
  }

  /** Passes over the offsets at which the pattern's first character rules a match out, for what each try would cost. */
  skip(at: number): number {
    const { subject, pattern } = this;
    const first = pattern.charCodeAt(0);
    const end = first === ESCAPE ? 2 : 1;
    const isPlain = first === ESCAPE ? CLASSES[pattern.charCodeAt(1)] !== undefined : !SPECIAL[first];
    const suffix = end < pattern.length ? pattern.charCodeAt(end) : END;
    if (pattern === '' || !isPlain || allowsNone(suffix)) return at;
    for (; at < subject.length && !this.matchesOne(at, 0, end); at++) this.step(2);
    return at;
  }

  /** A capture of the last match, which ran from `start` to `end`. With no captures, the first is the whole. */
  capture(index: number, start: number, end: number): string | number {
    if (index >= this.captureCount) {
      if (index > 0) this.call.fail(`invalid capture index %${index + 1}`);
      return partOf(this.subject, start, end);
    }
    const length = this.lengths[index];
    if (length === UNFINISHED) this.call.fail('unfinished capture');
    const offset = this.starts[index];
    return length === POSITION ? offset + 1 : partOf(this.subject, offset, offset + length);
  }

  pushCapture(index: number, start: number, end: number): void {
    const capture = this.capture(index, start, end);
    if (typeof capture === 'number') this.call.pushInteger(capture);
    else this.call.pushBytes(capture);
  }

  pushCaptures(start: number, end: number, atLeast: 0 | 1): void {
    for (let index = 0; index < Math.max(this.captureCount, atLeast); index++)
      this.pushCapture(index, start, end);
  }

  private step(count: number): void {
    if ((this.steps += count) < BATCH) return;
    this.call.charge(this.steps >> 1);
    this.steps = 0;
  }

  private match(at: number, from: number): number {
    if (++this.depth > MAX_DEPTH) this.call.fail('pattern too complex');
    const end = this.matchItems(at, from);
    this.depth--;
    return end;
  }

  private matchItems(at: number, from: number): number {
    const { subject, pattern } = this;
    while (at !== NO_MATCH) {
      this.step(2);
      if (from === pattern.length) return at;
      const first = pattern.charCodeAt(from);
      const second = from + 1 < pattern.length ? pattern.charCodeAt(from + 1) : END;

      if (first === OPEN)
        return second === CLOSE ? this.open(at, from + 2, POSITION) : this.open(at, from + 1, UNFINISHED);
      if (first === CLOSE) return this.close(at, from + 1);
      if (first === DOLLAR && second === END) return at === subject.length ? at : NO_MATCH;

      if (first === ESCAPE && second === BALANCED) {
        at = this.matchBalanced(at, from + 2);
        from += 4;
      } else if (first === ESCAPE && second === FRONTIER) {
        if (pattern[from + 2] !== '[') this.call.fail("missing '[' after '%f' in pattern");
        const end = this.endOfItem(from + 2);
        if (this.isInSetAt(at - 1, from + 2, end) || !this.isInSetAt(at, from + 2, end)) return NO_MATCH;
        from = end;
      } else if (first === ESCAPE && second >= ZERO && second <= ZERO + 9) {
        at = this.matchCaptured(at, second - ZERO - 1);
        from += 2;
      } else {
        const end = this.endOfItem(from);
        const suffix = end < pattern.length ? pattern.charCodeAt(end) : END;
        if (!this.matchesOne(at, from, end)) {
          if (!allowsNone(suffix)) return NO_MATCH;
          from = end + 1;
        } else if (suffix === QUESTION) {
          const rest = this.match(at + 1, end + 1);
          if (rest !== NO_MATCH) return rest;
          from = end + 1;
        } else if (suffix === PLUS || suffix === STAR) {
          return this.matchLongest(suffix === PLUS ? at + 1 : at, from, end);
        } else if (suffix === DASH) {
          return this.matchShortest(at, from, end);
        } else {
          at++;
          from = end;
        }
      }
    }
    return NO_MATCH;
  }

  /** Beyond the ends of the subject there is a zero. */
  private isInSetAt(at: number, from: number, end: number): boolean {
    return this.inSet(this.subject.charCodeAt(at) || 0, from, end - 1);
  }

  /** The offset after a single character, class or set of the pattern. */
  private endOfItem(from: number): number {
    const { pattern } = this;
    const first = pattern.charCodeAt(from);
    let end = from + 1;
    if (first === ESCAPE)
      return end < pattern.length ? end + 1 : this.call.fail("malformed pattern (ends with '%')");
    if (first !== OPEN_SET) return end;
    if (pattern.charCodeAt(end) === CARET) end++;
    do {
      if (end >= pattern.length) this.call.fail("malformed pattern (missing ']')");
      if (pattern.charCodeAt(end++) === ESCAPE) end++;
    } while (pattern.charCodeAt(end) !== CLOSE_SET);
    this.step((end - from) >> 1);
    return end + 1;
  }

  private matchesOne(at: number, from: number, end: number): boolean {
    if (at >= this.subject.length) return false;
    const byte = this.subject.charCodeAt(at);
    const first = this.pattern.charCodeAt(from);
    if (first === ESCAPE) return inClass(byte, this.pattern.charCodeAt(from + 1));
    return first === OPEN_SET ? this.inSet(byte, from, end - 1) : first === DOT || first === byte;
  }

  /** `open` and `close` are the offsets of the set's brackets. */
  private inSet(byte: number, open: number, close: number): boolean {
    const { pattern } = this;
    const isNegated = pattern.charCodeAt(open + 1) === CARET;
    this.step((close - open) >> 1);
    for (let from = open + (isNegated ? 2 : 1); from < close; from++) {
      const first = pattern.charCodeAt(from);
      if (first === ESCAPE) {
        if (inClass(byte, pattern.charCodeAt(++from))) return !isNegated;
      } else if (pattern.charCodeAt(from + 1) === DASH && from + 2 < close) {
        from += 2;
        if (first <= byte && byte <= pattern.charCodeAt(from)) return !isNegated;
      } else if (first === byte) {
        return !isNegated;
      }
    }
    return isNegated;
  }

  private matchLongest(at: number, from: number, end: number): number {
    let last = at;
    while (this.matchesOne(last, from, end)) last++;
    this.step(last - at);
    for (; last >= at; last--) {
      const rest = this.match(last, end + 1);
      if (rest !== NO_MATCH) return rest;
    }
    return NO_MATCH;
  }

  private matchShortest(at: number, from: number, end: number): number {
    for (; ; at++) {
      const rest = this.match(at, end + 1);
      if (rest !== NO_MATCH || !this.matchesOne(at, from, end)) return rest;
    }
  }

  private matchBalanced(at: number, from: number): number {
    const { subject, pattern } = this;
    if (from + 1 >= pattern.length) this.call.fail("malformed pattern (missing arguments to '%b')");
    if (subject[at] !== pattern[from]) return NO_MATCH;
    for (let depth = 1; ++at < subject.length; this.step(1)) {
      if (subject[at] === pattern[from + 1]) {
        if (--depth === 0) return at + 1;
      } else if (subject[at] === pattern[from]) {
        depth++;
      }
    }
    return NO_MATCH;
  }

  private matchCaptured(at: number, index: number): number {
    const length = this.lengths[index];
    if (index < 0 || index >= this.captureCount || length === UNFINISHED) {
      this.call.fail(`invalid capture index %${index + 1}`);
    }
    if (length === POSITION) return NO_MATCH;
    this.step(length >> 2);
    const captured = this.subject.slice(this.starts[index], this.starts[index] + length);
    return this.subject.startsWith(captured, at) ? at + length : NO_MATCH;
  }

  private open(at: number, from: number, kind: number): number {
    if (this.captureCount === MAX_CAPTURES) this.call.fail('too many captures');
    this.starts[this.captureCount] = at;
    this.lengths[this.captureCount++] = kind;
    const end = this.match(at, from);
    if (end === NO_MATCH) this.captureCount--;
    return end;
  }

  private close(at: number, from: number): number {
    let index = this.captureCount - 1;
    while (index >= 0 && this.lengths[index] !== UNFINISHED) index--;
    if (index < 0) this.call.fail('invalid pattern capture');
    this.lengths[index] = at - this.starts[index];
    const end = this.match(at, from);
    if (end === NO_MATCH) this.lengths[index] = UNFINISHED;
    return end;
  }
}

// `string.find`, `match`, `gmatch` and `gsub`.
import type { Call } from '../vm/call';
import { cellOf, isFunctionTag, isTruthy, Tag, typeNameOf } from '../vm/cell';
import { ldo } from '../vm/fengari';
import { getIndexed } from '../vm/indexing';
import { Native } from '../vm/native';
import { bytesOf } from '../vm/operators';
import { Surcharge } from '../vm/surcharges';
import { Matcher, NO_MATCH } from './pattern';

// Lua's positions in a string count from 1, or back from the end if negative. Offsets count from 0.

/** The offset of the first byte of a range. It may lie beyond the end. */
export function startOffset(position: number, length: number): number {
  return position > 0 ? position - 1 : position === 0 ? 0 : Math.max(length + position, 0);
}

/** The offset after the last byte of a range. */
export function endOffset(position: number, length: number): number {
  return position >= 0 ? Math.min(position, length) : Math.max(length + position + 1, 0);
}

const SPECIALS = /[\^$*+?.([%-]/;

/** Setting up a search takes as long as this many instructions. */
const SEARCH_COST = 4;

/** Looks for plain text, a stretch at a time, and pays for the worst case of each stretch before searching it. */
function findPlain(call: Call, subject: string, needle: string, start: number): number {
  const stretch = 256;
  for (let at = start; at + needle.length <= subject.length; at += stretch) {
    const window = subject.slice(at, at + stretch + needle.length);
    call.thread.l_G.chargeBytes((window.length - needle.length + 1) * needle.length);
    const found = window.indexOf(needle);
    if (found >= 0) return at + found;
  }
  return NO_MATCH;
}

function search(call: Call, wantsPositions: boolean): void {
  const subject = call.bytes(1);
  const pattern = call.bytes(2);
  const first = startOffset(call.optionalInteger(3, 1), subject.length);
  call.charge(SEARCH_COST);
  call.chargeScan(pattern);

  if (wantsPositions && (call.truthy(4) || !SPECIALS.test(pattern))) {
    const start = findPlain(call, subject, pattern, first);
    if (start === NO_MATCH) return call.push(undefined);
    call.pushInteger(start + 1);
    return call.pushInteger(start + pattern.length);
  }

  const matcher = new Matcher(call, subject, pattern);
  const isAnchored = pattern[0] === '^';
  for (let start = first; start <= subject.length && (!isAnchored || start === first); start++) {
    start = matcher.skip(start);
    const end = matcher.matchAt(start, Number(isAnchored));
    if (end === NO_MATCH) continue;
    if (!wantsPositions) return matcher.pushCaptures(start, end, 1);
    call.pushInteger(start + 1);
    call.pushInteger(end);
    return matcher.pushCaptures(start, end, 0);
  }
  call.push(undefined);
}

export function find(call: Call): void {
  search(call, true);
}

export function match(call: Call): void {
  search(call, false);
}

/** The function that `gmatch` returns. */
function nextMatch(call: Call): void {
  const [subjectCell, patternCell, resumeAt, lastEnd] = (call.thread.ci.func.value as Native).cells!;
  const subject = subjectCell.value as string;
  const matcher = new Matcher(call, subject, patternCell.value as string);
  call.charge(SEARCH_COST);
  for (let start = resumeAt.number; start <= subject.length; start++) {
    start = matcher.skip(start);
    const end = matcher.matchAt(start, 0);
    if (end === NO_MATCH || end === lastEnd.number) continue;
    resumeAt.number = lastEnd.number = end;
    return matcher.pushCaptures(start, end, 1);
  }
}

export function gmatch(call: Call): void {
  const subject = call.bytes(1);
  const pattern = call.bytes(2);
  const start = Math.min(startOffset(call.optionalInteger(3, 1), subject.length), subject.length + 1);
  call.charge(SEARCH_COST);
  const cells = [
    cellOf(Tag.STRING, subject),
    cellOf(Tag.STRING, pattern),
    cellOf(Tag.INTEGER, start),
    cellOf(Tag.INTEGER, NO_MATCH),
  ];
  call.thread.push(Tag.NATIVE, new Native('?', nextMatch, cells));
}

function expandTemplate(call: Call, template: string, matcher: Matcher, start: number, end: number): string {
  call.chargeScan(template);
  if (!template.includes('%')) return template;
  let size = 0;
  return template.replace(/%(.?)/gs, (_, escaped: string) => {
    if (escaped === '%') return '%';
    if (!/\d/.test(escaped)) call.fail("invalid use of '%' in replacement string");
    const part =
      escaped === '0' ? call.bytes(1).slice(start, end) : matcher.capture(Number(escaped) - 1, start, end);
    call.charge(2);
    call.thread.l_G.checkLength((size += String(part).length));
    return String(part);
  });
}

/** What the function or table of `gsub` gives for a match. Nothing keeps the match as it is. */
function lookUpReplacement(call: Call, matcher: Matcher, start: number, end: number): string | undefined {
  const { thread } = call;
  const slot = thread.top;
  if (call.cell(3).type === Tag.TABLE) {
    matcher.pushCapture(0, start, end);
    getIndexed(thread, call.cell(3), thread.stack[slot], slot);
  } else {
    thread.pushCell(call.cell(3));
    matcher.pushCaptures(start, end, 1);
    ldo.luaD_callnoyield(thread, slot, 1);
  }
  thread.top = slot;
  const result = thread.stack[slot];
  if (!isTruthy(result)) return undefined;
  return bytesOf(thread, result) ?? call.fail(`invalid replacement value (a ${typeNameOf(result.type)})`);
}

export function gsub(call: Call): void {
  const subject = call.bytes(1);
  const pattern = call.bytes(2);
  const limit = call.optionalInteger(4, Infinity);
  const template = bytesOf(call.thread, call.cell(3));
  const { type } = call.cell(3);
  if (template === undefined && type !== Tag.TABLE && !isFunctionTag(type)) {
    call.typeError(3, 'string/function/table');
  }

  const globalState = call.thread.l_G;
  const matcher = new Matcher(call, subject, pattern);
  const isAnchored = pattern[0] === '^';
  const parts: string[] = [];
  let size = subject.length;
  let copied = 0;
  let count = 0;
  for (let at = 0, lastEnd = NO_MATCH; count < limit && at <= subject.length;) {
    at = matcher.skip(at);
    const end = matcher.matchAt(at, Number(isAnchored));
    if (end === NO_MATCH || end === lastEnd) {
      at++;
    } else {
      count++;
      call.charge(2);
      call.surcharge(Surcharge.substitution, 'substitutions');
      const replacement =
        template === undefined
          ? lookUpReplacement(call, matcher, at, end)
          : expandTemplate(call, template, matcher, at, end);
      if (replacement !== undefined) {
        parts.push(subject.slice(copied, at), replacement);
        globalState.chargeBytes(replacement.length);
        size += replacement.length - (end - at);
        copied = end;
      }
      at = lastEnd = end;
    }
    if (isAnchored) break;
  }
  parts.push(subject.slice(copied));
  globalState.allocate(size);
  call.thread.push(Tag.STRING, parts.join(''));
  call.pushInteger(count);
}

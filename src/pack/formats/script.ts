import { NOT_UTF8 } from '../files/files';
import type { Format } from '../text/document';

/** Only the text: its syntax is the Lua layer's business. */
export const readScript: Format<Script> = (text, path, pack = '') => {
  if (text.includes('\0')) {
    const place = { pack, file: path, line: 1, column: 1, endColumn: 2 };
    return {
      def: null,
      references: [],
      problems: [{ ...place, severity: 'error', code: 'syntax', message: NOT_UTF8 }],
    };
  }
  const name = path.replace(/^ai\/|\.lua$/gi, '').toLowerCase();
  return { def: Object.freeze({ pack, path, name, text }), problems: [], references: [] };
};

/** A Lua file. */
export interface Script {
  readonly pack: string;
  /** From the pack's root, such as `ai/ace.lua`. */
  readonly path: string;
  /** As `lua <name>` or `require` would name it. */
  readonly name: string;
  readonly text: string;
}

/** A string in a script's code. `start` is the offset of its first character, inside the quotes. */
export interface LuaString {
  readonly value: string;
  readonly start: number;
  /** `given` where it is what `require` is called with; `possible` in a file that also requires by a variable. */
  readonly required: 'given' | 'possible' | 'no';
}

/** Comments, strings, and the word `require` with what leads up to its argument, also in `pcall(require, …)`. */
const LUA_PARTS =
  /--\[(?<level>=*)\[[^]*?(?:\]\k<level>\]|$)|--[^\r\n]*|\[(?<long>=*)\[(?<longText>[^]*?)(?:\]\k<long>\]|$)|(?<quote>["'])(?<text>(?:(?!\k<quote>)[^\\\r\n]|\\[^])*)\k<quote>?|(?<![\w.:])(?<call>require\b\s*(?:[(,]\s*)?)/g;

/** The strings of a script, by which it may name modules, entity types and data. It need not compile. */
export function stringsIn(text: string): LuaString[] {
  const strings: { value: string; start: number; isArgument: boolean }[] = [];
  let calls = 0;
  let argumentAt = -1;
  for (const { 0: part, index, groups } of text.matchAll(LUA_PARTS)) {
    const value = groups!.text ?? groups!.longText;
    const end = index + part.length;
    if (groups!.call) [calls, argumentAt] = [calls + 1, end];
    if (value === undefined) continue;
    const isArgument = index === argumentAt && !/^\s*\.\./.test(text.slice(end, end + 8));
    strings.push({ value, start: index + (groups!.quote ? 1 : groups!.long.length + 2), isArgument });
  }
  const byVariable = strings.filter(({ isArgument }) => isArgument).length < calls;
  return strings.map(({ value, start, isArgument }) => ({
    value,
    start,
    required: isArgument ? 'given' : byVariable ? 'possible' : 'no',
  }));
}

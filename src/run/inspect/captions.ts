// Lua values and a line's variables, in few words, for the editor and for `sortie run --at`.
import type { ValueTree, Variable } from '../../lua';
import type { TracedLine } from './trace';

/** A table that is written out has at most this many entries. */
const MOST_ENTRIES = 3;
const MOST_NAMES = 3;
const LONGEST_STRING = 24;

/** To so many significant digits, or all of the whole part. Integers, infinities and NaN stay as Lua prints them. */
export function roughNumber(text: string, digits = 4): string {
  const value = Number(text);
  if (!Number.isFinite(value) || !/[.e]/.test(text)) return text;
  const size = Math.abs(value);
  return size >= Number(`1e${digits - 1}`) && size < 1e15
    ? value.toFixed(0)
    : String(Number(value.toPrecision(digits)));
}

function briefEntries({ entries = [], more }: ValueTree, most: number): string {
  const shown = entries.slice(0, most).map(([key, value], place) => {
    const text = value.entries ? (value.entries.length > 0 || value.more ? '{…}' : '{}') : brief(value);
    return key === `[${place + 1}]` ? text : `${key}=${text}`;
  });
  return [...shown, ...(more || entries.length > most ? ['…'] : [])].join(', ');
}

export function brief(value: ValueTree, mostEntries = MOST_ENTRIES): string {
  if (value.entries) return `{${briefEntries(value, mostEntries)}}`;
  if (value.type === 'number') return roughNumber(value.text);
  return value.text.length > LONGEST_STRING ? `${value.text.slice(0, LONGEST_STRING)}…"` : value.text;
}

/** The value of a name such as `state.pos.y`. Undefined if it is not in scope, or lies beyond what was read. */
export function lookUp(scope: readonly Variable[], path: string): ValueTree | undefined {
  const [name, ...keys] = path.split('.');
  let value = scope.find((variable) => variable.name === name)?.value;
  for (const key of keys) value = value?.entries?.find(([each]) => each === key)?.[1];
  return value;
}

const NOT_CODE = /--.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const PATH = /(?<![\w:])(?<![^.]\.)[a-z_]\w*(?:\.[a-z_]\w*)*/gi;
const TARGETS = /^\s*(?:local\s+|for\s+)?([\w.,\s]+?)\s*(?:<\w+>\s*)?(?:=(?!=)|\bin\b)/;
const KEY = /([{,]\s*)\w+\s*=(?!=)/g;

/** The variables and fields that a line of code names. */
export function pathsIn(code: string): { readonly path: string; readonly column: number }[] {
  const bare = code.replace(NOT_CODE, (text) => ' '.repeat(text.length));
  return Array.from(bare.matchAll(PATH), ({ 0: path, index }) => ({ path, column: index + 1 }));
}

/** A line's scope on each of its first few visits, and then at its error. */
export function scopesOf({ visits, atError }: TracedLine): Variable[][] {
  return atError ? [...visits, atError] : visits;
}

/** What a line set or, if it sets nothing, what it read. A line in a loop has a value for each of its first visits. */
export function captionOf(code: string, traced: TracedLine): string {
  const scopes = traced.atError ? [traced.atError] : traced.visits;

  function told(text: string, withTables: boolean): string[] {
    return [...new Set(pathsIn(text).map(({ path }) => path))].flatMap((path) => {
      const values = scopes
        .flatMap((scope) => lookUp(scope, path) ?? [])
        .filter(({ type }) => type !== 'function' && (withTables || type !== 'table'));
      const texts = [...new Set(values.map((value) => brief(value)))];
      if (texts.length === 0) return [];
      const cut = texts.length > 1 && (traced.hits > scopes.length || values[0].entries);
      return [
        `${path} = ${texts.slice(0, values[0].entries ? 1 : undefined).join(' → ')}${cut ? ' → …' : ''}`,
      ];
    });
  }

  const bare = code.replace(NOT_CODE, '');
  // A field of a table that is being built looks like an assignment, but for its comma.
  const isField = /,\s*$/.test(bare) && !/^\s*local\b/.test(bare);
  const set = traced.atError || isField ? [] : told(TARGETS.exec(bare)?.[1] ?? '', true);
  const read = (isField ? `,${bare}` : bare).replace(KEY, '$1');
  return (set.length > 0 ? set : told(read, false)).slice(0, MOST_NAMES).join(', ');
}

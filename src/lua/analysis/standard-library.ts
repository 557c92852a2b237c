import { readType } from './annotations';
import { type Binding, byName } from './types';

/** By library; "" holds the base functions. Each entry is a signature and what it does. */
const LIBRARIES: Record<string, Record<string, string>> = {
  '': {
    'assert(value: any, message?: any, ...): any':
      'Raises `message` if `value` is false or nil, and otherwise returns its arguments.',
    'collectgarbage(option?: string, ...): any': 'Talks to the garbage collector.',
    'error(message?: any, level?: integer)': "Raises an error. Level 2 blames the caller's line.",
    'getmetatable(value: any): table?': "A value's metatable.",
    'ipairs(list: table): function': 'For a loop over `list[1]`, `list[2]` and so on, up to the first nil.',
    'load(chunk: any, name?: string, mode?: string, env?: table): function?, string?':
      'Compiles text to a function.',
    'next(t: table, key?: any): any, any': 'The key and value after `key`, or the first.',
    'pairs(t: table): function': 'For a loop over every key and value, in no promised order.',
    'pcall(f: function, ...): boolean, any':
      'Calls `f`, and gives true and its results, or false and its error.',
    'print(...)': 'Writes its arguments to the log, with tabs between them.',
    'rawequal(a: any, b: any): boolean': 'Compares without `__eq`.',
    'rawget(t: table, key: any): any': 'Reads without `__index`.',
    'rawlen(value: any): integer': 'The length without `__len`.',
    'rawset(t: table, key: any, value: any): table': 'Writes without `__newindex`.',
    'select(n: any, ...): any': 'The arguments from the `n`th on, or their count for `"#"`.',
    'setmetatable(t: table, metatable: table?): table': "Sets a table's metatable, and returns the table.",
    'tonumber(value: any, base?: integer): number?': 'The number that a value spells, or nil.',
    'tostring(value: any): string': 'A value as text.',
    'type(value: any): "nil"|"boolean"|"number"|"string"|"table"|"function"|"thread"|"userdata"':
      "The name of a value's type.",
    'warn(message: string, ...)': 'Emits a warning.',
    'xpcall(f: function, handler: function, ...): boolean, any':
      'As `pcall`, but passes an error through `handler`.',
    '_G: table': 'The table of globals.',
    '_ENV: table': 'The table in which globals are looked up.',
    '_VERSION: string': '`"Lua 5.5"`.',
  },
  coroutine: {
    'close(co?: thread): boolean, any': 'Ends a coroutine, closing its pending variables.',
    'create(f: function): thread': 'A coroutine that will run `f`.',
    'isyieldable(co?: thread): boolean': 'Whether a coroutine can yield.',
    'resume(co: thread, ...): boolean, any': 'Runs a coroutine until it yields, returns or raises.',
    'running(): thread, boolean': 'The running coroutine, and whether it is the main one.',
    'status(co: thread): "running"|"suspended"|"normal"|"dead"': 'What a coroutine is doing.',
    'wrap(f: function): function': 'A function that resumes a new coroutine each time it is called.',
    'yield(...): any': 'Suspends the coroutine, and returns what the next resume passes.',
  },
  math: {
    'abs(x: number): number': 'The absolute value.',
    'acos(x: number): number': 'The arc cosine, in radians.',
    'asin(x: number): number': 'The arc sine, in radians.',
    'atan(y: number, x?: number): number': 'The arc tangent of `y / x` in radians, in the right quadrant.',
    'ceil(x: number): integer': 'Rounds up.',
    'cos(x: number): number': 'The cosine of an angle in radians.',
    'deg(x: number): number': 'Radians to degrees.',
    'exp(x: number): number': 'e to the power `x`.',
    'floor(x: number): integer': 'Rounds down.',
    'fmod(x: number, y: number): number': 'The remainder of `x / y`, with the sign of `x`.',
    'frexp(x: number): number, integer': 'The mantissa and the exponent.',
    'ldexp(m: number, e: integer): number': '`m * 2^e`.',
    'log(x: number, base?: number): number': 'The logarithm; natural unless a base is given.',
    'max(x: number, ...): number': 'The largest.',
    'min(x: number, ...): number': 'The smallest.',
    'modf(x: number): number, number': 'The whole part and the fraction.',
    'rad(x: number): number': 'Degrees to radians.',
    'random(m?: integer, n?: integer): number':
      'A float from 0 up to 1, or an integer from 1 to `m`, or from `m` to `n`.',
    'randomseed(x?: number, y?: integer)': 'Restarts the random sequence.',
    'sin(x: number): number': 'The sine of an angle in radians.',
    'sqrt(x: number): number': 'The square root.',
    'tan(x: number): number': 'The tangent of an angle in radians.',
    'tointeger(x: any): integer?': 'The integer that equals `x`, or nil.',
    'type(x: any): "integer"|"float"|nil': 'Which kind of number a value is.',
    'ult(m: integer, n: integer): boolean': 'Whether `m < n`, taking both as unsigned.',
    'huge: number': 'Infinity.',
    'maxinteger: integer': 'The largest integer.',
    'mininteger: integer': 'The smallest integer.',
    'pi: number': 'π.',
  },
  string: {
    'byte(s: string, i?: integer, j?: integer): integer': 'The codes of the bytes from `i` to `j`.',
    'char(...): string': 'The string with these byte codes.',
    'dump(f: function, strip?: boolean): string': 'A function as bytecode, which cannot be loaded here.',
    'find(s: string, pattern: string, init?: integer, plain?: boolean): integer?, integer?':
      'Where a pattern first matches.',
    'format(format: string, ...): string': 'Fills in `%d`, `%s`, `%.1f` and the like.',
    'gmatch(s: string, pattern: string, init?: integer): function':
      'For a loop over the matches of a pattern.',
    'gsub(s: string, pattern: string, replacement: any, n?: integer): string, integer':
      'Replaces matches, and counts them.',
    'len(s: string): integer': 'The length in bytes.',
    'lower(s: string): string': 'In lower case.',
    'match(s: string, pattern: string, init?: integer): string?': 'The captures of the first match.',
    'pack(format: string, ...): string': 'Values as binary data.',
    'packsize(format: string): integer': 'The length of what `pack` would give.',
    'rep(s: string, n: integer, separator?: string): string': '`n` copies, joined.',
    'reverse(s: string): string': 'The bytes backwards.',
    'sub(s: string, i: integer, j?: integer): string':
      'The bytes from `i` to `j`. Negative places count from the end.',
    'unpack(format: string, s: string, position?: integer): any': 'The values in binary data.',
    'upper(s: string): string': 'In upper case.',
  },
  table: {
    'concat(list: table, separator?: string, i?: integer, j?: integer): string': 'Joins strings and numbers.',
    'create(elements: integer, fields?: integer): table': 'An empty table with room set aside.',
    'insert(list: table, position_or_value: any, value?: any)': 'Adds a value at the end, or at a position.',
    'move(from: table, first: integer, last: integer, to: integer, into?: table): table':
      'Copies a range of elements.',
    'pack(...): table': 'The arguments as a list, with their count in `n`.',
    'remove(list: table, position?: integer): any':
      'Takes out an element, by default the last, and returns it.',
    'sort(list: table, before?: function)':
      'Sorts in place. `before(a, b)` says whether `a` must come first.',
    'unpack(list: table, i?: integer, j?: integer): any': 'The elements as separate values.',
  },
};

/** The part of Lua's standard library that the sandbox has. */
export const STANDARD_GLOBALS: readonly Binding[] = Object.entries(LIBRARIES).flatMap(([name, entries]) => {
  const members = Object.entries(entries).map(([signature, doc]) => describe(name, signature, doc));
  if (name === '') return members;
  const type = { kind: 'table', name, closed: true, fields: byName(members) } as const;
  return { name, doc: `Lua's \`${name}\` library.`, type: () => type };
});

/** What other versions of Lua, or other hosts, have, and what to write here. */
export const REPLACEMENTS: ReadonlyMap<string, string> = new Map([
  ['unpack', 'table.unpack'],
  ['loadstring', 'load'],
  ['math.atan2', 'math.atan'],
  ['math.mod', 'math.fmod'],
  ['string.gfind', 'string.gmatch'],
]);

/** The parts of the standard library that the sandbox leaves out. */
export const WITHHELD: ReadonlySet<string> = new Set([
  'io',
  'os',
  'package',
  'debug',
  'utf8',
  'dofile',
  'loadfile',
]);

function describe(library: string, signature: string, doc: string): Binding {
  const [, name, rest] = /^(\w+)(?:: )?(.*)$/.exec(signature)!;
  const type = readType(rest.startsWith('(') ? `fun${rest}` : rest, () => undefined);
  const binding = { name, doc, type: () => type };
  if (type?.kind === 'function') type.provided = { ...binding, name: library ? `${library}.${name}` : name };
  return binding;
}

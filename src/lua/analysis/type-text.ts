import {
  type Binding,
  BOOLEAN,
  functionOf,
  type FunctionType,
  NUMBER,
  type Parameter,
  STRING,
  type Type,
} from './types';

const BASIC = new Map<string, Type>([
  ['number', NUMBER],
  ['string', STRING],
  ['boolean', BOOLEAN],
  ['integer', { kind: 'integer' }],
  ['thread', { kind: 'thread' }],
  ['function', functionOf([], [], true)],
]);

type Lookup = (name: string) => Type | undefined;

/** The type that LuaLS text such as `Contact[]?` stands for. `named` looks up classes and aliases. */
export function readType(text: string, named: Lookup): Type | undefined {
  if (text.startsWith('fun(')) return readFunction(text, named);
  const options = splitOutsideBrackets(text.replace(/\?$/, ''), '|').filter((option) => option !== 'nil');
  if (options.length > 0 && options.every((option) => /^["']/.test(option))) {
    return { kind: 'string', choices: options.map((option) => option.slice(1, -1)) };
  }
  if (options.length !== 1) return undefined;

  const [only] = options;
  const element = only.endsWith('[]') ? only.slice(0, -2) : /^table<[^,]*,(.*)>$/.exec(only)?.[1];
  if (element === undefined) return BASIC.get(only) ?? named(only);
  return {
    kind: 'table',
    fields: new Map(),
    element: () => readType(element.replace(/^\((.*)\)$/, '$1'), named),
  };
}

/** `fun(a: T, b?: T, ...): R, R`. */
function readFunction(text: string, named: Lookup): FunctionType {
  const [heading, ...after] = splitOutsideBrackets(text, ':');
  const typed = (name: string, written: string): Binding => {
    let type: Type | undefined;
    return { name, written, type: () => (type ??= readType(written, named)) };
  };
  const list = splitOutsideBrackets(heading.slice('fun('.length, heading.lastIndexOf(')')), ',');
  const parameters = list
    .filter((entry) => !entry.startsWith('...'))
    .map((entry): Parameter => {
      const [, name, mark, written] = /^(\w*)(\??):?\s*(.*)$/.exec(entry)!;
      return { ...typed(name, written || 'any'), optional: mark === '?' || /^$|\?$/.test(written) };
    });
  const results = splitOutsideBrackets(after.join(':'), ',').map((written) => typed('', written));
  return functionOf(parameters, results, parameters.length < list.length);
}

/** Parts an annotation's text into the type that it starts with and the words after that. */
export function takeType(text: string): { type: string; rest: string } {
  const words = splitOutsideBrackets(text.trim(), ' ');
  let count = 1;
  while (count < words.length && (/[|:,]$/.test(words[count - 1]) || words[count].startsWith('|'))) count++;
  return { type: words.slice(0, count).join(' '), rest: words.slice(count).join(' ').replace(/^#\s*/, '') };
}

export function splitOutsideBrackets(text: string, separator: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if ('([{<'.includes(text[at])) depth++;
    else if (')]}>'.includes(text[at])) depth = Math.max(0, depth - 1);
    else if (text[at] === separator && depth === 0) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

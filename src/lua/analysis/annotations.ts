import type { Lines } from '../syntax/lines';
import type { Span, Tree } from '../syntax/tree';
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
function takeType(text: string): { type: string; rest: string } {
  const words = splitOutsideBrackets(text.trim(), ' ');
  let count = 1;
  while (count < words.length && (/[|:,]$/.test(words[count - 1]) || words[count].startsWith('|'))) count++;
  return { type: words.slice(0, count).join(' '), rest: words.slice(count).join(' ').replace(/^#\s*/, '') };
}

function splitOutsideBrackets(text: string, separator: string): string[] {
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

/** A `@param`, `@field` or `@return`. */
export interface Annotated {
  name: string;
  type: string;
  optional: boolean;
  doc: string;
  span: Span;
}

/** A run of comment lines, read as LuaLS reads it. */
export interface Annotation {
  doc: string;
  type?: string;
  class?: ClassAnnotation;
  parameters: Map<string, Annotated>;
  results: Annotated[];
}

export interface ClassAnnotation {
  name: string;
  parent?: string;
  fields: Annotated[];
}

/** The documentation comments of one file. */
export class Annotations {
  readonly classes = new Map<string, ClassAnnotation>();
  readonly aliases = new Map<string, string>();
  /** By the line that each describes. */
  private readonly byLine = new Map<number, Annotation>();

  constructor(
    { comments, source }: Tree,
    private readonly lines: Lines,
  ) {
    for (const span of comments) {
      const line = lines.lineAt(span.start);
      const text = /^-{2,} ?(.*)$/.exec(source.slice(span.start, span.end))?.[1];
      if (text === undefined || /^\[=*\[|^\s*sortie: /.test(text)) continue;
      // A comment after code describes its own line. One that stands alone goes on from the line above.
      const annotation = this.byLine.get(line) ?? { doc: '', parameters: new Map(), results: [] };
      this.byLine.delete(line);
      this.byLine.set(startsLine(source, span.start) ? line + 1 : line, annotation);
      this.read(text, span, annotation);
    }
  }

  at(offset: number): Annotation | undefined {
    return this.byLine.get(this.lines.lineAt(offset));
  }

  private read(text: string, span: Span, annotation: Annotation): void {
    const [, tag, rest] = /^\s*@(\w+)\s*(.*)$/.exec(text) ?? [];
    if (tag === undefined) annotation.doc += annotation.doc ? `\n${text}` : text;
    else if (tag === 'type') annotation.type = takeType(rest).type;
    else if (tag === 'param') {
      const parameter = named(rest, span);
      annotation.parameters.set(parameter.name, parameter);
    } else if (tag === 'field') {
      annotation.class?.fields.push(named(rest.replace(/^(private|protected|public|package) /, ''), span));
    } else if (tag === 'alias') {
      const { name, type } = named(rest, span);
      this.aliases.set(name, type);
    } else if (tag === 'class') {
      const [, name, parent] = /^(?:\(exact\)\s*)?([\w.]*)(?:\s*:\s*([\w.]+))?/.exec(rest)!;
      annotation.class = { name, parent, fields: [] };
      this.classes.set(name, annotation.class);
    } else if (tag === 'return') {
      const { type, rest: doc } = takeType(rest);
      for (const each of type.startsWith('fun(') ? [type] : splitOutsideBrackets(type, ',')) {
        annotation.results.push({ name: '', type: each, optional: false, doc, span });
      }
    }
  }
}

function named(text: string, span: Span): Annotated {
  const [heading, name, mark] = /^([^\s?]*)(\??)/.exec(text)!;
  const { type, rest: doc } = takeType(text.slice(heading.length));
  return { name, type, optional: mark === '?' || /\?$|\b(nil|any)\b/.test(type), doc, span };
}

function startsLine(source: string, offset: number): boolean {
  while (source[offset - 1] === ' ' || source[offset - 1] === '\t') offset--;
  return offset === 0 || '\r\n'.includes(source[offset - 1]);
}

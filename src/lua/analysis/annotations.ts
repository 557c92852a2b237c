import type { Lines } from '../syntax/lines';
import type { Span, Tree } from '../syntax/tree';
import { splitOutsideBrackets, takeType } from './type-text';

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

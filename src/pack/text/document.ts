// From text to checked values that remember their place. `syntax` parses TOML and YAML to a `Tree`; a `Document` reads
// that against a schema, and `schema` and `near-name` word whatever does not fit.
import { LineCounter } from 'yaml';
import type * as z from 'zod';
import { NOT_UTF8, TEXT_TOO_LARGE } from '../files/files';
import { PACK_LIMITS, type Problem, type ProblemCode, type Severity, type Source } from '../files/problem';
import { pastingHint } from './pasted';
import { describeIssue, describeStrayKey, type Path, strayKeys } from './schema';
import { type Span, type Tree, Unreadable } from './syntax';

export type Place = Source & { readonly endColumn: number };

/** A name in one file for something in another. A library checks it, once it knows every pack. */
export interface Reference {
  readonly kind: 'entity' | 'weapon' | 'sensor' | 'script' | 'policy' | 'flight model' | 'model' | 'pack';
  readonly name: string;
  readonly place: Place;
  /** What happens if there is no such thing, as a sentence. */
  readonly otherwise: string;
  readonly severity: Severity;
}

/** What came of reading one file. `def` is null if an error leaves nothing to use. */
export interface Reading<Def> {
  readonly def: Def | null;
  readonly problems: readonly Problem[];
  readonly references: readonly Reference[];
}

/** Reads one kind of file. `pack` and `file` only label the problems. */
export type Format<Def> = (text: string, file: string, pack?: string) => Reading<Def>;

/** A parsed file, which turns a complaint about a key into a problem with a line and column. */
export class Document {
  readonly problems: Problem[] = [];
  readonly references: Reference[] = [];
  failed = false;
  private root: Tree = { value: null, span: [0, 0] };
  private readonly lines = new LineCounter();

  constructor(
    private readonly text: string,
    readonly file: string,
    private readonly pack: string,
    parse: (text: string) => Tree,
  ) {
    this.lines.addNewLine(0);
    try {
      if (text.length > PACK_LIMITS.textBytes) throw new Unreadable(TEXT_TOO_LARGE, [0, 0], 'limit');
      if (text.includes('\0')) throw new Unreadable(NOT_UTF8, [0, 0]);
      for (const { index } of text.matchAll(/\n/g)) this.lines.addNewLine(index + 1);
      this.root = parse(text);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.report('error', error.code, error.span, error.message + this.hintFor(error));
    }
  }

  private hintFor({ code, span: [start] }: Unreadable): string {
    const { line } = this.lines.linePos(start);
    const text = this.text.slice(this.lines.lineStarts[line - 1], this.lines.lineStarts[line]);
    return code === 'syntax' ? pastingHint(text) : '';
  }

  valueAt(path: Path): unknown {
    return path.reduce<Tree | undefined>((tree, key) => tree?.children?.get(key), this.root)?.value;
  }

  /** The value at a path if it fits the schema. Otherwise null, with every reason reported. */
  read<Schema extends z.ZodType>(schema: Schema, path: Path = []): z.output<Schema> | null {
    const value = this.valueAt(path);
    for (const stray of strayKeys(schema, value, path)) {
      if (this.full && !stray.forbidden) continue;
      const message = describeStrayKey(stray);
      const severity = stray.forbidden ? 'error' : 'warning';
      if (message) this.report(severity, 'unknown-key', this.spanOf(stray.path, 'key'), message);
    }
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    this.failed = true;
    for (const issue of result.error.issues.slice(0, PACK_LIMITS.problemsPerFile)) {
      const at = [...path, ...issue.path];
      if (issue.code !== 'unrecognized_keys') this.error(at, describeIssue(issue, at, this.valueAt(at)));
    }
    return null;
  }

  /** Reads a list entry by entry, so that one fault does not hide the next. Faulty entries are left out. */
  readEach<Schema extends z.ZodType, Def>(
    schema: Schema,
    path: Path,
    build: (entry: z.output<Schema>, path: Path) => Def,
  ): Def[] {
    const list = this.valueAt(path);
    if (!Array.isArray(list)) return [];
    return list.flatMap((_, index) => {
      const entry = this.hopeless ? null : this.read(schema, [...path, index]);
      return entry === null ? [] : [build(entry, [...path, index])];
    });
  }

  error(path: Path, message: string): void {
    this.report('error', 'invalid', this.spanOf(path), message);
  }

  /** A fault that the game refuses, in a part that nothing here reads. The rest of the file can still be flown. */
  harmlessError(path: Path, message: string): void {
    if (!this.full) this.problems.push({ ...this.place(path), severity: 'error', code: 'invalid', message });
  }

  warn(path: Path, message: string, code: ProblemCode = 'ignored'): void {
    this.report('warning', code, this.spanOf(path), message);
  }

  note(message: string): void {
    this.report('note', 'ignored', [0, 0], message);
  }

  /** Notes a name for the library to check. An empty one names nothing. */
  refer(
    kind: Reference['kind'],
    name: string,
    path: Path,
    otherwise: string,
    severity: Severity = 'warning',
  ): void {
    if (name) this.references.push({ kind, name, place: this.place(path), otherwise, severity });
  }

  place(path: Path): Place {
    return this.placeOf(this.spanOf(path));
  }

  /** Rejected, with no room for more problems, so a costly check can stop. */
  get hopeless(): boolean {
    return this.failed && this.full;
  }

  private get full(): boolean {
    return this.problems.length >= PACK_LIMITS.problemsPerFile;
  }

  private report(severity: Severity, code: ProblemCode, span: Span, message: string): void {
    const firstError = severity === 'error' && !this.failed;
    this.failed ||= firstError;
    if (firstError || !this.full) this.problems.push({ ...this.placeOf(span), severity, code, message });
  }

  /** A key that is absent is blamed on the table that lacks it. */
  private spanOf(path: Path, part: 'key' | 'value' = 'value'): Span {
    let tree = this.root;
    for (const key of path) {
      const child = tree.children?.get(key);
      if (!child) return tree.keySpan ?? tree.span;
      tree = child;
    }
    return part === 'key' ? (tree.keySpan ?? tree.span) : tree.span;
  }

  private placeOf([start, end]: Span): Place {
    const { line, col: column } = this.lines.linePos(start);
    const lineEnd = (this.lines.lineStarts[line] ?? this.text.length + 1) - 1;
    const width = Math.max(1, Math.min(end, lineEnd) - start);
    return { pack: this.pack, file: this.file, line, column, endColumn: column + width };
  }
}

/** Makes a format from a syntax and a function that builds the definition, reporting faults as it goes. */
export function format<Def extends object>(
  parse: (text: string) => Tree,
  build: (document: Document) => Def | null,
): Format<Def> {
  return (text, file, pack = '') => {
    const document = new Document(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), file, pack, parse);
    const def = document.failed ? null : build(document);
    const problems = document.problems.sort((a, b) => a.line - b.line || a.column - b.column);
    if (document.failed || !def) return { def: null, problems, references: [] };
    return { def: Object.freeze(def), problems, references: document.references };
  };
}

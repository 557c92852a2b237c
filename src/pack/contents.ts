import { type PackFiles, readText, unedited, versionOf } from './files/files';
import { PackError, PastLimit, type Problem, type ProblemCode, type Severity } from './files/problem';
import { type DefOf, FORMATS, type TextKind } from './formats';
import { type Layout, layoutOf } from './formats/layout';
import type { Format, Reading } from './text/document';

/** Turns a `PackError` into a value, so that one unreadable file does not take its pack down. */
export function attempt<T>(action: () => T): { value: T } | { fault: string; code: ProblemCode } {
  try {
    return { value: action() };
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return { fault: error.message, code: error instanceof PastLimit ? 'limit' : 'invalid' };
  }
}

/** What was last made of each file, by pack id and path. Edited copies share the memory of their original. */
const memories = new WeakMap<PackFiles, Map<string, { version: object; result: unknown }>>();

/** A pack's files, each parsed when first asked for, and not again until it is edited. */
export class Contents {
  readonly layout: Layout;

  constructor(
    readonly id: string,
    readonly files: PackFiles,
    loose: boolean,
  ) {
    this.layout = layoutOf(files.paths, loose);
  }

  remembered<T>(path: string, make: () => T): T {
    const memory = memories.get(unedited(this.files)) ?? new Map();
    memories.set(unedited(this.files), memory);
    const key = `${this.id}/${path}`;
    const version = versionOf(this.files, path);
    if (memory.get(key)?.version !== version) memory.set(key, { version, result: make() });
    return memory.get(key).result;
  }

  read<Kind extends TextKind>(kind: Kind, path: string): Reading<DefOf<Kind>> {
    return this.remembered(path, () => {
      const text = attempt(() => readText(this.files, path));
      if ('value' in text) return (FORMATS[kind] as Format<DefOf<Kind>>)(text.value, path, this.id);
      return { def: null, references: [], problems: [this.problemIn(path, 'error', text.code, text.fault)] };
    });
  }

  /** The definitions of every sound file of a kind, in the order of their paths. */
  all<Kind extends TextKind>(kind: Kind): DefOf<Kind>[] {
    return [...this.layout.named[kind].values()].flatMap((path) => {
      const { def } = this.read(kind, path);
      return def ? [def] : [];
    });
  }

  /** A problem with a file as a whole. */
  problemIn(file: string, severity: Severity, code: ProblemCode, message: string): Problem {
    return { pack: this.id, file, line: 1, column: 1, endColumn: 2, severity, code, message };
  }
}

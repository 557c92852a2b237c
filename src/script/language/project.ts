import { type FileCache, Project, type SourceFile, type Span } from '../../lua/analysis';
import type { Library } from '../../pack';
import { ENVIRONMENT } from './environment';

/** A library's scripts, with `require` resolved as it is outside strict mode. */
export function projectOf(library: Library, cache?: FileCache): Project {
  const sources = {
    get scripts() {
      return library.scripts;
    },
    module: (name: string, from: { pack: string }) => library.module(name, from.pack, false).script,
  };
  return new Project(ENVIRONMENT, sources, cache);
}

/** Lines and columns count from 1, and the end is just past the last character. */
export interface Range {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface TextEdit extends Range {
  readonly text: string;
}

export function rangeOf({ lines }: SourceFile, { start, end }: Span): Range {
  const { line: endLine, column: endColumn } = lines.positionAt(end);
  return { ...lines.positionAt(start), endLine, endColumn };
}

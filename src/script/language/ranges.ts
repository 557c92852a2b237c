import type { SourceFile, Span } from '../../lua/analysis';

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

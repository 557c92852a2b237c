/** A place in a pack. Lines and columns count from 1. */
export interface Source {
  /** The pack's id. */
  readonly pack: string;
  /** From the pack's root, with forward slashes. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** An error rejects its file; a warning loads it with a fallback; a note changes nothing in a run. */
export type Severity = 'error' | 'warning' | 'note';

export type ProblemCode =
  | 'syntax'
  | 'invalid'
  | 'limit'
  | 'unknown-key'
  | 'unknown-id'
  | 'duplicate'
  | 'namespace'
  | 'ignored'
  | 'missing-script'
  | 'missing-asset'
  | 'missing-pack';

export interface Problem extends Source {
  /** Just past the last column of the offending text on that line. */
  readonly endColumn: number;
  readonly severity: Severity;
  readonly code: ProblemCode;
  /** The cause, as one or two sentences. */
  readonly message: string;
}

/** An input that cannot be used at all, such as a broken zip or a folder with no manifest. */
export class PackError extends Error {
  override readonly name = 'PackError';
}

/** An input that is past one of `PACK_LIMITS`. */
export class PastLimit extends PackError {}

/** `pack/file:line:column: severity: cause`, as compilers print it. */
export function formatProblem({ pack, file, line, column, severity, message }: Problem): string {
  return `${pack}/${file}:${line}:${column}: ${severity}: ${message}`;
}

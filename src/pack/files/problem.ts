import { inline } from './text';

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
  | 'missing-pack'
  | 'script-loading';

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
  return inline(`${pack}/${file}:${line}:${column}: ${severity}: ${message}`);
}

const MB = 1024 * 1024;

/** Packs arrive from strangers. Past any of these comes a quick refusal that names it. */
export const PACK_LIMITS = {
  /** Unpacked. A full source checkout with deep terrain is a few hundred MB. */
  bytes: 1024 * MB,
  files: 50_000,
  textBytes: 2 * MB,
  nesting: 200,
  /** Values that a YAML file may gain through aliases: ample for shared loadouts, far short of a bomb. */
  aliasedValues: 100_000,
  /** Of a tile or a frontline. Four times a tile's raw samples, which bounds what a crafted PNG can inflate to. */
  tileBytes: 128 * 1024,
  frontlineCells: 2048 * 2048,
  /** Nobody reads further than this, and a hostile file could hold a million. */
  problemsPerFile: 100,
} as const;

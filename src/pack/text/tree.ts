import { PACK_LIMITS, type ProblemCode } from '../files/problem';

/** Offsets into a file's text. */
export type Span = readonly [start: number, end: number];

/** A value of a TOML or YAML file, with the place where it was written. */
export interface Tree {
  /** Plain data. Tables have no prototype, so no key is special. */
  readonly value: unknown;
  readonly span: Span;
  readonly keySpan?: Span;
  readonly children?: Map<PropertyKey, Tree>;
}

/** Text that gives no tree. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly span: Span,
    readonly code: ProblemCode = 'syntax',
  ) {
    super(message);
  }
}

export function branch(kind: 'table' | 'list', span: Span, keySpan?: Span): Tree {
  return { value: kind === 'list' ? [] : Object.create(null), span, keySpan, children: new Map() };
}

export function attach(parent: Tree, key: string | number, child: Tree): Tree {
  (parent.value as Record<PropertyKey, unknown>)[key] = child.value;
  parent.children?.set(key, child);
  return child;
}

export function checkNesting(depth: number, span: Span): void {
  if (depth > PACK_LIMITS.nesting) {
    throw new Unreadable(`The nesting is deeper than the limit of ${PACK_LIMITS.nesting}.`, span, 'limit');
  }
}

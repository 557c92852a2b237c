// Values, registers and conditions, as the text of generated code has them.
import { Tag } from './cell';
import type { Shape } from './shape';

const { FLOAT, INTEGER } = Tag;

/** What is known of a value: its tag, or one of these. `NUMBER` is a float or a safe integer. */
export const [NUMBER, ANY] = [-1, -2];

export function isNumeric(kind: number): boolean {
  return kind === NUMBER || kind === FLOAT || kind === INTEGER;
}

export function numberKind({ kind }: Operand): number {
  return isNumeric(kind) ? kind : NUMBER;
}

/** A value, as expressions for the three fields of a `Cell`. */
export interface Operand {
  kind: number;
  tag: string;
  number: string;
  value: string;
  /** The register that it was read from. */
  register: number | undefined;
}

/** A value with one expression for its payload. */
export function operand(kind: number, payload: string, tag = `${kind}`): Operand {
  return { kind, tag, number: payload, value: payload, register: undefined };
}

export function inCell(cell: string, kind = ANY, register?: number): Operand {
  return {
    kind,
    tag: kind < 0 ? `${cell}.type` : `${kind}`,
    number: `${cell}.number`,
    value: `${cell}.value`,
    register,
  };
}

export function payload({ kind, tag, number, value }: Operand): string {
  if (kind === ANY && number !== value) return `((${tag}|16)===${INTEGER}?${number}:${value})`;
  return isNumeric(kind) ? number : value;
}

export function store(cell: string, from: Operand): string {
  const { kind, tag, number, value } = from;
  if (kind !== ANY)
    return `c=${cell};c.${isNumeric(kind) ? 'number' : 'value'}=${payload(from)};c.type=${tag};`;
  return `c=${cell};if(((c.type=${tag})|16)===${INTEGER})c.number=${number};else c.value=${value};`;
}

/**
 * Where register 3 is: in its cell of the stack; in `t3` and `v3`; or, as a copy of a cell whose type is unknown, in
 * `t3`, `n3` and `v3`, which keeps a number unboxed.
 */
type Home = 'stack' | 'pair' | 'triple';

export interface Register {
  readonly home: Home;
  /** Whether its cell of the stack has its value, be that its home or not. */
  readonly isSaved: boolean;
  readonly kind: number;
  /** Of a new table that nothing else has seen yet. */
  readonly shape: Shape | undefined;
}

export const UNKNOWN: Register = { home: 'stack', isSaved: true, kind: ANY, shape: undefined };

export const PARAMETER: Register = { ...UNKNOWN, home: 'triple', isSaved: false };

/** Moves a register from a pair of variables to a triple. */
export function widen({ kind, tag, value, register }: Operand): string {
  if (isNumeric(kind)) return `n${register}=${value};${value}=null;`;
  return `n${register}=${kind === ANY ? `(${tag}|16)===${INTEGER}?${value}:` : ''}0;`;
}

/** What is known of a register on two paths that meet. */
export function join(x: Register, y: Register): Register {
  const isOnStack = x.home === 'stack' || y.home === 'stack';
  const kind = x.kind === y.kind ? x.kind : isNumeric(x.kind) && isNumeric(y.kind) ? NUMBER : ANY;
  // A number that shared a variable with other values would be boxed.
  const isMixed = x.home !== y.home || (kind === ANY && (isNumeric(x.kind) || isNumeric(y.kind)));
  return {
    home: isOnStack ? 'stack' : isMixed ? 'triple' : x.home,
    isSaved: isOnStack || (x.isSaved && y.isSaved),
    kind,
    shape: x.shape === y.shape ? x.shape : undefined,
  };
}

export function isSame(x: Register, y: Register): boolean {
  return x.home === y.home && x.isSaved === y.isSaved && x.kind === y.kind && x.shape === y.shape;
}

/** A condition, and what it proves of a register. */
export type Check = string | { text: string; register: number | undefined; kind: number };

export function conditionOf(checks: Check[]): string {
  const texts = checks.map((check) => (typeof check === 'string' ? check : check.text));
  return [...new Set(texts)].filter((text) => text !== '').join('&&') || 'true';
}

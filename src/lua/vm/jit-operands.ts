// Values and conditions, as the text of generated code has them.
import { Tag } from './cell';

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

/** A condition, and what it proves of a register. */
export type Check = string | { text: string; register: number | undefined; kind: number };

export function conditionOf(checks: Check[]): string {
  const texts = checks.map((check) => (typeof check === 'string' ? check : check.text));
  return [...new Set(texts)].filter((text) => text !== '').join('&&') || 'true';
}

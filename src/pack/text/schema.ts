import * as z from 'zod';
import { didYouMean, nearestName } from './near-name';

// Compiled validators need `eval`, which the page's content-security policy forbids.
z.config({ jitless: true });

export type Path = readonly PropertyKey[];

export const positive = z.number().positive();
export const nonNegative = z.number().nonnegative();
export const fraction = z.number().min(0).max(1);
export const flag = z.boolean().default(false);
export const filledText = z.string().min(1);
export const triple = z.array(z.number()).length(3);

/** `objects[2].pos` */
export function pathText(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').replace(/^\./, '');
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a table of keys',
  record: 'a table of keys',
};

/** Words a schema's complaint for a pack author. */
export function describeIssue(issue: z.core.$ZodIssue, path: Path, value: unknown): string {
  const subject = path.length ? `"${pathText(path)}"` : 'The file';
  if (value === undefined) return `${subject} is required.`;
  switch (issue.code) {
    case 'invalid_type':
      return `${subject} must be ${KINDS[issue.expected] ?? issue.expected}, not ${describeValue(value)}.`;
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const hint = typeof value === 'string' ? didYouMean(value, choices) : '';
      return `${subject} must be one of ${choices.join(', ')}; not ${describeValue(value)}.${hint}`;
    }
    case 'too_small':
    case 'too_big': {
      const [bound, closed, open] =
        issue.code === 'too_small'
          ? [issue.minimum, 'at least', 'above']
          : [issue.maximum, 'at most', 'below'];
      if (typeof value === 'number')
        return `${subject} must be ${issue.inclusive ? closed : open} ${bound}, not ${value}.`;
      const { length } = value as string | unknown[];
      if (length === 0) return `${subject} must not be empty.`;
      const unit = typeof value === 'string' ? 'characters' : 'entries';
      return `${subject} must have ${issue.exact ? 'exactly' : closed} ${bound} ${unit}, not ${length}.`;
    }
    default:
      return `${subject} ${issue.message}.`;
  }
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text "${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (value === null) return 'empty';
  if (value instanceof Date) return 'a date';
  if (typeof value === 'object') return Array.isArray(value) ? KINDS.array : KINDS.object;
  return String(value);
}

export interface StrayKey {
  readonly path: Path;
  /** The keys that its table could have held and does not. */
  readonly unused: readonly string[];
  /** Whether its table forbids other keys. */
  readonly forbidden: boolean;
}

/** The keys that a schema would pass over. */
export function* strayKeys(schema: z.core.$ZodType, value: unknown, path: Path): Generator<StrayKey> {
  if (typeof value !== 'object' || value === null) return;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) yield* strayKeys(def.innerType, value, path);
  else if (def.type === 'pipe') {
    yield* strayKeys(def.in, value, path);
    yield* strayKeys(def.out, value, path);
  } else if (def.type === 'array' && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* strayKeys(def.element, item, [...path, index]);
  } else if (def.type === 'object' && !Array.isArray(value)) {
    const unused = Object.keys(def.shape).filter((key) => !(key in value));
    for (const [key, item] of Object.entries(value)) {
      if (Object.hasOwn(def.shape, key)) yield* strayKeys(def.shape[key], item, [...path, key]);
      else yield { path: [...path, key], unused, forbidden: def.catchall !== undefined };
    }
  }
}

/** The game ignores unknown keys, so only one that looks like a slip is worth a word. */
export function describeStrayKey({ path, unused, forbidden }: StrayKey): string | null {
  const key = String(path[path.length - 1]);
  if (forbidden) return `"${pathText(path)}" is not a key that this table allows.${didYouMean(key, unused)}`;
  if (key === '<<') return 'The game does not merge keys with "<<". Write them out.';
  const meant = nearestName(key, unused) ?? unused.find((known) => known.startsWith(`${key}_`));
  return meant ? `"${pathText(path)}" is unknown, and is ignored. Did you mean "${meant}"?` : null;
}

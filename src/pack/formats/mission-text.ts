import * as z from 'zod';
import { didYouMean } from '../near-name';
import type { Document } from '../text/document';
import type { Path } from '../text/schema';

/** YAML reads an unquoted `1` as a number, but as an id or a title it is meant as text. */
export const label = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().min(1),
);

/** The ids that a list's entries give themselves, whether or not the rest of each entry is sound. */
export function idsIn(document: Document, key: string): string[] {
  const list = document.valueAt([key]);
  if (!Array.isArray(list)) return [];
  return list.map((entry, index) =>
    String(typeof entry === 'object' ? (document.valueAt([key, index, 'id']) ?? '') : entry),
  );
}

export function checkKnown(
  document: Document,
  path: Path,
  kind: string,
  id: string,
  known: ReadonlySet<string>,
): void {
  if (known.size > 0 && !known.has(id) && !document.hopeless) {
    document.error(path, `The mission has no ${kind} "${id}".${didYouMean(id, known)}`);
  }
}

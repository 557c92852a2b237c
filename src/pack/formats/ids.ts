import * as z from 'zod';
import type { Document, Place } from '../text/document';
import { didYouMean } from '../text/near-name';
import { filledText, type Path } from '../text/schema';

/** What every entity, weapon and sensor file declares. */
export interface Declared<Def> {
  readonly id: string;
  readonly idPlace: Place;
  readonly def: Def;
}

export const definitionId = filledText
  .refine((id) => !/[/\\\0]/.test(id), 'must not hold a slash or a backslash')
  .toLowerCase();

/** Ties a definition to the `id` key of the table that declares it. */
export function declared<Def extends { id: string }>(
  document: Document,
  table: string,
  def: Def,
): Declared<Def> {
  return { id: def.id, idPlace: document.place([table, 'id']), def: Object.freeze(def) };
}

/** Calls `report` for each entry that an earlier one equals. */
export function forEachRepeat<T>(entries: readonly T[], report: (entry: T, index: number) => void): void {
  const seen = new Set<T>();
  entries.forEach((entry, index) => {
    if (seen.has(entry)) report(entry, index);
    seen.add(entry);
  });
}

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

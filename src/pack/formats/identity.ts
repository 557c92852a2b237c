import type { Document, Place } from '../text/document';
import { filledText } from '../text/schema';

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

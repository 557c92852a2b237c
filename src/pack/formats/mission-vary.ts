// The `vary:` list, a Sortie extension that says which starts a mission has besides the one written.
import * as z from 'zod';
import { VARIATION_KINDS, type VariationDef, type VariationKind } from '../defs';
import type { Document } from '../text/document';
import type { Path } from '../text/schema';
import { checkKnown, label } from './ids';

const MAX_VARIATIONS = 64;
const FAR_M = 1_000_000;

function range(least: number, most: number) {
  return z.array(z.number().min(least).max(most)).length(2, 'must be [min, max]').optional();
}

const angles = range(-360, 360);

const entrySchema = z.strictObject({
  of: label.optional(),
  between: z.array(label).length(2, 'must name two objects or sides').optional(),
  east: range(-FAR_M, FAR_M),
  north: range(-FAR_M, FAR_M),
  altitude: range(-FAR_M, FAR_M),
  heading: angles,
  speed: range(0, 10_000),
  fuel: range(0, 1),
  range: range(1, FAR_M),
  bearing: angles,
  aspect: angles,
  height: range(-FAR_M, FAR_M),
  wind: range(0, 100),
  wind_from: angles,
  hour: range(0, 24),
});

const OF_TWO: readonly VariationKind[] = ['range', 'bearing', 'aspect', 'height'];
export const OF_THE_WORLD: readonly VariationKind[] = ['wind', 'wind_from', 'hour'];

/** The kinds that go round, with their period. Their range may pass through 0, as `[300, 60]` does. */
export const PERIODS: Partial<Record<VariationKind, number>> = {
  heading: 360,
  bearing: 360,
  aspect: 360,
  wind_from: 360,
  hour: 24,
};

function misplacement(kind: VariationKind, { of, between }: z.output<typeof entrySchema>): string | null {
  if (OF_TWO.includes(kind))
    return between && !of ? null : `"${kind}" needs "between", with two objects or sides, and no "of".`;
  if (between || (of && OF_THE_WORLD.includes(kind)))
    return `"${kind}" does not go with "${between ? 'between' : 'of'}". Start it with its own "-".`;
  return null;
}

/** Null if the mission has no such list. `names` are the ids of its objects and sides. */
export function readVariations(document: Document, names: ReadonlySet<string>): VariationDef[] | null {
  if (document.valueAt(['vary']) === undefined) return null;
  const seen = new Set<string>();

  function variationsAt(keys: z.output<typeof entrySchema>, at: Path): VariationDef[] {
    const { of, between } = keys;
    if (of) checkKnown(document, [...at, 'of'], 'object or side', of, names);
    between?.forEach((name, end) =>
      checkKnown(document, [...at, 'between', end], 'object or side', name, names),
    );
    if (between && between[0] === between[1])
      document.error([...at, 'between'], '"between" must name two different objects or sides.');
    return VARIATION_KINDS.flatMap((kind) => {
      if (!keys[kind]) return [];
      const [min, to] = keys[kind];
      const max = to < min ? to + (PERIODS[kind] ?? 0) : to;
      const id = of ? `${of}.${kind}` : kind;
      const fault =
        misplacement(kind, keys) ??
        (max < min ? `"${kind}" must have its minimum first.` : null) ??
        (seen.has(id) ? `"${kind}" is given twice${of ? ` for ${of}` : ''}.` : null) ??
        (seen.size === MAX_VARIATIONS ? `A mission varies at most ${MAX_VARIATIONS} things.` : null);
      if (fault) document.error([...at, kind], fault);
      seen.add(id);
      return { kind, subject: of ?? between?.[0] ?? null, other: between?.[1] ?? null, min, max };
    });
  }

  return document.readEach(entrySchema, ['vary'], variationsAt).flat();
}

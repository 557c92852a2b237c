import { distance } from 'fastest-levenshtein';

/** No name is this long, and comparing long strings is slow. */
const LONGEST_NAME = 128;

/** The candidate that `name` is most likely a slip for, or null. A forgotten namespace counts as a slip. */
export function nearestName(name: string, candidates: Iterable<string>): string | null {
  if (name.length > LONGEST_NAME) return null;
  const wanted = name.toLowerCase();
  const bare = withoutNamespace(wanted);
  let nearest: string | null = null;
  let fewestEdits = Math.min(3, Math.floor(bare.length / 4) + 1) + 1;
  for (const candidate of candidates) {
    if (candidate === name || candidate.length > LONGEST_NAME) continue;
    const known = candidate.toLowerCase();
    const edits = Math.min(distance(wanted, known), distance(bare, withoutNamespace(known)) + 0.5);
    if (edits < fewestEdits) [nearest, fewestEdits] = [candidate, edits];
  }
  return nearest;
}

/** ` Did you mean "x"?`, to append to a sentence, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const nearest = nearestName(name, candidates);
  return nearest === null ? '' : ` Did you mean "${nearest}"?`;
}

function withoutNamespace(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

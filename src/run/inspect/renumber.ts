import { diffArrays } from 'diff';
import { LINE_BREAK } from '../../lua/syntax/lines';

/** Texts that differ in more lines than this count as unrelated, which bounds the time taken. */
const MOST_CHANGED_LINES = 1000;

/** A line's number in another version of its file. Null if it was changed or removed. */
export type Renumbering = (line: number) => number | null;

export function renumbering(from: string, to: string): Renumbering {
  if (from === to) return (line) => line;
  const changes = diffArrays(from.split(LINE_BREAK), to.split(LINE_BREAK), {
    maxEditLength: MOST_CHANGED_LINES,
  });
  const numbers: (number | null)[] = [];
  let next = 1;
  for (const { added, removed, count } of changes ?? []) {
    if (added) next += count;
    else for (let left = count; left > 0; left--) numbers.push(removed ? null : next++);
  }
  return (line) => numbers[line - 1] ?? null;
}

/** Like a `Renumbering`, but a line that was changed goes by its distance from the unchanged line above it. */
export function nearestLine(from: string, to: string, line: number): number {
  const renumber = renumbering(from, to);
  let above = line;
  while (above > 0 && renumber(above) === null) above--;
  const guess = (renumber(above) ?? 0) + line - above;
  // Not past the unchanged line below, which is where a deleted line was.
  for (let below = line + 1, last = from.split(LINE_BREAK).length; below <= last; below++) {
    const bound = renumber(below);
    if (bound !== null) return Math.min(guess, bound);
  }
  return guess;
}

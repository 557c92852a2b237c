// The flight as it was before a change, and where the two part.
import type { Recording } from '../../run';
import { playback, useTransport } from '../state/playback';

/** What was being changed when the ghost was made. */
let subject: string | null = null;

/**
 * Keeps the flight on show as the ghost, ahead of a change to it. Further changes to the same `thing`, as when a
 * slider is dragged, keep the first ghost.
 */
export function leaveGhost(thing: string | null = null): void {
  if (thing !== null && thing === subject && useTransport.getState().ghost) return;
  subject = thing;
  useTransport.setState({ ghost: playback.recording?.copy() ?? null });
}

export function dropGhost(): void {
  useTransport.setState({ ghost: null });
}

interface Comparison {
  readonly recording: Recording;
  readonly generation: number;
  /** The two agree before this tick. */
  tick: number;
}

const comparisons = new WeakMap<Recording, Comparison>();

/** The first tick on which the world is not the ghost's. Null if there is none in what both have recorded. */
export function firstDivergence(recording: Recording, ghost: Recording): number | null {
  const { generation } = recording;
  let comparison = comparisons.get(ghost);
  if (comparison?.recording !== recording || comparison.generation !== generation)
    comparisons.set(ghost, (comparison = { recording, generation, tick: 0 }));
  for (
    const last = Math.min(recording.lastTick, ghost.lastTick);
    comparison.tick <= last;
    comparison.tick++
  ) {
    const [now, before] = [recording.hashAt(comparison.tick), ghost.hashAt(comparison.tick)];
    if (now !== before && now !== null && before !== null) return comparison.tick;
  }
  return null;
}

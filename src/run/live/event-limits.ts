import type { EventKind, WorldEvent } from '../../sim';

/** A run keeps this many events of each kind, log lines included. Later log lines are only counted. */
const MAX_EVENTS_OF_A_KIND = 100_000;

/** The log also ends here, so that long lines cannot fill the memory that many lines may not. */
const MAX_LOG_CHARACTERS = 16_000_000;

/** Each of these happens once to an entity, and a recording would be wrong without it. */
const ALWAYS_KEPT: readonly EventKind[] = ['spawn', 'death', 'outcome'];

export interface EventTally {
  readonly counts: Partial<Record<EventKind, number>>;
  logCharacters: number;
  droppedLogLines: number;
}

export function startTally(): EventTally {
  return { counts: {}, logCharacters: 0, droppedLogLines: 0 };
}

/** Counts an event, and says whether there is room to keep it. */
export function admit(tally: EventTally, event: WorldEvent): boolean {
  const count = (tally.counts[event.kind] = (tally.counts[event.kind] ?? 0) + 1);
  if (event.kind !== 'log') return count <= MAX_EVENTS_OF_A_KIND || ALWAYS_KEPT.includes(event.kind);
  tally.logCharacters += event.text.length;
  const room = count <= MAX_EVENTS_OF_A_KIND && tally.logCharacters <= MAX_LOG_CHARACTERS;
  if (!room) tally.droppedLogLines++;
  return room;
}

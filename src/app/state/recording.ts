// What is worked out from a recording. Results are kept beside it in weak maps, so they go when it does.
import type { EntityFrame, EntityInfo, Recording } from '../../run';
import type { EventKind, WorldEvent } from '../../sim';

/**
 * Something worked out from a recording's events and kept up with them. Each event is folded in once, unless
 * an input discards some, so the cost follows the news and not the length of the run.
 */
export function eventDigest<Digest>(
  blank: () => Digest,
  fold: (digest: Digest, event: WorldEvent, recording: Recording) => void,
): (recording: Recording) => Digest {
  const kept = new WeakMap<Recording, { digest: Digest; seen: number; last?: WorldEvent }>();
  return (recording) => {
    const { events } = recording;
    let state = kept.get(recording);
    if (!state || events[state.seen - 1] !== state.last)
      kept.set(recording, (state = { digest: blank(), seen: 0 }));
    while (state.seen < events.length) fold(state.digest, (state.last = events[state.seen++]), recording);
    return state.digest;
  };
}

const byKind = eventDigest(
  () => new Map<EventKind, WorldEvent[]>(),
  (lists, event) => {
    if (!lists.get(event.kind)?.push(event)) lists.set(event.kind, [event]);
  },
);

/** In tick order. The list grows in place. */
export function eventsOf<Kind extends EventKind>(
  recording: Recording | null,
  kind: Kind,
): readonly WorldEvent<Kind>[] {
  return ((recording && byKind(recording).get(kind)) ?? []) as never[];
}

/** How many of a list in tick order lie at or before a tick. */
export function countUpTo(items: readonly { readonly tick: number }[], tick: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function latestAt<Item extends { readonly tick: number }>(
  items: readonly Item[],
  tick: number,
): Item | undefined {
  return items[countUpTo(items, tick) - 1];
}

/** Whether it flies by a flight model, and so needs a pilot. */
export function isAircraft({ category }: EntityInfo): boolean {
  return category === 'air_vehicle' || category === 'player';
}

/** Why nothing is flying an entity, or null if something is, or if nothing needs to. */
export function whyUncontrolled(entity: EntityFrame): string | null {
  const fatal = entity.facet('faults')?.find((fault) => fault.fatal);
  if (fatal) return fatal.message;
  const abandoned = isAircraft(entity.info) && entity.facet('controller') === null;
  return abandoned && entity.facet('faults') !== null
    ? 'Nothing flies it: see the console, or pick a controller.'
    : null;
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

/** For a flight with no divergence: the tick up to which it is the ghost's, or null if both are whole and the same. */
export function sameUpTo(recording: Recording, ghost: Recording): number | null {
  const whole = recording.status.done && ghost.status.done && recording.lastTick === ghost.lastTick;
  return whole ? null : Math.min(recording.lastTick, ghost.lastTick);
}

/** The board on which a bot or a modes pilot lists its orders. Having one shows that it takes orders. */
export const ORDER_BOARD = 'Orders';

/** Whether it counts among the craft of a fight, as a store, a parachute or a referee does not. */
export function isCraft({ projectileKind, category, referee }: EntityInfo): boolean {
  return !projectileKind && category !== 'effect' && !referee;
}

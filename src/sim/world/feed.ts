import { TICKS_PER_SECOND } from '../../math';

/** A notice stays up this long, so a reader need not look on every tick. */
const NOTICE_TICKS = 10 * TICKS_PER_SECOND;

export interface Notice {
  readonly tick: number;
}

/** Recent notices, numbered from the start of the run. Each reader keeps the number of the next that it wants. */
export interface EventFeed<Each extends Notice> {
  /** Oldest first. They are frozen, so snapshots share them. */
  readonly notices: Each[];
  /** The number of `notices[0]`. */
  first: number;
}

export function createFeed<Each extends Notice>(): EventFeed<Each> {
  return { notices: [], first: 0 };
}

/** The number that the next notice will get. */
export function endOf({ first, notices }: EventFeed<Notice>): number {
  return first + notices.length;
}

/** Takes down the notices that are too old, and gives them back. */
export function expire<Each extends Notice>(feed: EventFeed<Each>, tick: number): Each[] {
  const fresh = feed.notices.findIndex((notice) => tick - notice.tick <= NOTICE_TICKS);
  const old = feed.notices.splice(0, fresh < 0 ? feed.notices.length : fresh);
  feed.first += old.length;
  return old;
}

/**
 * The notices from number `from` on, each with the number after its own. Those of the present tick are held
 * back, so what a controller reads does not depend on the order in which controllers run.
 */
export function* noticesFrom<Each extends Notice>(
  feed: EventFeed<Each>,
  from: number,
  tick: number,
): Generator<[notice: Each, next: number]> {
  expire(feed, tick);
  const { notices, first } = feed;
  for (let place = Math.max(0, from - first); place < notices.length && notices[place].tick < tick; place++)
    yield [notices[place], first + place + 1];
}

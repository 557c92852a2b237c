// The stretch of time that the timeline and the plots show.
import { TICKS_PER_SECOND } from '../../math/units';
import { app } from '../common/app';
import { createStore } from '../state/store';

export type TickRange = readonly [from: number, to: number];

const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
const NARROWEST_TICKS = 30;

/** Null shows the whole recording. */
const [store, set] = createStore({ range: null as TickRange | null }, app.run.scope);
export const zoomStore = store;

/** While a run is still being flown its span grows a minute at a time, so the marks do not crawl. */
function wholeSpan(): number {
  const { recording, tick } = app.playback;
  if (!recording) return MINUTE_TICKS;
  if (recording.status.done) return Math.max(recording.lastTick, 1);
  return (Math.floor(Math.max(recording.lastTick, tick) / MINUTE_TICKS) + 1) * MINUTE_TICKS;
}

export function shownRange(): TickRange {
  return store.get().range ?? [0, wholeSpan()];
}

/** Where a tick lies across the track: 0 at its left, 1 at its right. */
export function shareOf(tick: number, [from, to]: TickRange = shownRange()): number {
  return (tick - from) / (to - from);
}

/** The tick under a pointer on an element that spans the shown range. */
export function tickUnder(clientX: number, track: Element): number {
  const { left, width } = track.getBoundingClientRect();
  const [from, to] = shownRange();
  return from + Math.max(0, Math.min((clientX - left) / width, 1)) * (to - from);
}

/** Seeks to the nearest tick that is recorded. */
export function scrubTo(tick: number): void {
  app.playback.seek(Math.min(Math.round(tick), app.playback.recording?.lastTick ?? 0));
}

function show(from: number, ticks: number): void {
  const start = Math.max(0, Math.min(from, wholeSpan() - ticks));
  set({ range: ticks >= wholeSpan() ? null : [start, start + ticks] });
  app.playback.refresh();
}

/** Widens the range by a factor, keeping one tick where it is. */
export function zoom(factor: number, about = app.playback.tick): void {
  const [from, to] = shownRange();
  const ticks = Math.max((to - from) * factor, NARROWEST_TICKS);
  show(about - shareOf(about) * ticks, ticks);
}

export function pan(share: number): void {
  const [from, to] = shownRange();
  show(from + share * (to - from), to - from);
}

/** Turns the page when the playhead moves out of sight. */
function keepPlayheadInSight(): void {
  const [from, to] = shownRange();
  if (app.playback.tick < from || app.playback.tick > to)
    show(app.playback.tick - (to - from) / 10, to - from);
}

app.playback.onPass(keepPlayheadInSight);
app.playback.onJump(keepPlayheadInSight);

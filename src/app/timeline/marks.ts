import type { Recording } from '../../run';
import { app } from '../common/app';
import { countUpTo } from '../state/recording';
import {
  type Curves,
  divergence,
  events,
  findings,
  type Lane,
  type Mark,
  modes,
  tasks,
  weights,
} from './lanes';

const LANES: readonly Lane[] = [events, weights, tasks, modes, findings, divergence];

export interface FilledLane {
  readonly name: string;
  readonly lists: readonly (readonly Mark[])[];
  readonly curves: Curves | null;
}

const CURVE_ROWS = 4;

export function rowsOf({ curves }: FilledLane): number {
  return curves ? CURVE_ROWS : 1;
}

/** The lane of each row, from the top. */
export function byRow(lanes: readonly FilledLane[]): FilledLane[] {
  return lanes.flatMap((lane) => Array<FilledLane>(rowsOf(lane)).fill(lane));
}

/** The lanes that show, from the top. */
export function lanesOf(recording: Recording | null): FilledLane[] {
  const { id } = app.selection.get();
  return LANES.flatMap(({ name, optional, marks, curves: curvesOf }) => {
    const lists = recording ? marks(recording, id) : [];
    const curves = (recording && curvesOf?.(recording, id)) ?? null;
    return optional && !curves && lists.every((list) => list.length === 0) ? [] : [{ name, lists, curves }];
  });
}

const ROW_PX = 15;
const RULER_AND_MARGIN_PX = 23;
/** What the transport's buttons need. */
export const LEAST_TIMELINE_PX = 70;

/** The timeline grows with its lanes. */
export function timelineHeightPx(recording: Recording | null): number {
  return Math.max(LEAST_TIMELINE_PX, RULER_AND_MARGIN_PX + ROW_PX * byRow(lanesOf(recording)).length);
}

/** The marks from one tick to another, the most important first. */
export function marksBetween(lists: FilledLane['lists'], from: number, to: number): Mark[] {
  return lists
    .toReversed()
    .flatMap((list) => list.slice(countUpTo(list, Math.ceil(from) - 1), countUpTo(list, to)));
}

/** Pauses on the nearest mark before or after the playhead. */
export function jumpToMark(direction: 1 | -1): void {
  const now = Math.floor(app.playback.tick);
  const gaps = lanesOf(app.playback.recording)
    .flatMap(({ lists }) => lists)
    .map((list) => list[direction > 0 ? countUpTo(list, now) : countUpTo(list, now - 1) - 1])
    .flatMap((mark) => (mark ? [Math.abs(mark.tick - now)] : []));
  if (gaps.length) app.playback.step(direction * Math.min(...gaps));
}

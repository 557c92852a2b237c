import type { Recording } from '../../run';
import { countUpTo } from '../playback/events';
import { playback } from '../playback/playback';
import { useSelection } from '../stores/selection';
import type { Lane, Mark } from './lane';
import { divergence } from './lanes/divergence';
import { events } from './lanes/events';
import { findings } from './lanes/findings';
import { modes, tasks } from './lanes/switches';

const LANES: readonly Lane[] = [events, tasks, modes, findings, divergence];

export interface FilledLane {
  readonly name: string;
  readonly lists: readonly (readonly Mark[])[];
}

/** The lanes that show, from the top. */
export function lanesOf(recording: Recording | null): FilledLane[] {
  const { id } = useSelection.getState();
  return LANES.flatMap(({ name, optional, marks }) => {
    const lists = recording ? marks(recording, id) : [];
    return optional && lists.every((list) => list.length === 0) ? [] : [{ name, lists }];
  });
}

/** The marks from one tick to another, the most important first. */
export function marksBetween(lists: FilledLane['lists'], from: number, to: number): Mark[] {
  return lists
    .toReversed()
    .flatMap((list) => list.slice(countUpTo(list, Math.ceil(from) - 1), countUpTo(list, to)));
}

/** Pauses on the nearest mark before or after the playhead. */
export function jumpToMark(direction: 1 | -1): void {
  const now = Math.floor(playback.tick);
  const gaps = lanesOf(playback.recording)
    .flatMap(({ lists }) => lists)
    .map((list) => list[direction > 0 ? countUpTo(list, now) : countUpTo(list, now - 1) - 1])
    .flatMap((mark) => (mark ? [Math.abs(mark.tick - now)] : []));
  if (gaps.length) playback.step(direction * Math.min(...gaps));
}

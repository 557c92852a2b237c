import type { Recording } from '../../../run';
import { taskToken } from '../../theme/series';
import { BANDED_SCALE, scaleOf } from '../../theme/weight-scale';
import type { Curves, Lane } from '../lane';
import { tasks } from './switches';

/** A scheduler scores a few times a second, so a closer look would show no more. */
const STEP_TICKS = 12;

interface Gathered extends Curves {
  readonly generation: number;
  readonly lines: Map<string, { readonly colour: string; readonly values: number[] }>;
  /** How many samples have been read, and whether any of them was on the banded scale. */
  read: number;
  banded: boolean;
}

const kept = new WeakMap<Recording, Map<number, Gathered>>();

/** Reads what is new since the last call. A task has a line once it has had any weight. */
function gather(recording: Recording, id: number): Gathered | null {
  const info = recording.entities.get(id);
  if (!info) return null;
  const { generation } = recording;
  const byEntity = kept.get(recording) ?? new Map<number, Gathered>();
  const known = byEntity.get(id);
  const gathered: Gathered =
    known?.generation === generation
      ? known
      : {
          generation,
          firstTick: info.spawnTick,
          stepTicks: STEP_TICKS,
          lines: new Map(),
          read: 0,
          banded: false,
        };
  kept.set(recording, byEntity.set(id, gathered));

  const lastTick = Math.min(info.death?.tick ?? Infinity, recording.lastTick);
  for (; info.spawnTick + gathered.read * STEP_TICKS <= lastTick; gathered.read++) {
    const weights = recording.facetAt(id, 'weights', info.spawnTick + gathered.read * STEP_TICKS) ?? [];
    gathered.banded ||= scaleOf(weights) === BANDED_SCALE;
    for (const { name, weight } of weights) {
      if (!gathered.banded || !(weight > 0)) continue;
      if (!gathered.lines.has(name)) gathered.lines.set(name, { colour: taskToken(name), values: [] });
      gathered.lines.get(name)!.values[gathered.read] = weight;
    }
  }
  return gathered;
}

function curves(recording: Recording, selected: number | null): Curves | null {
  const switches = tasks.marks(recording, selected)[0];
  const gathered = selected === null || switches.length === 0 ? null : gather(recording, selected);
  return gathered?.banded ? gathered : null;
}

/** The selected bot's weights over their bands, right above the strip of the tasks that won. */
export const weights: Lane = { name: 'Weights', optional: true, marks: () => [], curves };

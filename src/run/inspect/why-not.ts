import { explainShots, explainSight, living, type ShotVerdict, type SightExplanation } from '../../sim';
import type { RunRecorder } from '../run-recorder';

export interface WhyNot {
  /** Null for an observer with no sensors. */
  readonly sight: SightExplanation | null;
  readonly shots: readonly ShotVerdict[];
}

/** Why one entity does or does not see another on a tick, and what each station would do. Null unless both are alive. */
export function whyNot(
  recorder: RunRecorder,
  tick: number,
  observerId: number,
  targetId: number,
): WhyNot | null {
  let answer: WhyNot | null = null;
  recorder.runAt(tick).step((world) => {
    const [observer, target] = [living(world, observerId), living(world, targetId)];
    if (!observer || !target || observer === target) return;
    answer = { sight: explainSight(world, observer, target), shots: explainShots(world, observer, target) };
  });
  return answer;
}

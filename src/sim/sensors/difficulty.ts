import { TICKS_PER_SECOND } from '../../math';
import type { DifficultyDef, EntityDef } from '../../pack';
import type { Stage } from '../world';

export function difficultyOf({ catalog, settings }: Stage): DifficultyDef {
  return catalog.difficulty[settings.difficulty];
}

/** From the first sight of a contact until it counts as `reacted`. */
export function reactionTicks(def: EntityDef, stage: Stage): number {
  return Math.round(difficultyOf(stage).reactionTimeS * (0.5 + def.reaction) * TICKS_PER_SECOND);
}

/** The ticks from one of an observer's checks to its next. */
export function checkStride({ settings }: Stage): number {
  return Math.max(1, Math.round(TICKS_PER_SECOND / settings.sensorHz));
}

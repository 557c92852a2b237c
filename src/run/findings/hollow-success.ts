import { TICKS_PER_SECOND } from '../../math';
import type { DeathCause, World } from '../../sim';
import { isAlive, type Member } from '../roster';
import type { Sighting, Watcher } from './watcher';

const ACCIDENTS: Partial<Record<DeathCause, string>> = {
  terrain: 'hit the ground',
  'over-g': 'broke up under g',
  collision: 'collided',
  ejected: 'ejected after an accident',
};
/** Triggers and referees look about once a second, so a success this soon after a death came of it. */
const PROMPT_TICKS = 3 * TICKS_PER_SECOND;

/** A win that came when the last of a side crashed, though nobody had laid a shot on any of them. */
function unearned(craft: readonly Member[], { tick }: World): Sighting | null {
  const last = craft.find(
    ({ death }) => death && ACCIDENTS[death.cause] && tick - death.tick <= PROMPT_TICKS,
  );
  const losers = craft.filter(({ side }) => side === last?.side);
  if (!last || losers.length === craft.length || losers.some((each) => isAlive(each) || each.wasShot))
    return null;
  return {
    text: `The mission succeeded because ${last.name} ${ACCIDENTS[last.death!.cause]}, unshot.`,
    cause: 'What ends it asks only that the enemy is gone, and not who did that.',
    cure: 'Mend the enemy, so that this is a fight. In a test, expect `{ dead: ..., by: ... }`.',
  };
}

export const hollowSuccess: Watcher = {
  kind: 'hollow-success',
  conclude(craft, world) {
    if (world.progress.outcome !== 'success' || craft.length === 0) return null;
    if (craft.some(isAlive)) return unearned(craft, world);
    return {
      text: `The mission succeeded with 0 of ${craft.length} alive.`,
      cause: 'What ends it, such as a timer, does not ask who is left.',
      cure: 'Add a trigger such as `{ on: destroy(lead), do: mission_failure }`.',
    };
  },
};

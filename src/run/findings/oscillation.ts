import { TICKS_PER_SECOND } from '../../math';
import { blame, isCrippled, isFlying, type Watcher } from './watcher';

const SURFACES = ['elevator', 'aileron', 'rudder'] as const;

/** A swing counts if it turns back by this much of the travel from centre. */
const SWING = 0.4;
/** This many swings, each soon after the last, are no manoeuvre. */
const SWINGS = 16;
const GAP_TICKS = 0.75 * TICKS_PER_SECOND;

interface Swinging {
  /** The farthest that it has gone in its present direction, which is +1 or -1. */
  extreme: number;
  direction: number;
  swings: number;
  firstTick: number;
  lastTick: number;
}

function follow(state: Swinging, value: number, tick: number): void {
  const onward = (value - state.extreme) * state.direction;
  if (onward <= 0 && onward > -SWING) return;
  state.extreme = value;
  if (onward > 0) return;
  if (state.swings === 0 || tick - state.lastTick > GAP_TICKS) [state.swings, state.firstTick] = [0, tick];
  state.direction = -state.direction;
  state.swings++;
  state.lastTick = tick;
}

export const oscillation: Watcher<Swinging[]> = {
  kind: 'oscillation',
  remember: () => SURFACES.map(() => ({ extreme: 0, direction: 1, swings: 0, firstTick: 0, lastTick: 0 })),
  sample(memory, self, world) {
    if (!isFlying(self) || isCrippled(self)) return null;
    for (let place = 0; place < SURFACES.length; place++)
      follow(memory[place], self.controls[SURFACES[place]], world.tick);
    const place = memory.findIndex(({ swings }) => swings >= SWINGS);
    if (place < 0) return null;
    const { firstTick } = memory[place];
    const undamped = blame(self, world, 'undamped_hold', {
      cause: '`guidance.elevator_for_altitude_hold` is undamped without `pitch_rate`.',
      cure: 'Pass it the change of `guidance.pitch_of` since the last tick, divided by `dt`.',
    });
    return {
      tick: firstTick,
      text: `Its ${SURFACES[place]} swung back and forth at least ${SWINGS} times in ${((world.tick - firstTick) / TICKS_PER_SECOND).toFixed(1)} s.`,
      ...((SURFACES[place] === 'elevator' && undamped) || {
        cause: 'A gain is too high for this speed, or two rules take turns at the controls.',
        cure: 'Lower the gain, damp it with the rate of change, or give the rules a margin so that one keeps control.',
      }),
    };
  },
};

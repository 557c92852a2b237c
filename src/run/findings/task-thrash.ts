import { TICKS_PER_SECOND } from '../../math';
import type { Watcher } from './watcher';

/** This many trades between two tasks, each soon after the last, leave neither the time to get anything done. */
const TRADES = 8;
const GAP_TICKS = 1.5 * TICKS_PER_SECOND;

export const taskThrash: Watcher<{ from: string; trades: number; firstTick: number; lastTick: number }> = {
  kind: 'task-thrash',
  remember: () => ({ from: '', trades: 0, firstTick: 0, lastTick: 0 }),
  hear(memory, _, event) {
    if (event.kind !== 'switch' || event.what !== 'task') return null;
    if (event.to !== memory.from || event.tick - memory.lastTick > GAP_TICKS)
      [memory.trades, memory.firstTick] = [0, event.tick];
    [memory.from, memory.lastTick] = [event.from, event.tick];
    if (++memory.trades < TRADES) return null;
    return {
      tick: memory.firstTick,
      text: `"${event.from}" and "${event.to}" traded the controls ${TRADES} times in ${((event.tick - memory.firstTick) / TICKS_PER_SECOND).toFixed(1)} s.`,
      cause: 'Their weights are close, and flying one of them raises the other.',
      cure: 'Give the scheduler a margin, or the active task a bonus for keeping on.',
      source: event.source,
    };
  },
};

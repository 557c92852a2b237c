// What a recording weighs, and how quickly any moment of it can be shown or traced.
import { TICKS_PER_SECOND } from '../src/math';
import { traceTick } from '../src/run';
import { SNAPSHOT_TICKS } from '../src/run/live/snapshots';
import { type Measure, retained } from './measure';
import { endlessFights, record } from './scale';

const TICKS = 10 * 60 * TICKS_PER_SECOND;
const TOGETHER_M = 1000;

/** A wait is timed by the clock: processor time would add the collector's and the compiler's threads. */
function clockMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The slowest of looks at ticks all over the run, each as far from a snapshot as can be. */
function slowestMs(look: (tick: number) => unknown): number {
  look(0);
  return Math.max(
    ...Array.from({ length: 10 }, (_, place) => clockMs(() => look(TICKS - 1 - place * 19 * SNAPSHOT_TICKS))),
  );
}

function waitsIn({ recorder, recording }: ReturnType<typeof record>): { seekMs: number; litMs: number } {
  const seek = (tick: number) =>
    recording.frameAt(tick)!.entities.map((each) => [each.facet('contacts'), each.facet('weights')]);
  return { seekMs: slowestMs(seek), litMs: slowestMs((tick) => traceTick(recorder, 0, tick)) };
}

export const measure: Measure = () => {
  const small = retained(() => record(endlessFights(4, TOGETHER_M, 600)).recording).megabytes;
  // The waits come before the weighing, whose forced collections throw away compiled code.
  const large = retained(() => {
    const recorded = record(endlessFights(8, TOGETHER_M, 600));
    return { recorded, ...waitsIn(recorded) };
  });
  return [
    { name: 'A 10-minute recording of 4 aircraft', value: small, unit: 'MB', atMost: 50 },
    { name: 'A 10-minute 4 v 4, with its snapshots', value: large.megabytes, unit: 'MB', atMost: 150 },
    { name: 'Its slowest seek', value: large.value.seekMs, unit: 'ms', atMost: 50 },
    { name: 'Its slowest lit lines, with variables', value: large.value.litMs, unit: 'ms', atMost: 300 },
  ];
};

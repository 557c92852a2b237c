// What the debrief adds to a run. The two are flown side by side, a second at a time, so that both meet the same machine.
import { TICKS_PER_SECOND } from '../src/math';
import { Run } from '../src/run';
import { stage } from '../test/scenario';
import { cpuMs, type Measure } from './measure';

/** Processor time includes the engine's compiler, which is busy for the first several. The median leaves those out. */
const ROUNDS = 25;

function addedPercent(mission: string): number {
  const { library, spec } = stage({ mission, seconds: 40 });
  const shares = Array.from({ length: ROUNDS }, (_, round) => {
    const runs = [true, false].map((debrief) => ({ run: Run.start(library, spec, { debrief }), ms: 0 }));
    for (let second = round; !runs[0].run.done; second++) {
      for (const each of second % 2 === 0 ? runs : runs.toReversed()) {
        each.ms += cpuMs(() => {
          for (let tick = 0; tick < TICKS_PER_SECOND; tick++) each.run.step();
        });
      }
    }
    return (runs[0].ms + cpuMs(() => runs[0].run.debrief)) / runs[1].ms;
  });
  return 100 * (shares.sort((a, b) => a - b)[ROUNDS >> 1] - 1);
}

export const measure: Measure = () =>
  ['furball', 'duel', 'battle'].map((mission) => ({
    name: `What the debrief adds to ${mission}`,
    value: addedPercent(mission),
    unit: '%',
    atMost: 5,
  }));

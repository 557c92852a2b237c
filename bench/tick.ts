// The cost of one tick of the opening 2 v 2, split by phase, and the speed of whole runs.
import { TICKS_PER_SECOND } from '../src/math';
import { flyToEnd, Run } from '../src/run';
import { ChunkWriter } from '../src/run/recording/chunk-writer';
import { sampleEntity, sampleWorld } from '../src/run/recording/sample';
import { consultControllers, moveCraft, sense, settle } from '../src/sim';
import { stage } from '../test/scenario';
import { bestMs, type Figure, type Measure } from './measure';

/** Generated code takes some ten flights to settle. */
const TRIES = 25;

/** Microseconds a tick in each phase, over the first 20 seconds, while all four aircraft are alive. */
function phases(): Record<string, number> {
  const { library, spec } = stage({ mission: 'furball' });
  const { world } = Run.start(library, spec);
  const ticks = 20 * TICKS_PER_SECOND;
  let out = new ChunkWriter(0, world.entities[0].position);
  const steps = {
    sensors: () => sense(world),
    script: () => consultControllers(world),
    recording() {
      sampleWorld(out, world);
      for (const entity of world.entities) sampleEntity(out, entity, world);
      out.endRow(0);
      if (out.full) out = new ChunkWriter(0, out.toChunk().origin);
    },
    flight: () => moveCraft(world),
    'weapons and the rest': () => settle(world),
  };
  const spent: Record<string, number> = {};
  while (world.tick < ticks) {
    for (const [name, step] of Object.entries(steps)) {
      const before = performance.now();
      step();
      spent[name] = (spent[name] ?? 0) + ((performance.now() - before) * 1000) / ticks;
    }
  }
  return spent;
}

function timesRealTime(mission: string): number {
  const { library, spec } = stage({ mission });
  let ticks = 0;
  const ms = bestMs(TRIES, () => (ticks = flyToEnd(Run.start(library, spec)).ticks));
  return ticks / TICKS_PER_SECOND / (ms / 1000);
}

export const measure: Measure = () => {
  const tries = Array.from({ length: TRIES }, phases);
  const split = Object.keys(tries[0]).map((name): Figure => ({
    name: `A tick of furball: ${name}`,
    value: Math.min(...tries.map((each) => each[name])),
    unit: 'µs',
  }));
  return [
    ...split,
    { name: 'duel, headless, one core', value: timesRealTime('duel'), unit: '× real time', atLeast: 100 },
  ];
};

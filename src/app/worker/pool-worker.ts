// One worker of the arena's pool. It loads the packs for itself, and flies whole runs without recording them.
import { expose } from 'comlink';
import type { Library } from '../../pack';
import { type Goal, localRunner, paramsOf, type RunSpec, type Seats, seatsOf, testPilotOf } from '../../run';
import { PackCache } from './pack-cache';
import type { Edits, PackSource } from './protocol';
import { packFrom } from './sources';

function createPoolWorker() {
  let library: Library;
  return {
    async load(sources: readonly PackSource[], edits: Edits) {
      const cache = new PackCache();
      cache.load(await Promise.all(sources.map((source) => packFrom(source))));
      library = cache.library(edits);
    },
    fight: (spec: RunSpec, seats: Seats) => localRunner(library).fight(spec, seats),
    trial: (spec: RunSpec) => localRunner(library).trial(spec),
    seats: (mission: string) => seatsOf(library, mission),
    params: (sample: Goal['sample']) => paramsOf(library, { sample }),
    testPilot: (mission: string) => testPilotOf(library, mission),
  };
}

export type PoolWorker = ReturnType<typeof createPoolWorker>;

expose(createPoolWorker());

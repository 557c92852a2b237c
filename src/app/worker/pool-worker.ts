// One member of the page's crew. It loads the packs for itself, and flies whole runs without recording them.
import { expose } from 'comlink';
import type { Library } from '../../pack';
import { type Goal, localRunner, paramsOf, type RunSpec, type Seats, seatsOf, testPilotOf } from '../../run';
import { PackCache } from './pack-cache';
import type { Edits, PackSource } from './protocol';
import { packFrom } from './sources';

let library: Library;

const member = {
  async load(sources: readonly PackSource[], edits: Edits) {
    const shelf = new PackCache();
    for (const pack of await Promise.all(sources.map(packFrom))) shelf.add(pack);
    library = shelf.library(edits);
  },
  bout: (spec: RunSpec, seats: Seats) => localRunner(library).bout(spec, seats),
  trial: (spec: RunSpec) => localRunner(library).trial(spec),
  seats: (mission: string) => seatsOf(library, mission),
  params: (sample: Goal['sample']) => paramsOf(library, { sample }),
  testPilot: (mission: string) => testPilotOf(library, mission),
};

export type PoolWorker = typeof member;

expose(member);

// One member of the page's crew. It loads the packs for itself, and flies whole runs without recording them.
import { expose } from 'comlink';
import type { Library } from '../../pack';
import { type Goal, paramsOf, type RunSpec, type Seats, seatsOf, localRunner, testPilotOf } from '../../run';
import { Shelf } from '../worker/shelf';
import { packFrom } from '../worker/sources';
import type { Edits, PackSource } from '../worker/summary';

let library: Library;

const member = {
  async load(sources: readonly PackSource[], edits: Edits) {
    const shelf = new Shelf();
    for (const pack of await Promise.all(sources.map(packFrom))) shelf.add(pack);
    library = shelf.library(edits);
  },
  bout: (spec: RunSpec, seats: Seats) => localRunner(library).bout(spec, seats),
  trial: (spec: RunSpec) => localRunner(library).trial(spec),
  seats: (mission: string) => seatsOf(library, mission),
  params: (sample: Goal['sample']) => paramsOf(library, { sample }),
  testPilot: (mission: string) => testPilotOf(library, mission),
};

export type Member = typeof member;

expose(member);

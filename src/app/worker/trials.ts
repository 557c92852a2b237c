// The worker's side of flying many seeds: headless runs, beside the one that is on show.
import type { Library } from '../../pack';
import { findMission, planOf, type RunSpec, type Trial, trialOf } from '../../run';
import { work } from './jobs';
import type { Edits } from './protocol';

export interface Examiner {
  /** How many seeds the mission's `runs` entry asks for. */
  seeds(mission: string, edits: Edits): number;
  fly(spec: RunSpec, edits: Edits, port: MessagePort): Promise<Trial>;
}

export function createExaminer(libraryWith: (edits: Edits) => Library): Examiner {
  return {
    seeds(mission, edits) {
      const library = libraryWith(edits);
      return planOf(library, findMission(library, mission).def).seeds;
    },
    fly: (spec, edits, port) => work(trialOf(libraryWith(edits), spec), port),
  };
}

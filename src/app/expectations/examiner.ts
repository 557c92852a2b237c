// The worker's side of flying many seeds: headless runs, a slice at a time, beside the one that is on show.
import type { Library } from '../../pack';
import { findMission, planOf, Run, type RunSpec, type Trial } from '../../run';
import type { Edits } from '../worker/summary';

/** The longest that a request waits behind a trial, but for one slow tick. */
const SLICE_MS = 25;

export interface Examiner {
  /** How many seeds the mission's `runs` entry asks for. */
  seeds(mission: string, edits: Edits): number;
  /** Null if it was stopped first. */
  fly(spec: RunSpec, edits: Edits): Promise<Trial | null>;
  stop(): void;
}

export function createExaminer(libraryWith: (edits: Edits) => Library): Examiner {
  let stops = 0;
  return {
    seeds(mission, edits) {
      const library = libraryWith(edits);
      return planOf(library, findMission(library, mission).def).seeds;
    },
    async fly(spec, edits) {
      const [stopsBefore, run] = [stops, Run.start(libraryWith(edits), spec)];
      const isOver = (): boolean => run.done || run.judged;
      while (!isOver()) {
        await new Promise((resume) => setTimeout(resume));
        if (stops !== stopsBefore) return null;
        const endMs = performance.now() + SLICE_MS;
        while (!isOver() && performance.now() < endMs) run.step();
      }
      return { seed: spec.seed, verdicts: run.verdicts };
    },
    stop: () => void stops++,
  };
}

import type { Library } from '../../pack';
import { Run } from '../run';
import { findMission } from '../setup';
import { type RunSpec, runSpec } from '../spec';
import { planOf } from './plan';
import type { Trial } from './tally';

/** The spec that a mission's `runs` entry asks for. */
export function specToTest(library: Library, mission: string, overrides: Partial<RunSpec> = {}): RunSpec {
  const { seconds, strict } = planOf(library, findMission(library, mission).def);
  return runSpec(mission, { strict, ...(seconds !== null && { seconds }), ...overrides });
}

/** Flies a spec for as long as it is judged. */
export function flyTrial(library: Library, spec: RunSpec): Trial {
  const run = Run.start(library, spec);
  while (!run.done && !run.judged) run.step();
  return { seed: spec.seed, verdicts: run.verdicts };
}
